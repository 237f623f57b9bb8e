#include "course/grading/grade.hpp"

#include "core/base/csv.hpp"
#include "core/base/strings.hpp"
#include "core/number/spelling.hpp"
#include "course/assignment/variant_json.hpp"
#include "marking/marker/report_output.hpp"

namespace showwork::grading {
namespace {

/// The columns of `grades.csv` that follow the problems'.
constexpr std::array closing_titles{"total", "status", "late", "file", "name", "note"};

std::string_view spell_late(const Grade& grade, std::string_view yes, std::string_view no,
                            std::string_view unknown) {
  if (!grade.late) return unknown;
  return *grade.late ? yes : no;
}

void say_why_unscored(Steps& steps, const Grade& grade) {
  if (grade.status == Status::missing) return steps.say("Nothing was handed in.");
  if (grade.status == Status::excused) return steps.say("You are excused from this assignment.");
  if (grade.status == Status::unreadable) {
    steps.say("The file that was handed in cannot be read:");
    steps.add(Listing{grade.fault});
  }
  steps.say("Not scored: a person must review it.");
}

}  // namespace

Rational reported_points(const Rational& points) { return reported_score(points, points); }

std::optional<Rational> score_so_far(const Report& report) {
  const Rational score = report.score();
  if (score == 0 && any_of(report.parts, is_pending, &PartReport::verdict)) {
    return std::nullopt;
  }
  return reported_score(score, report.max_score());
}

std::string spell_score(const std::optional<Rational>& score) {
  if (!score) return "";
  return score->is_integer() ? score->to_string() : spell(*score, {.decimals = true});
}

std::string spell_change(const ScoreChange& change) {
  return change.reason + (change.points > 0 ? ": +" : ": ") + spell_score(change.points);
}

std::string grades_header(const Variant& variant) {
  std::vector<std::string> titles{"student"};
  for (const AssignedProblem& assigned : variant.problems()) titles.push_back(assigned.id());
  const std::size_t problems = titles.size();
  titles.insert(titles.end(), closing_titles.begin(), closing_titles.end());
  // A problem that is called "total" must not be confused with the column of totals.
  for (std::string& id : std::span(titles).subspan(1, problems - 1)) {
    if (std::ranges::count(titles, id) > 1) id.insert(0, "problem ");
  }
  return csv_line(titles);
}

std::string grades_line(const Grade& grade, const Variant& variant) {
  std::vector<std::string> cells{grade.student};
  const std::size_t width = 1 + variant.problems().size();
  cells.reserve(width + closing_titles.size());
  for (const ProblemReport& problem : grade.report.problems) {
    cells.push_back(spell_score(score_so_far(problem)));
  }
  cells.resize(width);
  cells.push_back(spell_score(grade.total));
  cells.emplace_back(keyword_of(grade.status));
  cells.emplace_back(spell_late(grade, "yes", "no", ""));
  cells.push_back(join(grade.files, "; "));
  cells.push_back(grade.name);
  cells.push_back(join(grade.notes, " "));
  return csv_line(cells);
}

Page feedback_page(const Grade& grade) {
  Page page{.title = grade.report.title};
  if (!grade.report.problems.empty()) {
    page = report_page(grade.report);
  } else {
    page.steps.say("Student: {}", verbatim(grade.student));
    if (grade.total) {
      page.steps.say("A person has marked this.");
      page.steps.say("Score: {}", score_text(*grade.earned, grade.max_score));
    } else {
      say_why_unscored(page.steps, grade);
    }
  }
  if (grade.total && !grade.changes.empty()) {
    for (const ScoreChange& change : grade.changes) {
      page.steps.item("{}", verbatim(spell_change(change)));
    }
    page.steps.say("Final score: {}", score_text(*grade.total, grade.max_score));
  }
  if (grade.status == Status::review && grade.earned) {
    page.steps.say("A person still has to review this score.");
  }
  for (const std::string& comment : grade.comments) {
    add_statement(page.steps, "Comment: " + comment);
  }
  return page;
}

std::string grade_json(const Grade& grade) {
  JsonWriter json;
  json.open_object(JsonWriter::Layout::one_line);
  json.key("student").string(grade.student);
  write_or_null(json.key("name"), grade.name);
  json.key("status").string(keyword_of(grade.status));
  json.key("score").literal(grade.total ? spell_score(grade.total) : "null");
  json.key("max_score").literal(spell_score(grade.max_score));
  json.key("late").literal(spell_late(grade, "true", "false", "null"));
  json.key("adjustments").open_list();
  for (const ScoreChange& change : grade.changes) {
    json.open_object();
    json.key("reason").string(change.reason);
    json.key("points").literal(spell_score(change.points));
    json.close();
  }
  json.close();
  json.key("files").strings(grade.files);
  write_or_null(json.key("fingerprint"), grade.report.fingerprint);
  json.key("notes").strings(grade.notes);
  json.key("comments").strings(grade.comments);
  write_problems(json, grade.report, {});
  json.close();
  return std::string(trim(std::move(json).finish()));
}

}  // namespace showwork::grading
