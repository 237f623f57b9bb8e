#include "course/assignment/requirement.hpp"

#include "core/base/names.hpp"
#include "core/base/strings.hpp"
#include "course/assignment/assignment_keys.hpp"
#include "kinds/framework/rubric.hpp"
#include "output/render/plain.hpp"
#include "output/solution/notation.hpp"

namespace showwork {
namespace {

bool has_value(const Value& answer, Node wanted) {
  if (answer.is_none() || wanted.is_null()) return answer.is_none() && wanted.is_null();
  if (std::holds_alternative<bool>(answer.content())) return answer.truth() == wanted.truth();
  if (std::holds_alternative<Number>(answer.content())) return answer.number() == wanted.number();
  if (std::holds_alternative<std::string>(answer.content())) return answer.text() == wanted.name();
  wanted.fail("this answer is a list or a table, so only null can be required of it");
}

std::optional<Unmet> check_answers(Node wanted, const Solution& solution) {
  std::vector<std::string> names;
  names.reserve(solution.answers.size());
  for (const Solution::Answer& answer : solution.answers) names.push_back(answer.name);
  for (const Node value : wanted) {
    const std::string name = value.key().name();
    const auto answer = std::ranges::find(solution.answers, name, &Solution::Answer::name);
    if (answer == solution.answers.end()) {
      value.key().fail("this problem has no answer {}{}", in_quotes(name),
                       did_you_mean(name, names));
    }
    if (has_value(answer->value, value)) continue;
    return Unmet{value.place(),
                 fmt::format("{} is {}", name, plain(notate(answer->value, answer->shape)))};
  }
  return std::nullopt;
}

}  // namespace

std::optional<Unmet> check_requirement(Node require, AssignedProblem& assigned) {
  const auto& keys = declared<RequireKeys>();
  const Solution solution = solve(assigned.problem, Detail::answers_only);
  std::vector<std::string> ids;
  ids.reserve(solution.warnings.size());
  for (const Warning& warning : solution.warnings) ids.push_back(warning.id);
  const auto unmet = [&](Node id) {
    return Unmet{id.place(), ids.empty() ? "there is no warning"
                                         : "the warnings are " + join_in_words(ids, "and")};
  };
  for (const Node id : require[keys.warnings]) {
    if (std::ranges::count(ids, id.name()) == 0) return unmet(id);
    assigned.intended.push_back(id.name());
  }
  for (const Node id : require[keys.no_warnings]) {
    if (std::ranges::count(ids, id.name()) > 0) return unmet(id);
  }
  return check_answers(require[keys.answers], solution);
}

bool concerns(const Warning& warning, const Rubric& rubric) {
  return warning.concerns.empty() || any_of(rubric.parts, [&](const Part& part) {
           return std::ranges::count(warning.concerns, part.name, &AnswerName::text) > 0;
         });
}

std::vector<Surprise> surprises_in(const Variant& variant) {
  std::vector<Surprise> surprises;
  for (const AssignedProblem& assigned : variant.problems()) {
    std::vector<Warning> warnings;
    try {
      warnings = solve(assigned.problem, Detail::answers_only).warnings;
    } catch (const Error& error) {
      const std::string_view first_line = split(error.what(), '\n').front();
      warnings.push_back({"no-key", "No key can be made: " + verbatim(first_line)});
    }
    const Rubric rubric = rubric_of(assigned.problem);
    for (Warning& warning : warnings) {
      if (!concerns(warning, rubric) || std::ranges::count(assigned.intended, warning.id) > 0) {
        continue;
      }
      surprises.push_back({assigned.id(), std::move(warning)});
    }
  }
  return surprises;
}

}  // namespace showwork
