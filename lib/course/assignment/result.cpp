#include "course/assignment/result.hpp"

#include <algorithm>
#include <filesystem>

#include "core/base/strings.hpp"
#include "course/assignment/fingerprint.hpp"
#include "course/assignment/student.hpp"
#include "marking/marker/marker.hpp"

namespace showwork {
namespace {

Text quoted_text(std::string_view text) { return verbatim(in_quotes(text)); }

Text whose(std::string_view student) {
  return student.empty() ? "the version that is printed without `--student`"
                         : "the variant of " + quoted_text(student);
}

bool names_another(const HandedIn& sheet, const Variant& variant) {
  return !sheet.student().empty() && !same_student(sheet.student(), variant.student);
}

std::optional<Text> doubt_about(const HandedIn& sheet, const Variant& variant) {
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

Result mark_unsigned(const Assignment& assignment, const HandedIn& sheet, Disclosure disclosure) {
  Result result = mark(assignment.variant(), sheet, disclosure);
  const bool proven = !sheet.fingerprint().empty() && !result.doubt;
  if (proven) return result;
  if (const std::string student = student_of_file(sheet.source().name); !student.empty()) {
    Result named = mark(assignment.variant(student), sheet, disclosure);
    if (!named.doubt && named.score() >= result.score()) result = std::move(named);
  }
  result.notices.push_back(
      compose("The sheet names no student, so it was marked against {}. To choose a student, use "
              "`--student`.",
              whose(result.student)));
  return result;
}

}  // namespace

Rational Result::score() const {
  Rational total;
  for (const ProblemReport& problem : problems) total += problem.report.score();
  return total;
}

Rational Result::max_score() const {
  Rational total;
  for (const ProblemReport& problem : problems) total += problem.report.max_score();
  return total;
}

bool Result::has_full_marks() const { return !doubt && score() == max_score(); }

bool Result::needs_review() const { return doubt || has_verdict(*this, is_pending); }

bool has_verdict(const Result& result, bool (*test)(Verdict)) {
  return std::ranges::any_of(result.problems, [&](const ProblemReport& problem) {
    return std::ranges::any_of(problem.report.parts, test, &PartReport::verdict);
  });
}

bool answers_other_questions(const HandedIn& sheet, const Variant& variant) {
  return !sheet.fingerprint().empty() &&
         !same_fingerprint(sheet.fingerprint(), variant.fingerprint);
}

Result mark(const Variant& variant, const HandedIn& sheet, Disclosure disclosure) {
  Result result{.title = variant.title,
                .student = variant.student,
                .fingerprint = variant.fingerprint,
                .doubt = doubt_about(sheet, variant)};
  if (result.doubt) return result;
  result.notices = sheet.notices();
  if (names_another(sheet, variant)) {
    result.notices.push_back(compose("The sheet is signed {}.", quoted_text(sheet.student())));
  }
  for (const auto& section : variant.sections) {
    const std::vector<AnswerKey>& keys = section->keys();
    for (std::size_t i = 0; i < keys.size(); ++i) {
      const std::string& id = section->tasks[i].id();
      const std::vector<Entry> entries = sheet.entries(id, keys[i].rubric.form);
      result.problems.push_back({id, mark(keys[i], entries, sheet.source(), disclosure)});
    }
  }
  return result;
}

Result mark(const Assignment& assignment, const HandedIn& sheet, std::string_view student,
            Disclosure disclosure) {
  if (student.empty()) student = sheet.student();
  if (student.empty() && assignment.varies()) return mark_unsigned(assignment, sheet, disclosure);
  return mark(assignment.variant(student), sheet, disclosure);
}

Report mark_lone(const Variant& lone, const Source& sheet, Disclosure disclosure) {
  Report report = mark(lone.sections.front()->keys().front(), sheet, disclosure);
  report.title = lone.title;
  return report;
}

}  // namespace showwork
