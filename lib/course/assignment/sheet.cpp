#include "course/assignment/sheet.hpp"

#include "course/assignment/paper_head.hpp"
#include "course/assignment/paper_numbers.hpp"
#include "course/assignment/points.hpp"
#include "course/assignment/student.hpp"
#include "course/assignment/variant_json.hpp"
#include "kinds/framework/rubric.hpp"
#include "marking/marker/blank.hpp"
#include "output/render/plain.hpp"
#include "output/render/text.hpp"
#include "output/render/text_page.hpp"
#include "output/solution/figure_numbers.hpp"

namespace showwork {
namespace {

struct HeadedRubric {
  const AssignedProblem* assigned;
  Rubric rubric;
  Text heading;
  /// Where the question sheet has it, unless its id shows that.
  Text whereabouts;
};

std::vector<HeadedRubric> rubrics_of(const Variant& variant) {
  const PaperNumbers numbering(variant);
  std::vector<HeadedRubric> rubrics;
  for (const auto& group : variant.groups) {
    for (const AssignedProblem& assigned : group->problems) {
      Rubric rubric = rubric_of(assigned.problem);
      if (rubric.title.empty()) rubric.title = group->outline.title;
      Text heading =
          heading_of("Problem", assigned.id(), rubric.title,
                     worth_of(total_points(rubric), true, assigned.choices.extra_credit));
      Text whereabouts;
      if (!numbering.is_like_its_id(assigned.id())) {
        whereabouts = compose("On the printed sheet, this is {}.",
                              verbatim(numbering.in_full(assigned.id())));
      }
      rubrics.push_back({&assigned, std::move(rubric), std::move(heading), std::move(whereabouts)});
    }
  }
  return rubrics;
}

void add_name_line(Steps& steps, const Variant& variant, Medium medium) {
  if (variant.name.empty()) {
    steps.add(asks_for_student(variant) ? Blanks{{"Name", "Student ID"}} : Blanks{{"Name"}});
  }
  add_identity(steps, variant, medium);
}

void add_precision(Steps& steps, const AssignedProblem& assigned) {
  const Rubric rubric = rubric_of(assigned.problem);
  if (!asks_for_numbers(rubric) || assigned.choices.conventions == false) return;
  steps.say("Write each number {}.", rubric.precision.describe());
}

/// A row of problems, of their points, and of boxes for their scores.
void add_score_table(Steps& steps, const Variant& variant) {
  const PaperNumbers numbering(variant);
  std::vector<std::pair<Text, Text>> columns;
  for (const auto& group : variant.groups) {
    const Outline& outline = group->outline;
    const Rational points = group->points_of(outline);
    const bool is_shown = outline.has_own_points || is_round(points);
    columns.emplace_back(
        verbatim(numbering.in_full(outline.id)),
        is_shown ? (outline.extra_credit ? "+" : "") + rounded(points, 2) : Text());
  }
  columns.emplace_back("Total", rounded(variant.points(), 2));
  constexpr std::size_t most_columns = 9;
  const std::size_t tables = (columns.size() + most_columns - 1) / most_columns;
  const std::size_t in_each = (columns.size() + tables - 1) / tables;
  TableToFill table;
  for (auto& column : columns) {
    if (table.rows.empty()) table.rows = {{"Problem"}, {"Points"}, {"Score"}};
    table.rows[0].push_back(std::move(column.first));
    table.rows[1].push_back(std::move(column.second));
    if (table.rows[0].size() > in_each || &column == &columns.back()) {
      steps.add(std::exchange(table, {}));
    }
  }
}

void add_instructions(Steps& steps, const Variant& variant, Medium medium) {
  steps.append(variant.front.statement.steps);
  const bool has_table = variant.front.has_score_table && medium == Medium::paper;
  std::vector<Text> rules;
  if (!has_table) rules.push_back(compose("Total: {}.", points_text(variant.points())));
  const auto has_conventions = [](const AssignedProblem& one) {
    return one.choices.conventions != false;
  };
  const std::optional<Text> precision = common_precision(variant);
  if (precision && any_of(variant.problems(), has_conventions)) {
    rules.push_back(compose("Write each number {}.", *precision));
  }
  if (!rules.empty()) steps.add(Paragraph{joined(std::move(rules), " ")});
  if (has_table) add_score_table(steps, variant);
}

}  // namespace

/// If the default variant of a varying assignment had an ID, it would be marked against questions
/// that the student never saw.
bool asks_for_student(const Variant& variant) {
  return variant.student.empty() && !variant.varies && !variant.lone;
}

Page sheet_page(const Variant& variant, Medium medium) {
  Page page = headed_page(variant, variant.title);
  page.stationery->asks_name = variant.name.empty();
  add_name_line(page.steps, variant, medium);
  add_instructions(page.steps, variant, medium);
  const bool has_one_precision = common_precision(variant).has_value();
  for (PosedProblem& posed : pose(variant, medium)) {
    page.steps.append(std::move(posed.question));
    if (!has_one_precision) add_precision(page.steps, *posed.assigned);
    page.steps.append(std::move(posed.room));
    page.steps.append(std::move(posed.ending));
  }
  medium == Medium::paper ? number_figures(page.steps) : number_images({&page.steps});
  return page;
}

std::string sheet_json(const Variant& variant, const RenderOptions& options) {
  JsonWriter json(options.ascii);
  open_variant(json, variant);
  json.key("statement").string(variant.front.statement.source);
  json.key("problems").open_list();
  std::vector<PosedProblem> all = pose(variant, Medium::terminal);
  std::vector<Steps*> questions;
  questions.reserve(all.size());
  for (PosedProblem& posed : all) questions.push_back(&posed.question);
  number_images(questions);
  for (PosedProblem& posed : all) {
    add_precision(posed.question, *posed.assigned);
    const Page page{.steps = std::move(posed.question), .decimals = variant.decimals()};
    open_problem(json, *posed.assigned);
    json.key("text").string(render_text(page, {.ascii = options.ascii}));
    json.close();
  }
  json.close();
  json.close();
  return std::move(json).finish();
}

std::string blank_text(const Variant& variant, const RenderOptions& options) {
  const NumberStyle style{.ascii = options.ascii};
  TextPage head({.ascii = options.ascii, .width = options.width}, false);
  head.write(blank_title(variant.title, variant.points()), "# ", "#   ");
  head.write("# Write each answer after its label. Lines that begin with # are not read.");
  head.write("# Do not change the fingerprint or the problem headings.");
  std::string text = std::move(head).finish() + "\nName:";
  text += (variant.name.empty() ? "" : " " + plain(verbatim(variant.name), style)) + '\n';
  if (asks_for_student(variant)) text += "Student:\n";
  if (!variant.student.empty()) {
    text += "Student: " + spell_student(variant.student, options.ascii) + '\n';
  }
  text += "Fingerprint: " + variant.fingerprint + '\n';
  for (const auto& [assigned, rubric, heading, whereabouts] : rubrics_of(variant)) {
    text += "\n== " + plain(heading, style) + " ==\n";
    if (!whereabouts.empty()) text += "# " + plain(whereabouts, style) + '\n';
    text += blank_labels(rubric, options);
  }
  return text;
}

Page blank_page(const Variant& variant) {
  Page page{.title = plain(blank_title(variant.title, variant.points())),
            .decimals = variant.decimals()};
  add_name_line(page.steps, variant, Medium::terminal);
  for (const auto& [assigned, rubric, heading, whereabouts] : rubrics_of(variant)) {
    page.steps.add(Heading{heading});
    if (!whereabouts.empty()) page.steps.add(Paragraph{whereabouts});
    page.steps.append(blank_steps(rubric), 1);
  }
  return page;
}

std::string blank_json(const Variant& variant, const RenderOptions& options) {
  const std::vector<HeadedRubric> rubrics = rubrics_of(variant);
  JsonWriter json(options.ascii);
  open_variant(json, variant);
  json.key("problems").open_list();
  for (const auto& [assigned, rubric, heading, whereabouts] : rubrics) {
    open_problem(json, *assigned);
    describe_rubric(json, rubric, options);
    json.close();
  }
  json.close();

  json.key("answers").open_object();
  for (const auto& [assigned, rubric, heading, whereabouts] : rubrics) {
    json.key(assigned->id()).open_object();
    for (const Part& part : rubric.parts) json.key(part.name).string("");
    json.close();
  }
  json.close();
  json.close();
  return std::move(json).finish();
}

}  // namespace showwork
