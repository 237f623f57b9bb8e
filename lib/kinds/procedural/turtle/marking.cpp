
#include "core/base/edit_distance.hpp"
#include "kinds/procedural/turtle/kind.hpp"

namespace showwork::turtle {
namespace {

/// Without white space, or quotes around it.
std::string bare(std::string_view typed) {
  return packed(strip(replace_all(replace_all(typed, "“", ""), "”", ""), "`\"$"));
}

/// A text answer is not parsed. So it goes to a person if it has more than the right string, or
/// signs that are not the system's, as `(F+)^2` has.
Judge string_judge(const LSystem& system) {
  return [&system](const Value& given, const Value& right, const Standard&) -> Judgement {
    std::string theirs = bare(given.text());
    const std::string& ours = right.text();
    if (theirs.ends_with('.') && !ours.ends_with('.')) theirs.pop_back();
    // Text output breaks a long string with a backslash, which is also a command.
    if (theirs == ours || bare(replace_all(given.text(), "\\\n", "")) == ours) return {};
    const auto is_foreign = [&](char c) {
      return (c < 'A' || c > 'Z') && none_of(system.alphabet, [&](const Letter& one) {
               return one.name.find(c) != std::string::npos;
             });
    };
    const bool has_more = given.text().find('\n') != nowhere && theirs.find(ours) != nowhere;
    if (has_more || any_of(theirs, is_foreign)) return {.credit = 0, .manual = true};
    const std::size_t same = std::ranges::mismatch(theirs, ours).in1 - theirs.begin();
    return {0, Fault{.correction = compose("it goes wrong at character {}; it should be {}",
                                           same + 1, shown(right, shape::text()))}};
  };
}

/// `(0, 0) -> (1, 0) -> (1, 1)`, which is two segments; and more of these.
Reading read_chains(Reader& in) {
  static const Shape point = shape::vector();
  const auto read_point = [](Reader& from) -> Reading {
    Reader group = from;
    if (from.group_size() == 0) return std::nullopt;
    from.skip_unit();
    group.end_at(from.position());
    Reading value = read_plain_tuple(group, point);
    return group.done() ? value : std::nullopt;
  };
  const auto chains = read_items(in, in.field().shape, [&](Reader& one) -> Reading {
    List segments;
    one.take("from");
    for (Reading from = read_point(one); from && one.take_any("-> to -");) {
      if (one.previous().is("-") && !one.peek().spaced) one.take("-");
      Reading to = read_point(one);
      if (!to) return std::nullopt;
      segments.emplace_back(List{*from, *to});
      from = std::move(to);
    }
    return segments.empty() ? std::nullopt : Reading(segments);
  });
  if (!chains) return std::nullopt;
  List all;
  for (const Value& chain : chains->values) {
    all.insert(all.end(), chain.list().begin(), chain.list().end());
  }
  return all;
}

/// `-y`, as the question gives a heading.
Notation along_axes(std::size_t space) {
  Notation notation;
  for (std::size_t i = 0; i < space; ++i) {
    notation.phrases.emplace_back(std::string{'+', "xyz"[i]}, Vector::basis(space, i));
    notation.phrases.emplace_back(std::string{'-', "xyz"[i]}, -Vector::basis(space, i));
  }
  return notation;
}

/// The answers for a student's own string.
Answers drawn_for(Instance instance, const std::string& typed) {
  const Word word = tokenize(instance.system, bare(typed));
  return draw(instance, word);
}

/// Whether it has few slips.
bool is_attempt(const Instance& instance, const std::string& typed) {
  const std::string own = bare(typed);
  const Growth growth = grow(instance);
  const std::string right = spell(instance.system, growth.generations.back());
  spend(3 * own.size() * right.size());
  const auto match = [&](std::size_t i, std::size_t j) { return own[i] == right[j]; };
  return 4 * edit_distance(own.size(), right.size(), match) <= right.size();
}

/// With each of a pair of actions in place of the other.
Instance with_swapped(Instance instance, Action one, Action other) {
  for (Letter& letter : instance.system.alphabet) {
    if (letter.action == one || letter.action == other) {
      letter.action = letter.action == one ? other : one;
    }
  }
  return instance;
}

Instance with_letters(Instance instance, void (*change)(Letter&)) {
  std::ranges::for_each(instance.system.alphabet, change);
  return instance;
}

}  // namespace

void marking(const Instance& instance, Rubric& rubric) {
  rubric[&Answers::string].judge = string_judge(instance.system);
  Part& segments = rubric[&Answers::segments];
  segments.notation.read = read_chains;
  segments.judge = judge::sequence("segment");
  rubric[&Answers::position].notation.phrases = {{"origin", Vector::zero(instance.space)}};
  rubric[&Answers::heading].notation = along_axes(instance.space);
  if (!instance.has_chance()) rubric[&Answers::expected_segments].points = 0;
  if (instance.space == 3) {
    segments.example = "(17, 40, 9) -> (18, 40, 9), (18, 40, 9) -> (18, 41, 9)";
    rubric[&Answers::position].example = "(17, -5/2, 40)";
    rubric[&Answers::heading].example = "(-5/13, 12/13, 0)";
  }
  const auto from_string = [&](auto answer) {
    follow(
        rubric, answer, from(&Answers::string),
        [&instance, answer](const std::string& own) { return *(drawn_for(instance, own).*answer); },
        [&instance](const std::string& own) { return is_attempt(instance, own); });
  };
  from_string(&Answers::segments);
  from_string(&Answers::position);
  from_string(&Answers::heading);
}

void mistakes(const Instance& instance, Mistakes<Answers>& found) {
  const auto add = [&](const char* id, const char* words, const Instance& misread) {
    found.add(id, words, [misread]() -> std::vector<Answers> {
      try {
        Answers answers = solve(misread);
        answers.heading = {};  // One of so few is too little to tell a method by.
        return {answers};
      } catch (const Error&) {
        return {};  // The wrong method may need more random numbers.
      }
    });
  };
  if (instance.generations > 0) {
    add("one-generation-short", "This stops a generation early. The axiom is generation 0.",
        changed(instance, &Instance::generations, instance.generations - 1));
  }
  add("turns-swapped", "`+` turns left, which is counterclockwise, and `-` turns right.",
      with_swapped(instance, Action::left, Action::right));
  add("pitches-swapped", "`^` turns the heading toward the turtle's up, and `&` away from it.",
      with_swapped(instance, Action::pitch_up, Action::pitch_down));
  add("rolls-swapped", "`\\` rolls the turtle's up toward its left, and `/` away from it.",
      with_swapped(instance, Action::roll_left, Action::roll_right));
  add("brackets-ignored",
      "At `]` the turtle goes back to the position and heading that it had at `[`.",
      with_letters(instance, [](Letter& letter) {
        if (letter.action == Action::save || letter.action == Action::restore) {
          letter.action = Action::none;
        }
      }));
  add("move-drawn", "A symbol that only moves the turtle draws no segment.",
      with_letters(instance, [](Letter& letter) {
        if (letter.action == Action::move) letter.action = Action::draw;
      }));
  add("step-ignored", "Each step has the length that the problem gives.",
      changed(instance, &Instance::step, 1));
  if (!instance.has_chance()) return;
  add("choices-equally-likely", "Each choice counts by its own probability.",
      with_letters(instance, [](Letter& letter) {
        for (Choice& choice : letter.choices) {
          choice.probability = Rational(1) / letter.choices.size();
        }
      }));
}

}  // namespace showwork::turtle
