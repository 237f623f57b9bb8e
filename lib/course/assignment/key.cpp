#include "course/assignment/key.hpp"

#include <algorithm>

#include "core/base/changed.hpp"
#include "core/base/strings.hpp"
#include "course/assignment/excerpts.hpp"
#include "course/assignment/marking_guide.hpp"
#include "course/assignment/posing.hpp"
#include "course/assignment/student.hpp"
#include "marking/marker/blank.hpp"
#include "output/render/json.hpp"
#include "output/render/text.hpp"

namespace showwork {
namespace {

/// The key for one assigned problem. The text format writes answers in its own way, so they are
/// kept separate.
struct Solved {
  Steps steps;
  /// Holds only the answers that are asked.
  Solution answers;
  /// The level of the heading above the answers.
  int level = 1;
};

/// Only the working produces a trace, which is an answer, so the working is never left out.
Solution solve_assigned(const AssignedProblem& assigned, Detail detail) {
  return assigned.place.blame(
      [&] { return solve(assigned.problem, std::max(detail, Detail::working)); });
}

Solution asked_answers(const Solution& solution, const Rubric& rubric) {
  Solution asked{.decimals = solution.decimals};
  for (const Solution::Answer& answer : solution.answers) {
    if (std::ranges::count(rubric.parts, answer.name, &Part::name) > 0) {
      asked.answers.push_back(answer);
    }
  }
  return asked;
}

void add_working(Steps& steps, Solution solution, Steps guide, int level) {
  const std::vector<Step>& working = solution.steps.all();
  if (!working.empty() && !std::holds_alternative<Heading>(working.front())) {
    steps.add(Heading{"Solution", level + 1});
  }
  steps.append(std::move(solution.steps), level);
  for (const Warning& warning : solution.warnings) steps.add(Notice{warning.text});
  // A guide of one line would only repeat the points in the heading.
  if (guide.all().size() > 1) {
    steps.add(Heading{"Rubric", level + 1});
    steps.append(std::move(guide));
  }
}

void add_group(std::vector<Solved>& all, const ProblemGroup& group,
               const std::optional<Text>& precision, Detail detail) {
  const bool brief = detail == Detail::answers_only;
  std::vector<PosedProblem> posed = brief ? std::vector<PosedProblem>() : pose(group);
  Excerpter excerpter;
  for (std::size_t i = 0; i < group.problems.size(); ++i) {
    const AssignedProblem& assigned = group.problems[i];
    const AnswerKey& key = group.keys()[i];
    Solution solution = solve_assigned(assigned, detail);
    Solved& solved = all.emplace_back(Solved{.answers = asked_answers(solution, key.rubric)});
    if (!brief) {
      solved.steps = std::move(posed[i].steps);
      solved.level = posed[i].level;
      excerpter.note_posed(solved.steps);
      solution.steps = excerpter.excerpt(solution.steps, key.rubric, assigned.id());
      add_working(solved.steps, std::move(solution), marking_guide(key, precision), solved.level);
    } else if (!assigned.id().empty()) {
      solved.steps.add(Heading{heading_of("Problem", assigned.id(), "", total_points(key.rubric))});
    }
  }
}

std::vector<Solved> solve_all(const Variant& variant, Detail detail) {
  std::vector<Solved> key;
  const std::optional<Text> precision = common_precision(variant);
  for (const auto& group : variant.groups) add_group(key, *group, precision, detail);
  return key;
}

Page title_page(const Variant& variant, Detail detail) {
  Page page{.title = variant.title.empty() ? "Solution key" : variant.title + " (solution key)",
            .decimals = variant.decimals()};
  add_identity(page.steps, variant);
  page.steps.say("Total: {}.", points_text(variant.points()));
  if (detail != Detail::answers_only) {
    page.steps.add(Paragraph{general_marking_rules(common_precision(variant))});
  }
  return page;
}

}  // namespace

Page key_page(const Variant& variant, Detail detail) {
  Page page = title_page(variant, detail);
  for (Solved& solved : solve_all(variant, detail)) {
    page.steps.append(std::move(solved.steps));
    page.steps.append(steps_of(solved.answers), solved.level);
  }
  return page;
}

std::string key_text(const Variant& variant, Detail detail, const RenderOptions& options) {
  const Variant spelled =
      changed(variant, &Variant::student, spell_student(variant.student, options.ascii));
  std::vector<std::string> pieces{render_text(title_page(spelled, detail), options)};
  for (Solved& solved : solve_all(variant, detail)) {
    const Page page{.steps = std::move(solved.steps), .decimals = solved.answers.decimals};
    if (!page.steps.all().empty()) pieces.push_back(render_text(page, options));
    pieces.push_back(render_text(solved.answers, options));
  }
  return join(pieces, "\n");
}

std::string key_json(const Variant& variant, const RenderOptions& options) {
  JsonWriter json(options.ascii);
  open_variant(json, variant);
  json.key("problems").open_list();
  Solution solution;
  for (const AssignedProblem& assigned : variant.problems()) {
    solution = solve_assigned(assigned, Detail::working);
    open_problem(json, assigned);
    write_problem(json.key("problem"), assigned.written());
    write_findings(json, solution, options);
    json.close();
  }
  json.close();
  // The sheet of a lone problem has its answers at the top level.
  if (variant.lone) write_findings(json, solution, options);
  json.close();
  return std::move(json).finish();
}

}  // namespace showwork
