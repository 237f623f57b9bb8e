#include "classroom/rubric.hpp"

#include <algorithm>

#include "classroom/posing.hpp"
#include "marking/assessment.hpp"
#include "marking/blank.hpp"
#include "render/plain.hpp"
#include "solution/notation.hpp"

namespace showwork {
namespace {

/// The answers that are asked, and that this one may follow from.
std::vector<Text> sources_of(const Part& part, const Paper& paper) {
  std::vector<Text> sources;
  for (const Part& earlier : paper.parts) {
    if (earlier.name == part.name) continue;
    if (std::ranges::any_of(part.follows, [&](const Follow& follow) {
          return std::ranges::count(follow.from, earlier.name) > 0;
        })) {
      sources.push_back(code(earlier.name));
    }
  }
  return sources;
}

Text worth_of(const Part& part, const Paper& paper) {
  std::vector<Text> sources = sources_of(part, paper);
  const Text worth = compose("{}: {}", code(part.name), points_text(part.points));
  if (sources.empty() || paper.follow_through == 0) return worth + ".";
  return compose("{}; may follow from {}.", worth, listed(std::move(sources)));
}

Text precision_rule(const Text& manner) { return compose("A number must be written {}.", manner); }

Text follow_through_rule(const Paper& paper) {
  if (paper.follow_through == 0) return "What follows from an earlier slip earns nothing.";
  return compose("What rightly follows from an earlier slip earns {} credit.",
                 paper.follow_through == 1 ? "full" : compose("{} of the", paper.follow_through));
}

/// The answers that the mistake gets wrong, each with its wrong value if that is short.
std::vector<Text> symptoms_of(const Mistake& mistake, const Scheme& scheme) {
  constexpr std::size_t longest_shown = 70;
  std::vector<Text> symptoms;
  for (const Part& part : scheme.paper.parts) {
    for (const Value& answer : mistake.method(part.name, {})) {
      if (is_right_alone(scheme, part, answer)) continue;
      const Text value = notate(answer, part.shape);
      const bool shown = !takes_lines(part.shape) && plain(value).size() <= longest_shown;
      // That the only answer is wrong goes without saying.
      const Text unshown =
          scheme.paper.parts.size() == 1 ? Text() : "a wrong answer for " + code(part.name);
      symptoms.push_back(shown ? compose("{}: {}", code(part.name), value) : unshown);
      break;
    }
  }
  return symptoms;
}

void add_mistakes(Steps& steps, const Scheme& scheme) {
  Steps items;
  for (const Mistake& mistake : scheme.mistakes) {
    std::vector<Text> symptoms = symptoms_of(mistake, scheme);
    if (symptoms.empty()) continue;
    const Text gives = joined(std::move(symptoms), "; ");
    items.item("{}{}. {}{}", code(mistake.id), mistake.is_slip ? " (a slip)" : "",
               mistake.explanation, gives.empty() ? gives : compose(" It gives {}.", gives));
  }
  if (items.all().empty()) return;
  steps.say("Mistakes to look for, with the feedback for each:");
  steps.append(std::move(items));
}

}  // namespace

Rubrics::Rubrics(const Variant& variant) : precision_(common_precision(variant)) {}

Text Rubrics::preface() const {
  return (precision_ ? precision_rule(*precision_) + " " : Text()) +
         "An answer that a named mistake wholly explains earns at most half, unless that is only "
         "a slip.";
}

Steps Rubrics::rubric(const Scheme& scheme) const {
  const Paper& paper = scheme.paper;
  Steps steps;
  for (const Part& part : paper.parts) steps.add(Item{worth_of(part, paper)});

  std::vector<Text> rules;
  if (!precision_ && asks_for_numbers(paper)) {
    rules.push_back(precision_rule(paper.precision.describe()));
  }
  const auto follows = [&](const Part& part) {
    return part.follows_own_rows || !sources_of(part, paper).empty();
  };
  if (std::ranges::any_of(paper.parts, follows)) rules.push_back(follow_through_rule(paper));
  if (!rules.empty()) steps.add(Paragraph{joined(std::move(rules), " ")});
  add_mistakes(steps, scheme);
  return steps;
}

}  // namespace showwork
