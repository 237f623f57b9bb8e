#include "course/assignment/result_output.hpp"

#include <algorithm>

#include "course/assignment/json_output.hpp"
#include "marking/marker/blank.hpp"
#include "marking/marker/report_output.hpp"
#include "output/render/plain.hpp"

namespace showwork {
namespace {

Table score_table(const Result& result) {
  Table table({"Problem", "Part", "Score", "Verdict"});
  for (const auto& [id, report] : result.problems) {
    for (const PartReport& part : report.parts) {
      const Text verdict = verbatim(keyword_of(part.verdict));
      table.add_row({verbatim(id), verbatim(part.name), score_text(part.score, part.max_score),
                     part.score == part.max_score ? verdict : highlighted(verdict)});
    }
  }
  return table;
}

void add_feedback(Steps& steps, const ProblemReport& problem) {
  for (const PartReport& part : problem.report.parts) {
    // The table already shows that an answer is missing.
    if (part.feedback.all().empty() || part.verdict == Verdict::missing) continue;
    steps.heading("Problem {}: {}", verbatim(problem.id), verbatim(part.name));
    steps.append(part.feedback);
  }
}

Rational points_left_to_a_person(const Result& result) {
  Rational points;
  for (const ProblemReport& problem : result.problems) {
    for (const PartReport& part : problem.report.parts) {
      if (part.verdict == Verdict::manual) points += part.max_score;
    }
  }
  return points;
}

}  // namespace

Page result_page(const Result& result) {
  Page page{
      .title = result.title,
      .decimals = std::ranges::any_of(result.problems, &Report::decimals, &ProblemReport::report)};
  Steps& steps = page.steps;
  if (!result.student.empty()) steps.say("Student: {}", verbatim(result.student));
  for (const Text& notice : result.notices) steps.add(Notice{notice});
  if (result.doubt) {
    steps.add(Notice{*result.doubt});
    steps.say("Not scored: a person must review it.");
    return page;
  }
  steps.add(score_table(result));
  for (const ProblemReport& problem : result.problems) add_feedback(steps, problem);
  const Rational left = points_left_to_a_person(result);
  steps.say("Score: {}{}", score_text(result.score(), result.max_score()),
            left > 0 ? compose(", with {} left for a person to mark", points_text(left)) : Text());
  return page;
}

void write_problems(JsonWriter& json, const Result& result, const RenderOptions& options) {
  json.key("problems").open_list();
  for (const ProblemReport& problem : result.problems) {
    json.open_object();
    json.key("id").string(problem.id);
    write_report(json, problem.report, options);
    json.close();
  }
  json.close();
}

std::string result_json(const Result& result, const RenderOptions& options) {
  const NumberStyle style{.ascii = options.ascii};
  JsonWriter json(options.ascii);
  open_variant(
      json, {.title = result.title, .student = result.student, .fingerprint = result.fingerprint});
  json.key("status").string(result.needs_review() ? "review" : "graded");
  json.key("score").literal(result.doubt ? "null" : spell_as_json(result.score()));
  json.key("max_score").literal(result.doubt ? "null" : spell_as_json(result.max_score()));
  json.key("notices").open_list();
  for (const Text& notice : result.notices) json.string(plain(notice, style));
  if (result.doubt) json.string(plain(*result.doubt, style));
  json.close();

  write_problems(json, result, options);
  json.close();
  return std::move(json).finish();
}

}  // namespace showwork
