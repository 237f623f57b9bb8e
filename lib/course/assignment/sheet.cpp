#include "course/assignment/sheet.hpp"

#include <algorithm>

#include "course/assignment/posing.hpp"
#include "course/assignment/student.hpp"
#include "kinds/framework/rubric.hpp"
#include "marking/marker/blank.hpp"
#include "output/render/plain.hpp"
#include "output/render/text.hpp"
#include "output/render/text_page.hpp"

namespace showwork {
namespace {

struct HeadedRubric {
  const AssignedProblem* assigned;
  Rubric rubric;
  Text heading;
};

std::vector<HeadedRubric> rubrics_of(const Variant& variant) {
  std::vector<HeadedRubric> rubrics;
  for (const auto& group : variant.groups) {
    for (const AssignedProblem& assigned : group->problems) {
      Rubric rubric = rubric_of(assigned.problem);
      if (rubric.title.empty()) rubric.title = group->title;
      Text heading = heading_of("Problem", assigned.id(), rubric.title, total_points(rubric));
      rubrics.push_back({&assigned, std::move(rubric), std::move(heading)});
    }
  }
  return rubrics;
}

/// If the default variant of a varying assignment had an ID, it would be marked against questions
/// that the student never saw.
bool asks_for_student(const Variant& variant) {
  return variant.student.empty() && !variant.varies && !variant.lone;
}

void add_name_line(Steps& steps, const Variant& variant) {
  steps.add(asks_for_student(variant) ? Blanks{{"Name", "Student ID"}} : Blanks{{"Name"}});
  add_identity(steps, variant);
}

void add_precision(Steps& steps, const AssignedProblem& assigned) {
  const Rubric rubric = rubric_of(assigned.problem);
  if (asks_for_numbers(rubric)) steps.say("Write each number {}.", rubric.precision.describe());
}

}  // namespace

Page sheet_page(const Variant& variant) {
  Page page{.title = variant.title, .decimals = variant.decimals()};
  add_name_line(page.steps, variant);
  add_statement(page.steps, variant.statement);
  const std::optional<Text> precision = common_precision(variant);
  page.steps.say("Total: {}.{}", points_text(variant.points()),
                 precision ? compose(" Write each number {}.", *precision) : Text());
  for (const auto& group : variant.groups) {
    std::vector<PosedProblem> posed = pose(*group);
    for (std::size_t i = 0; i < posed.size(); ++i) {
      page.steps.append(std::move(posed[i].steps));
      if (!precision) add_precision(page.steps, group->problems[i]);
      if (posed[i].room > 0) page.steps.add(Room{posed[i].room});
    }
  }
  return page;
}

std::string sheet_json(const Variant& variant, const RenderOptions& options) {
  JsonWriter json(options.ascii);
  open_variant(json, variant);
  json.key("statement").string(variant.statement);
  json.key("problems").open_list();
  for (const auto& group : variant.groups) {
    std::vector<PosedProblem> posed = pose(*group);
    for (std::size_t i = 0; i < posed.size(); ++i) {
      add_precision(posed[i].steps, group->problems[i]);
      const Page page{.steps = std::move(posed[i].steps), .decimals = variant.decimals()};
      open_problem(json, group->problems[i]);
      json.key("text").string(render_text(page, {.ascii = options.ascii}));
      json.close();
    }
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
  std::string text = std::move(head).finish() + "\nName:\n";
  if (asks_for_student(variant)) text += "Student:\n";
  if (!variant.student.empty()) {
    text += "Student: " + spell_student(variant.student, options.ascii) + '\n';
  }
  text += "Fingerprint: " + variant.fingerprint + '\n';
  for (const auto& [assigned, rubric, heading] : rubrics_of(variant)) {
    text += "\n== " + plain(heading, style) + " ==\n" + blank_labels(rubric, options);
  }
  return text;
}

Page blank_page(const Variant& variant) {
  Page page{.title = plain(blank_title(variant.title, variant.points())),
            .decimals = variant.decimals()};
  add_name_line(page.steps, variant);
  for (const auto& [assigned, rubric, heading] : rubrics_of(variant)) {
    page.steps.add(Heading{heading});
    page.steps.append(blank_steps(rubric), 1);
  }
  return page;
}

std::string blank_json(const Variant& variant, const RenderOptions& options) {
  const std::vector<HeadedRubric> rubrics = rubrics_of(variant);
  JsonWriter json(options.ascii);
  open_variant(json, variant);
  json.key("problems").open_list();
  for (const auto& [assigned, rubric, heading] : rubrics) {
    open_problem(json, *assigned);
    describe_rubric(json, rubric, options);
    json.close();
  }
  json.close();

  json.key("answers").open_object();
  for (const auto& [assigned, rubric, heading] : rubrics) {
    json.key(assigned->id()).open_object();
    for (const Part& part : rubric.parts) json.key(part.name).string("");
    json.close();
  }
  json.close();
  json.close();
  return std::move(json).finish();
}

}  // namespace showwork
