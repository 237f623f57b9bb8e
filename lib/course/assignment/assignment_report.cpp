#include "course/assignment/assignment_report.hpp"

#include <filesystem>

#include "core/base/strings.hpp"
#include "course/assignment/corrections.hpp"
#include "course/assignment/fingerprint.hpp"
#include "course/assignment/student.hpp"
#include "course/assignment/variant_json.hpp"
#include "marking/marker/blank.hpp"
#include "marking/marker/marker.hpp"
#include "marking/marker/report_output.hpp"
#include "output/render/plain.hpp"

namespace showwork {
namespace {

Text quoted_text(std::string_view text) { return verbatim(in_quotes(text)); }

Text whose(std::string_view student) {
  return student.empty() ? "the version that is printed without `--student`"
                         : "the variant of " + quoted_text(student);
}

bool names_another(const StudentSheet& sheet, const Variant& variant) {
  return !sheet.student().empty() && !same_student(sheet.student(), variant.student);
}

std::optional<Text> doubt_about(const StudentSheet& sheet, const Variant& variant) {
  if (!variant.version.empty() && !same_fingerprint(sheet.fingerprint(), variant.fingerprint)) {
    return compose("The sheet {}, so it is not certain which version it answers.",
                   sheet.fingerprint().empty() ? "has no fingerprint"
                                               : "does not have the fingerprint of any version");
  }
  if (answers_other_questions(sheet, variant)) {
    return compose(
        "The sheet's fingerprint is {}, but the fingerprint of {} is {}. The sheet answers "
        "different questions, perhaps from {}an earlier version or another assignment.",
        quoted_text(sheet.fingerprint()),
        variant.varies ? whose(variant.student) : "the assignment",
        quoted_text(variant.fingerprint), variant.varies ? "another student's variant, " : "");
  }
  if (sheet.fingerprint().empty() && variant.varies && names_another(sheet, variant)) {
    return compose(
        "The sheet is signed {} and has no fingerprint, so its answers may not be for {}.",
        quoted_text(sheet.student()), whose(variant.student));
  }
  return std::nullopt;
}

/// The student whom a file is named after; nobody for standard input, or a name that is not an ID.
std::string student_of_file(const std::string& path) {
  if (path.starts_with('<')) return "";
  try {
    return tidy_student(std::filesystem::path(path).stem().string());
  } catch (const Error&) {
    return "";
  }
}

AssignmentReport mark_corrected(const Assignment& assignment, std::string_view student,
                                const StudentSheet& sheet, Disclosure disclosure) {
  const Corrections corrections(assignment);
  const Variant latest = assignment.variant(student, sheet.fingerprint());
  const Variant variant = corrections.as_printed(latest, sheet.fingerprint()).value_or(latest);
  AssignmentReport report = mark(variant, sheet, disclosure);
  corrections.accept_second_answers(report, variant, sheet);
  corrections.waive(report);
  return report;
}

AssignmentReport mark_unsigned(const Assignment& assignment, const StudentSheet& sheet,
                               Disclosure disclosure) {
  AssignmentReport report = mark_corrected(assignment, "", sheet, disclosure);
  const bool proven = !sheet.fingerprint().empty() && !report.doubt;
  if (proven) return report;
  if (const std::string student = student_of_file(sheet.source().name); !student.empty()) {
    AssignmentReport named = mark_corrected(assignment, student, sheet, disclosure);
    if (!named.doubt && named.score() >= report.score()) report = std::move(named);
  }
  report.notices.push_back(
      compose("The sheet names no student, so it was marked against {}. To choose a student, use "
              "`--student`.",
              whose(report.student)));
  return report;
}

Table score_table(const AssignmentReport& report) {
  Table table({"Problem", "Part", "Score", "Verdict"});
  for (const ProblemReport& problem : report.problems) {
    for (const PartReport& part : problem.parts) {
      std::vector<Cell> cells = score_cells(part);
      cells.insert(cells.begin(), verbatim(problem.id));
      table.add_row(std::move(cells));
    }
  }
  return table;
}

void add_readings(Steps& steps, const AssignmentReport& report) {
  Steps readings;
  for (const ProblemReport& problem : report.problems) {
    const Text prefix = compose("Problem {}, ", verbatim(problem.id));
    add_readings(readings, problem, prefix);
    if (!problem.unasked.empty()) {
      steps.add(Notice{compose("Problem {}: {}", verbatim(problem.id), unasked_notice(problem))});
    }
  }
  if (!readings.all().empty()) steps.heading("Read as");
  steps.append(std::move(readings));
}

void add_feedback(Steps& steps, const ProblemReport& problem, Steps::Figures figures) {
  for (const PartReport& part : problem.parts) {
    Steps feedback = feedback_steps(part, figures);
    // The table already shows that an answer is missing.
    if (feedback.all().empty() || part.verdict == Verdict::missing) continue;
    steps.heading("Problem {}: {}", verbatim(problem.id), verbatim(part.name));
    steps.append(std::move(feedback));
  }
}

Rational points_left_to_a_person(const AssignmentReport& report) {
  Rational points;
  for (const ProblemReport& problem : report.problems) {
    for (const PartReport& part : problem.parts) {
      if (part.verdict == Verdict::manual) points += part.max_score;
    }
  }
  return points;
}

}  // namespace

Rational AssignmentReport::score() const {
  Rational total;
  for (const ProblemReport& problem : problems) total += problem.score();
  return total;
}

Rational AssignmentReport::max_score() const {
  Rational total;
  for (const ProblemReport& problem : problems) {
    if (!problem.extra_credit) total += problem.max_score();
  }
  return total;
}

Rational AssignmentReport::max_score_with_extra_credit() const {
  Rational total;
  for (const ProblemReport& problem : problems) total += problem.max_score();
  return total;
}

bool AssignmentReport::has_full_marks() const {
  return !doubt && all_of(problems, [](const ProblemReport& problem) {
    return problem.extra_credit || problem.score() == problem.max_score();
  });
}

bool AssignmentReport::is_reading_only() const {
  return any_of(problems, &Report::is_reading_only);
}

bool AssignmentReport::needs_review() const { return doubt || has_verdict(*this, is_pending); }

bool has_verdict(const AssignmentReport& report, bool (*test)(Verdict)) {
  return any_of(report.problems, [&](const ProblemReport& problem) {
    return any_of(problem.parts, test, &PartReport::verdict);
  });
}

bool answers_other_questions(const StudentSheet& sheet, const Variant& variant) {
  return !sheet.fingerprint().empty() &&
         !same_fingerprint(sheet.fingerprint(), variant.fingerprint);
}

AssignmentReport mark(const Variant& variant, const StudentSheet& sheet, Disclosure disclosure) {
  AssignmentReport report{.title = variant.title,
                          .student = variant.student,
                          .fingerprint = variant.fingerprint,
                          .doubt = doubt_about(sheet, variant)};
  if (report.doubt) return report;
  report.notices = sheet.notices();
  if (names_another(sheet, variant)) {
    report.notices.push_back(compose("The sheet is signed {}.", quoted_text(sheet.student())));
  }
  for (const auto& group : variant.groups) {
    const std::vector<AnswerKey>& keys = group->keys();
    for (std::size_t i = 0; i < keys.size(); ++i) {
      const std::string& id = group->problems[i].id();
      const std::vector<Entry> entries = sheet.entries(id, keys[i].rubric.form);
      report.problems.push_back({mark(keys[i], entries, sheet.source(), disclosure), id,
                                 group->problems[i].choices.extra_credit});
    }
  }
  return report;
}

AssignmentReport mark(const Assignment& assignment, const StudentSheet& sheet,
                      std::string_view student, Disclosure disclosure) {
  if (student.empty()) student = sheet.student();
  if (student.empty() && assignment.varies()) return mark_unsigned(assignment, sheet, disclosure);
  return mark_corrected(assignment, student, sheet, disclosure);
}

Report mark_lone(const Variant& lone, const Source& sheet, Disclosure disclosure) {
  Report report = mark(lone.groups.front()->keys().front(), sheet, disclosure);
  report.title = lone.title;
  return report;
}

Page report_page(const AssignmentReport& report, Steps::Figures figures) {
  Page page{.title = report.title, .decimals = any_of(report.problems, &Report::decimals)};
  Steps& steps = page.steps;
  if (!report.student.empty()) steps.say("Student: {}", verbatim(report.student));
  for (const Text& notice : report.notices) steps.add(Notice{notice});
  if (report.doubt) {
    steps.add(Notice{*report.doubt});
    steps.say("Not scored: a person must review it.");
    return page;
  }
  if (!report.is_reading_only()) steps.add(score_table(report));
  add_readings(steps, report);
  for (const ProblemReport& problem : report.problems) add_feedback(steps, problem, figures);
  if (report.is_reading_only()) return page;
  const Rational left = points_left_to_a_person(report);
  steps.say("Score: {}{}", score_text(report.score(), report.max_score()),
            left > 0 ? compose(", with {} left for a person to mark", points_text(left)) : Text());
  return page;
}

void write_problems(JsonWriter& json, const AssignmentReport& report,
                    const RenderOptions& options) {
  json.key("problems").open_list();
  for (const ProblemReport& problem : report.problems) {
    json.open_object();
    json.key("id").string(problem.id);
    write_report(json, problem, options);
    json.close();
  }
  json.close();
}

std::string report_json(const AssignmentReport& report, const RenderOptions& options) {
  const NumberStyle style{.ascii = options.ascii};
  JsonWriter json(options.ascii);
  open_variant(
      json, {.title = report.title, .student = report.student, .fingerprint = report.fingerprint});
  if (!report.is_reading_only()) {
    json.key("status").string(report.needs_review() ? "review" : "graded");
    json.key("score").literal(report.doubt ? "null" : spell_as_json(report.score()));
    json.key("max_score").literal(report.doubt ? "null" : spell_as_json(report.max_score()));
  }
  json.key("notices").open_list();
  for (const Text& notice : report.notices) json.string(plain(notice, style));
  if (report.doubt) json.string(plain(*report.doubt, style));
  json.close();

  write_problems(json, report, options);
  json.close();
  return std::move(json).finish();
}

}  // namespace showwork
