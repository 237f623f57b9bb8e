#include "course/assignment/posing.hpp"
#include "marking/marker/assessment.hpp"

namespace showwork {
namespace {

/// The answers that are asked, and that this one may follow from.
std::vector<Text> sources_of(const Part& part, const Rubric& rubric) {
  const auto is_source = [&](const Part& earlier) {
    return &earlier != &part && follows_from(part, earlier.name);
  };
  const auto label = [](const Part& source) { return in_italics(label_of(source)); };
  return filtered(rubric.parts, is_source, label);
}

bool has_follow_through(const Rubric& rubric) {
  return any_of(rubric.parts, [&](const Part& part) {
    return part.follows_own_rows || !sources_of(part, rubric).empty();
  });
}

Text precision_rule(const Text& manner) { return compose("A number must be written {}.", manner); }

Text follow_through_rule(const Rational& share) {
  if (share == 0) return "An answer that carries on an earlier error earns nothing.";
  return compose("An answer that follows correctly from an earlier error earns {} credit.",
                 share == 1 ? "full" : compose("{} of the", share));
}

/// Points that are not round are given as shares of the whole.
Table table_of_points(const Rubric& rubric) {
  const bool are_round = all_of(rubric.parts, is_round, &Part::points);
  Table table({"Rubric", are_round ? "Points" : "Share"});
  for (const Part& part : rubric.parts) {
    Text answer = in_italics(label_of(part));
    if (auto sources = sources_of(part, rubric); !sources.empty() && rubric.follow_through > 0) {
      answer += ", which may follow from " + listed(std::move(sources));
    }
    const Rational share = part.points == 0 ? 0 : part.points / total_points(rubric);
    const Text in_shares =
        share == 1 ? "all" : compose("{} of {}", share.numerator(), share.denominator());
    table.add_row({std::move(answer), are_round ? decimal(part.points) : in_shares});
  }
  return table;
}

/// Nothing if it gives every answer rightly. Otherwise those of its wrong answers that are short.
std::optional<std::vector<Text>> symptoms_of(const Mistake& mistake, const AnswerKey& key) {
  constexpr std::size_t longest_shown = 45;
  std::optional<std::vector<Text>> symptoms;
  for (const Part& part : key.rubric.parts) {
    for (const Value& answer : mistake.method(part.name, {})) {
      if (is_right_alone(key, part, answer)) continue;
      if (!symptoms) symptoms.emplace();
      const Text value =
          takes_lines(part.shape) || part.shape.is_matrix ? Text() : displayed(answer, part.shape);
      if (value.empty() || plain(value).size() > longest_shown) break;
      const Text labelled = compose("{}: {}", in_italics(label_of(part)), value);
      symptoms->push_back(key.rubric.parts.size() == 1 ? value : labelled);
      break;
    }
  }
  return symptoms;
}

Text first_sentence(const Text& text) {
  Text sentence;
  for (Span span : text.spans()) {
    auto* words = span.math ? nullptr : std::get_if<Words>(&span.content);
    const bool is_prose = words != nullptr && words->role == Words::Role::prose;
    const std::size_t end = is_prose ? words->text.find(". ") : nowhere;
    if (end != nowhere) words->text.resize(end + 1);
    sentence += Text(std::move(span));
    if (end != nowhere) break;
  }
  return sentence;
}

void add_mistakes(Table& table, const AnswerKey& key, Steps::Length length) {
  for (const Mistake& mistake : key.mistakes) {
    // If its result takes too much work to compute, it is listed without one.
    const auto found = within_limit([&] { return symptoms_of(mistake, key); });
    const auto symptoms = found.value_or(std::vector<Text>());
    if (!symptoms) continue;
    Text text = length == Steps::Length::brief
                    ? first_sentence(mistake.explanation)
                    : compose("{} ({})", mistake.explanation, verbatim(mistake.id));
    if (!symptoms->empty()) text += compose(" It gives {}.", joined(*symptoms, "; "));
    table.add_row({std::move(text), mistake.is_slip ? "small error" : "at most half"});
  }
}

}  // namespace

MarkingGuide::MarkingGuide(const Variant& variant, Steps::Length length)
    : length_(length), precision_(common_precision(variant)) {
  std::set<Rational> shares;
  for (const AssignedProblem& assigned : variant.problems()) {
    const Rubric rubric = assigned.rubric();
    if (has_follow_through(rubric)) shares.insert(rubric.follow_through);
  }
  if (shares.size() == 1) follow_through_ = *shares.begin();
}

Text MarkingGuide::general_rules() const {
  std::vector<Text> rules;
  if (precision_) rules.push_back(precision_rule(*precision_));
  if (follow_through_) rules.push_back(follow_through_rule(*follow_through_));
  rules.emplace_back(
      "A rubric lists the mistakes to look for. An answer that one of them fully explains earns at "
      "most half of its points, unless that is only a small error.");
  return joined(std::move(rules), " ");
}

Steps MarkingGuide::rubric_for(const AnswerKey& key) const {
  const Rubric& rubric = key.rubric;
  Table table = table_of_points(rubric);
  add_mistakes(table, key, length_);
  std::vector<Text> rules;
  for (const Part& part : rubric.parts) {
    const auto is_same = [&](const Text& rule) { return plain(rule) == plain(part.scoring); };
    if (!part.scoring.empty() && none_of(rules, is_same)) rules.push_back(part.scoring);
  }
  const bool has_own_precision = !precision_ && asks_for_numbers(rubric);
  if (has_own_precision) rules.push_back(precision_rule(rubric.precision.describe()));
  const bool has_own_share = !follow_through_ && has_follow_through(rubric);
  if (has_own_share) rules.push_back(follow_through_rule(rubric.follow_through));
  Steps steps;
  if (table.rows().size() > 1) steps.add(std::move(table));
  if (!rules.empty()) steps.add(Paragraph{joined(std::move(rules), " ")});
  return steps;
}

}  // namespace showwork
