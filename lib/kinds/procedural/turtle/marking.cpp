#include "kinds/procedural/turtle/kind.hpp"
#include "kinds/shared/answers/list_rules.hpp"
#include "kinds/shared/plane/paths.hpp"

namespace showwork::turtle {
namespace {

/// Without white space, or quotes around it.
std::string bare(std::string_view typed) {
  return packed(strip(replace_all(replace_all(typed, "“", ""), "”", ""), "`\"$"));
}

/// A text answer is not parsed. So it goes to a person if it has more than the right string, or
/// signs that are not the system's, as `(F+)^2` has.
Judgement judge_string(const LSystem& system, const std::string& typed, const std::string& ours) {
  std::string theirs = bare(typed);
  if (theirs.ends_with('.') && !ours.ends_with('.')) theirs.pop_back();
  // Text output breaks a long string with a backslash, which is also a command.
  if (theirs == ours || bare(replace_all(typed, "\\\n", "")) == ours) return {};
  const auto is_known = [&](char c) {
    return (c >= 'A' && c <= 'Z') ||
           any_of(system.alphabet, [&](auto& one) { return has(one.name, c); });
  };
  const bool has_more = has(typed, '\n') && theirs.find(ours) != nowhere;
  if (has_more || !all_of(theirs, is_known)) {
    // It may come after a label, or after the generations that lead to it.
    const std::string_view lead = std::string_view(typed).substr(0, typed.find_last_of(":=>") + 1);
    if (bare(typed.substr(lead.size())) == ours && none_of(tokens_of(lead), casts_doubt)) return {};
    return {.credit = 0, .manual = true};
  }
  const auto first = std::ranges::mismatch(theirs, ours).in1 - theirs.begin() + 1;
  const Text right = shown(ours, shape::text());
  return {0, Fault{{}, compose("it goes wrong at character {}; it should be {}", first, right)}};
}

/// With each segment that is several steps long cut into those steps.
std::optional<Value> in_steps(const Number& step, const Value& segments) {
  constexpr long most_steps = 1000;
  List steps;
  for (const Value& segment : segments.list()) {
    const Vector from = segment[0].vector();
    const Vector to = segment[1].vector();
    if (from.size() != to.size()) return std::nullopt;
    const double length = std::sqrt(dot(to - from, to - from).to_double());
    const long count =
        std::lround(std::clamp<double>(length / std::abs(step.to_double()), 1, most_steps));
    spend(100 * count);
    const auto point_at = [&](long i) { return from + Number(Rational(i, count)) * (to - from); };
    for (long i = 0; i < count; ++i) steps.emplace_back(List{point_at(i), point_at(i + 1)});
  }
  return steps.size() > segments.list().size() ? std::optional<Value>(steps) : std::nullopt;
}

Reading read_point(Reader& in) {
  Reader group = in;
  if (in.group_size() == 0) return std::nullopt;
  in.skip_unit();
  group.end_at(in.position());
  static const Shape point = shape::vector();
  Reading value = read_plain_tuple(group, point);
  return group.done() ? value : std::nullopt;
}

/// `(0, 0) -> (1, 0) -> (1, 1)`, which is two segments.
Reading read_chain_of_points(Reader& in) {
  List segments;
  in.take("from");
  for (Reading from = read_point(in); from && in.take_any("-> to -");) {
    if (in.previous().is("-") && !in.peek().spaced) in.take("-");
    const Reading to = read_point(in);
    if (!to) return std::nullopt;
    segments.emplace_back(List{*from, *to});
    from = to;
  }
  return segments.empty() ? std::nullopt : Reading(segments);
}

/// The answers for a student's own string.
Answers drawn_for(Instance instance, const std::string& typed) {
  const Word word = tokenize(instance.system, bare(typed));
  return draw(instance, word);
}

}  // namespace

void marking(const Instance& instance, Rubric& rubric) {
  rubric[&Answers::string].judge = [&](const Value& given, const Value& right, const Standard&) {
    return judge_string(instance.system, given.text(), right.text());
  };
  Part& segments = rubric[&Answers::segments];
  segments.notation.read = [](Reader& in) {
    return read_runs(in, in.field().shape, read_chain_of_points);
  };
  segments.judge = judge::sequence("segment");
  segments.conventions = {
      {.mistake = {"steps-joined", "Steps in a straight line are joined into one segment."},
       .translate = std::bind_front(in_steps, instance.step)}};
  rubric[&Answers::position].notation.phrases = {{"origin", Vector::zero(instance.space)}};
  // `-y`, as the question gives a heading.
  for (std::size_t i = 0; i < instance.space; ++i) {
    const Vector way = Vector::basis(instance.space, i);
    const std::string axis(1, "xyz"[i]);
    append(rubric[&Answers::heading].notation.phrases, {{"+" + axis, way}, {"-" + axis, -way}});
  }
  if (!instance.has_chance()) rubric[&Answers::expected_segments].points = 0;
  if (instance.space == 3) {
    segments.example = "(17, 40, 9) -> (18, 40, 9), (18, 40, 9) -> (18, 41, 9)";
    rubric[&Answers::position].example = "(17, -5/2, 40)";
    rubric[&Answers::heading].example = "(-5/13, 12/13, 0)";
  }
  const auto has_few_slips = [&](const std::string& typed) {
    const std::string own = bare(typed);
    const std::string right = spell(instance.system, grow(instance).generations.back());
    spend(3 * own.size() * right.size());
    const auto match = [&](std::size_t i, std::size_t j) { return own[i] == right[j]; };
    return 4 * edit_distance(own.size(), right.size(), match) <= right.size();
  };
  const auto from_string = [&](auto part) {
    const auto drawn = [&instance, part](auto&& own) { return *(drawn_for(instance, own).*part); };
    follow(rubric, part, from(&Answers::string), drawn, has_few_slips);
  };
  from_string(&Answers::segments);
  from_string(&Answers::position);
  from_string(&Answers::heading);
}

void mistakes(const Instance& instance, Mistakes<Answers>& found) {
  const auto add = [&](const char* id, const Instance& misread, const char* words) {
    found.add(id, words, [misread] {
      try {
        // A heading is one of so few that it is too little to tell a method by.
        return changed(solve(misread), &Answers::heading, Answers().heading);
      } catch (const Error&) {
        return Answers();  // The wrong method may need more random numbers.
      }
    });
  };
  using enum Action;
  const auto taking = [&](const std::map<Action, Action>& instead) {
    Instance misread = instance;
    for (Letter& letter : misread.system.alphabet) {
      if (const Action* other = lookup(instead, letter.action)) letter.action = *other;
    }
    return misread;
  };
  if (instance.generations > 0) {
    add("one-generation-short", changed(instance, &Instance::generations, instance.generations - 1),
        "This stops a generation early. The axiom is generation 0.");
  }
  add("turns-swapped", taking({{left, right}, {right, left}}),
      "`+` turns left, which is counterclockwise, and `-` turns right.");
  add("pitches-swapped", taking({{pitch_up, pitch_down}, {pitch_down, pitch_up}}),
      "`^` turns the heading toward the turtle's up, and `&` away from it.");
  add("rolls-swapped", taking({{roll_left, roll_right}, {roll_right, roll_left}}),
      "`\\` rolls the turtle's up toward its left, and `/` away from it.");
  add("brackets-ignored", taking({{save, none}, {restore, none}}),
      "At `]` the turtle goes back to the position and heading that it had at `[`.");
  add("move-drawn", taking({{move, draw}}),
      "A symbol that only moves the turtle draws no segment.");
  add("step-ignored", changed(instance, &Instance::step, 1),
      "Each step has the length that the problem gives.");
  if (!instance.has_chance()) return;
  Instance even = instance;
  for (Letter& letter : even.system.alphabet) {
    for (Choice& choice : letter.choices) choice.probability = Rational(1) / letter.choices.size();
  }
  add("choices-equally-likely", even, "Each choice counts by its own probability.");
}

}  // namespace showwork::turtle
