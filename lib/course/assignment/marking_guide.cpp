#include "course/assignment/marking_guide.hpp"

#include <algorithm>

#include "marking/marker/assessment.hpp"
#include "marking/marker/blank.hpp"
#include "output/render/plain.hpp"
#include "output/solution/notation.hpp"

namespace showwork {
namespace {

/// The answers that are asked, and that this one may follow from.
std::vector<Text> sources_of(const Part& part, const Rubric& rubric) {
  std::vector<Text> sources;
  for (const Part& earlier : rubric.parts) {
    if (follows_from(part, earlier.name)) sources.push_back(code(earlier.name));
  }
  return sources;
}

Text worth_of(const Part& part, const Rubric& rubric) {
  std::vector<Text> sources = sources_of(part, rubric);
  const Text worth = compose("{}: {}", code(part.name), points_text(part.points));
  if (sources.empty() || rubric.follow_through == 0) return worth + ".";
  return compose("{}; may follow from {}.", worth, listed(std::move(sources)));
}

Text precision_rule(const Text& manner) { return compose("A number must be written {}.", manner); }

Text follow_through_rule(const Rubric& rubric) {
  if (rubric.follow_through == 0)
    return "An answer that carries on an earlier error earns nothing.";
  return compose("An answer that follows correctly from an earlier error earns {} credit.",
                 rubric.follow_through == 1 ? "full" : compose("{} of the", rubric.follow_through));
}

/// The answers that the mistake gets wrong, each with its wrong value if that is short.
std::vector<Text> symptoms_of(const Mistake& mistake, const AnswerKey& key) {
  constexpr std::size_t longest_shown = 70;
  std::vector<Text> symptoms;
  for (const Part& part : key.rubric.parts) {
    for (const Value& answer : mistake.method(part.name, {})) {
      if (is_right_alone(key, part, answer)) continue;
      const Text value = notate(answer, part.shape);
      const bool shown = !takes_lines(part.shape) && plain(value).size() <= longest_shown;
      // With only one answer, there is no need to say which one is wrong.
      const Text unshown =
          key.rubric.parts.size() == 1 ? Text() : "a wrong answer for " + code(part.name);
      symptoms.push_back(shown ? compose("{}: {}", code(part.name), value) : unshown);
      break;
    }
  }
  return symptoms;
}

void add_mistakes(Steps& steps, const AnswerKey& key) {
  Steps items;
  for (const Mistake& mistake : key.mistakes) {
    const auto symptoms = within_limit([&] { return symptoms_of(mistake, key); });
    if (symptoms && symptoms->empty()) continue;
    Text effect = " Its result on this problem takes too much work to compute.";
    if (symptoms) {
      const Text gives = joined(*symptoms, "; ");
      effect = gives.empty() ? gives : compose(" It gives {}.", gives);
    }
    items.item("{}{}. {}{}", code(mistake.id), mistake.is_slip ? " (a small error)" : "",
               mistake.explanation, effect);
  }
  if (items.all().empty()) return;
  steps.say("Mistakes to look for, with the feedback for each:");
  steps.append(std::move(items));
}

}  // namespace

Text general_marking_rules(const std::optional<Text>& precision) {
  return (precision ? precision_rule(*precision) + " " : Text()) +
         "An answer that a named mistake fully explains earns at most half of the points, unless "
         "the mistake is only a small error.";
}

Steps marking_guide(const AnswerKey& key, const std::optional<Text>& precision) {
  const Rubric& rubric = key.rubric;
  Steps steps;
  for (const Part& part : rubric.parts) steps.add(Item{worth_of(part, rubric)});

  std::vector<Text> rules;
  if (!precision && asks_for_numbers(rubric)) {
    rules.push_back(precision_rule(rubric.precision.describe()));
  }
  const auto follows = [&](const Part& part) {
    return part.follows_own_rows || !sources_of(part, rubric).empty();
  };
  if (std::ranges::any_of(rubric.parts, follows)) rules.push_back(follow_through_rule(rubric));
  if (!rules.empty()) steps.add(Paragraph{joined(std::move(rules), " ")});
  add_mistakes(steps, key);
  return steps;
}

}  // namespace showwork
