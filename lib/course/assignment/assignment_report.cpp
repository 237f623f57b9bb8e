#include "course/assignment/assignment_report.hpp"

#include <filesystem>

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

/// The student whom a file is named after; nobody for standard input, or a name that is not an ID.
std::string student_of_file(const std::string& path) {
  if (path.starts_with('<')) return "";
  try {
    return tidy_student(std::filesystem::path(path).stem().string());
  } catch (const Error&) {
    return "";
  }
}

AssignmentReport mark_for(const Assignment& assignment, std::string_view student,
                          const StudentSheet& sheet, Disclosure disclosure) {
  const Corrections corrections(assignment);
  const Variant latest = assignment.variant(student, sheet.fingerprint());
  const Variant variant = corrections.as_printed(latest, sheet.fingerprint()).value_or(latest);
  AssignmentReport report{variant.title, variant.student, variant.fingerprint,
                          doubt_about(sheet, variant)};
  if (report.doubt) return report;
  report.notices = sheet.notices();
  if (names_another(sheet, variant)) {
    report.notices.push_back(compose("The sheet is signed {}.", quoted_text(sheet.student())));
  }
  report.problems = mapped(variant.problems(), [&](const AssignedProblem& assigned) {
    const std::vector<Entry> entries = sheet.entries(assigned.id(), assigned.key().rubric.form);
    return ProblemReport{mark(assigned.key(), entries, sheet.source(), disclosure), assigned.id(),
                         assigned.choices.extra_credit};
  });
  corrections.accept_second_answers(report, variant, sheet);
  corrections.waive(report);
  return report;
}

Table score_table(const AssignmentReport& report) {
  Table table({"Problem", "Part", "Score", "Verdict"});
  for (const auto& [problem, part] : report.parts()) {
    Table::Row row{verbatim(problem.id)};
    append(row, score_cells(part));
    table.add_row(std::move(row));
  }
  return table;
}

void add_readings(Steps& steps, const AssignmentReport& report) {
  Steps readings;
  for (const ProblemReport& problem : report.problems) {
    add_readings(readings, problem, compose("Problem {}, ", verbatim(problem.id)));
    if (problem.unasked.empty()) continue;
    steps.add(Notice{compose("Problem {}: {}", verbatim(problem.id), unasked_notice(problem))});
  }
  if (!readings.empty()) steps.heading("Read as");
  steps.append(std::move(readings));
}

}  // namespace

std::vector<std::pair<const ProblemReport&, const PartReport&>> AssignmentReport::parts() const {
  std::vector<std::pair<const ProblemReport&, const PartReport&>> all;
  for (const ProblemReport& problem : problems) {
    for (const PartReport& part : problem.parts) all.emplace_back(problem, part);
  }
  return all;
}

bool AssignmentReport::has_verdict(bool (*test)(Verdict)) const {
  return any_of(problems, [&](const ProblemReport& problem) {
    return any_of(problem.parts, test, &PartReport::verdict);
  });
}

Rational AssignmentReport::max_score() const {
  return total_of(problems, [](const ProblemReport& problem) {
    return problem.extra_credit ? Rational() : problem.max_score();
  });
}

bool AssignmentReport::has_full_marks() const {
  return !doubt && all_of(problems, [](const ProblemReport& problem) {
    return problem.extra_credit || problem.score() == problem.max_score();
  });
}

bool answers_other_questions(const StudentSheet& sheet, const Variant& variant) {
  return !sheet.fingerprint().empty() &&
         !same_fingerprint(sheet.fingerprint(), variant.fingerprint);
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

AssignmentReport mark(const Assignment& assignment, const StudentSheet& sheet,
                      std::string_view student, Disclosure disclosure) {
  if (student.empty()) student = sheet.student();
  AssignmentReport report = mark_for(assignment, student, sheet, disclosure);
  const bool proven = !sheet.fingerprint().empty() && !report.doubt;
  if (!student.empty() || !assignment.varies() || proven) return report;
  if (const std::string owner = student_of_file(sheet.source().name); !owner.empty()) {
    AssignmentReport named = mark_for(assignment, owner, sheet, disclosure);
    if (!named.doubt && named.score() >= report.score()) report = std::move(named);
  }
  report.notices.push_back(
      compose("The sheet names no student, so it was marked against {}. To choose a student, use "
              "`--student`.",
              whose(report.student)));
  return report;
}

Report mark_lone(const Variant& lone, const Source& sheet, Disclosure disclosure) {
  const AnswerKey& key = lone.groups.front()->problems.front().key();
  return changed(mark(key, sheet, disclosure), &Report::title, lone.title);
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
  Rational left;
  for (const auto& [problem, part] : report.parts()) {
    if (part.verdict == Verdict::manual) left += part.max_score;
    Steps feedback = feedback_steps(part, figures);
    // The table already shows that an answer is missing.
    if (feedback.empty() || part.verdict == Verdict::missing) continue;
    steps.heading("Problem {}: {}", verbatim(problem.id), verbatim(part.name));
    steps.append(std::move(feedback));
  }
  if (report.is_reading_only()) return page;
  steps.say("Score: {}{}", score_text(report.score(), report.max_score()),
            left > 0 ? compose(", with {} left for a person to mark", points_text(left)) : Text());
  return page;
}

void write_problems(JsonWriter& json, const AssignmentReport& report,
                    const RenderOptions& options) {
  write_objects(json.key("problems"), report.problems, [&](const ProblemReport& problem) {
    json.key("id").string(problem.id);
    write_report(json, problem, options);
  });
}

std::string report_json(const AssignmentReport& report, const RenderOptions& options) {
  const NumberStyle style{.ascii = options.ascii};
  const Variant head{
      .title = report.title, .student = report.student, .fingerprint = report.fingerprint};
  return variant_json(head, options.ascii, [&](JsonWriter& json) {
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
  });
}

}  // namespace showwork
