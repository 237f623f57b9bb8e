#include "course/assignment/key.hpp"

#include "core/base/changed.hpp"
#include "core/base/strings.hpp"
#include "course/assignment/excerpts.hpp"
#include "course/assignment/marking_guide.hpp"
#include "course/assignment/paper_head.hpp"
#include "course/assignment/points.hpp"
#include "course/assignment/requirement.hpp"
#include "course/assignment/student.hpp"
#include "course/assignment/variant_json.hpp"
#include "kinds/framework/rubric.hpp"
#include "marking/marker/blank.hpp"
#include "output/render/json.hpp"
#include "output/render/text.hpp"
#include "output/solution/display.hpp"
#include "output/solution/figure_numbers.hpp"

namespace showwork {
namespace {

constexpr double zoom_in_a_key = 0.8;

struct Solved {
  PosedProblem posed;
  Steps working;
  /// Holds only the answers that are asked.
  Solution answers;
  /// Those that the working does not set out, as mathematics.
  Steps displayed;
  Steps warnings;
  Steps rubric;
};

/// Only the working produces a trace, which is an answer, so the working is never left out.
Solution solve_assigned(const AssignedProblem& assigned, Detail detail,
                        Steps::Length length = Steps::Length::full) {
  return assigned.place.blame(
      [&] { return solve(assigned.problem, std::max(detail, Detail::working), length); });
}

void take_answers(Solved& solved, const Solution& solution, const Rubric& rubric,
                  bool has_working) {
  solved.answers.decimals = solution.decimals;
  const auto is_cut_short = [](const Step& step) {
    const auto* table = std::get_if<Table>(&step);
    return table != nullptr && table->omitted() > 0;
  };
  has_working = has_working && none_of(solution.steps.all(), is_cut_short);
  std::vector<Text> lines;
  for (const Solution::Answer& answer : solution.answers) {
    const auto part = std::ranges::find(rubric.parts, answer.name, &Part::name);
    if (part == rubric.parts.end()) continue;
    solved.answers.answers.push_back(answer);
    const auto& set_out = solution.steps.answers_set_out();
    if (has_working && std::ranges::count(set_out, answer.name, &AnswerName::text) > 0) continue;
    lines.push_back(displayed_under(label_of(*part), answer.value, answer.shape));
  }
  if (!lines.empty()) solved.displayed.add(Paragraph{joined(std::move(lines), line_break())});
}

/// One that the author has required is the point of the question, and so no warning.
void take_warnings(Solved& solved, const Solution& solution, const Rubric& rubric) {
  std::vector<Text> remarks;
  for (const Warning& warning : solution.warnings) {
    if (!concerns(warning, rubric)) continue;
    const bool is_intended = std::ranges::count(solved.posed.assigned->intended, warning.id) > 0;
    is_intended ? remarks.push_back(warning.text) : solved.warnings.add(Notice{warning.text});
  }
  if (!remarks.empty()) solved.warnings.add(Paragraph{joined(std::move(remarks), " ")});
}

std::vector<Solved> solve_all(const Variant& variant, const KeyOptions& key, Medium medium) {
  const bool answers_only = key.detail == Detail::answers_only;
  const MarkingGuide guide(variant, key.length);
  std::map<std::string, Excerpter> excerpters;
  std::vector<Solved> all;
  for (PosedProblem& posed : pose(variant, medium)) {
    const AssignedProblem& assigned = *posed.assigned;
    const Rubric rubric = rubric_of(assigned.problem);
    const Solution solution = solve_assigned(assigned, key.detail, key.length);
    // An author's own answer is its own working, and no other part's.
    const bool is_authored = !posed.whole.authored.empty();
    Excerpter& excerpter = excerpters[is_authored ? '\n' + assigned.id() : assigned.origin];
    Solved& solved = all.emplace_back(Solved{std::move(posed)});
    take_answers(solved, solution, rubric, !answers_only || is_authored);
    if (answers_only && !is_authored) continue;

    Steps given = solved.posed.whole.data;
    if (solved.posed.whole.figure) given.add(*solved.posed.whole.figure);
    excerpter.note_posed(given);
    solved.working = excerpter.excerpt(solution.steps, rubric, solved.posed.called);
    if (medium == Medium::paper) solved.working = with_capital_labels(std::move(solved.working));
    if (answers_only) continue;
    take_warnings(solved, solution, rubric);
    if (!key.has_rubric) continue;
    const ProblemGroup& group = *solved.posed.group;
    solved.rubric = guide.rubric_for(group.keys()[&assigned - group.problems.data()]);
  }
  return all;
}

Page title_page(const Variant& variant, const KeyOptions& key, Medium medium) {
  Page page = headed_page(
      variant, variant.title.empty() ? "Solution key" : variant.title + " (solution key)");
  add_identity(page.steps, variant, medium);
  Text rules = compose("Total: {}.", points_text(variant.points()));
  if (key.detail != Detail::answers_only && key.has_rubric) {
    rules += " " + MarkingGuide(variant, key.length).general_rules();
  }
  page.steps.add(Paragraph{std::move(rules)});
  return page;
}

bool is_figure(const Step& step) { return std::holds_alternative<Figure>(step); }

/// A brief key does not draw a question's figure if it draws the solution on the same data.
void economise_on_figures(std::vector<Solved>& all) {
  const auto is_redrawn = [&](const std::string& id) {
    return any_of(all, [&](const Solved& solved) {
      return solved.posed.assigned->id() == id && any_of(solved.working.all(), is_figure);
    });
  };
  for (Solved& solved : all) {
    for (Steps* steps : {&solved.posed.question, &solved.working}) {
      for (Step& step : steps->all()) {
        auto* figure = std::get_if<Figure>(&step);
        if (figure == nullptr) continue;
        figure->zoom = zoom_in_a_key;
        figure->dispensable = any_of(figure->names, is_redrawn);
      }
    }
  }
}

void add_answers(Steps& steps, std::vector<Solved> all) {
  for (Solved& solved : all) {
    const std::string& called = solved.posed.called;
    if (!called.empty()) steps.add(Division{Division::Sort::problem, verbatim(called + '.')});
    // Without the questions, a figure that one of them refers to is missing.
    change_references(solved.working, [](Span& span, FigureReference&) {
      span.content = Words{Words::Role::prose, "the figure"};
    });
    steps.append(std::move(solved.working), 1);
    steps.append(std::move(solved.displayed));
    if (!called.empty()) steps.add(DivisionEnd{});
  }
}

}  // namespace

Page key_page(const Variant& variant, const KeyOptions& key) {
  Page page = title_page(variant, key, Medium::paper);
  std::vector<Solved> all = solve_all(variant, key, Medium::paper);
  if (key.detail == Detail::answers_only) {
    add_answers(page.steps, std::move(all));
    return page;
  }
  if (key.length == Steps::Length::brief) economise_on_figures(all);
  for (Solved& solved : all) {
    page.steps.append(std::move(solved.posed.question));
    Steps solution;
    solution.append(std::move(solved.working), 2);
    for (Steps* rest : {&solved.displayed, &solved.warnings, &solved.rubric}) {
      solution.append(std::move(*rest));
    }
    if (!solution.empty()) {
      page.steps.add(Division{Division::Sort::solution, "Solution."});
      page.steps.append(std::move(solution));
      page.steps.add(DivisionEnd{});
    }
    page.steps.append(std::move(solved.posed.ending));
  }
  number_figures(page.steps);
  return page;
}

Steps answers_at_the_back(const Variant& variant, Medium medium) {
  Steps steps;
  steps.heading("Answers");
  add_answers(steps, solve_all(variant, {.detail = Detail::answers_only}, medium));
  return steps;
}

std::string key_text(const Variant& variant, const KeyOptions& key, const RenderOptions& options) {
  const Variant spelled =
      changed(variant, &Variant::student, spell_student(variant.student, options.ascii));
  std::vector<Solved> all = solve_all(variant, key, Medium::terminal);
  std::vector<Steps*> texts;
  for (Solved& solved : all) {
    Steps& steps = *texts.emplace_back(&solved.posed.question);
    const AssignedProblem& assigned = *solved.posed.assigned;
    if (key.detail == Detail::answers_only) {
      steps = {};
      const Text worth = worth_of(assigned.points(), true, assigned.choices.extra_credit);
      if (!variant.lone) steps.add(Heading{heading_of("Problem", assigned.id(), "", worth)});
      continue;
    }
    const std::vector<Step>& working = solved.working.all();
    if (!working.empty() && !std::holds_alternative<Heading>(working.front())) {
      steps.add(Heading{"Solution", solved.posed.level + 1});
    }
    steps.append(std::move(solved.working), solved.posed.level);
    steps.append(std::move(solved.warnings));
    steps.append(std::move(solved.rubric));
  }
  number_images(texts);
  std::vector<std::string> pieces{render_text(title_page(spelled, key, Medium::terminal), options)};
  for (Solved& solved : all) {
    const Page page{.steps = std::move(solved.posed.question), .decimals = solved.answers.decimals};
    if (!page.steps.empty()) pieces.push_back(render_text(page, options));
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
