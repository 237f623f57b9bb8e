#pragma once

#include "core/base/json_writer.hpp"
#include "course/assignment/student_sheet.hpp"
#include "marking/marker/feedback.hpp"
#include "marking/marker/report.hpp"
#include "output/render/options.hpp"
#include "output/solution/page.hpp"

namespace showwork {

struct ProblemReport : Report {
  std::string id;
  bool extra_credit = false;
};

/// What one student's sheet earns on an assignment.
struct AssignmentReport {
  std::string title;
  /// The student and the fingerprint of the variant that the sheet was marked against.
  std::string student;
  std::string fingerprint;
  /// Why it is not scored: it may answer other questions. There are then no problems.
  std::optional<Text> doubt;
  std::vector<Text> notices;
  std::vector<ProblemReport> problems;

  Rational score() const;
  /// Without extra credit, so a score may be higher.
  Rational max_score() const;
  Rational max_score_with_extra_credit() const;
  bool has_full_marks() const;
  bool is_reading_only() const;
  /// Whether a person must look: it is not scored, or a part is unreadable or is left to them.
  bool needs_review() const;
};

/// Whether only a person can give it a score.
constexpr bool is_pending(Verdict verdict) {
  return verdict == Verdict::unreadable || verdict == Verdict::manual;
}

/// Whether any part of any problem has a verdict that passes `test`.
bool has_verdict(const AssignmentReport& report, bool (*test)(Verdict));

/// Whether the sheet has a fingerprint, and it is not the variant's.
bool answers_other_questions(const StudentSheet& sheet, const Variant& variant);

/// Marks the sheet against that variant, unless it names another student or another fingerprint.
AssignmentReport mark(const Variant& variant, const StudentSheet& sheet,
                      Disclosure disclosure = Disclosure::full);

/// The same against the variant of `student`, or else of the student whom the sheet names.
///
/// A sheet that names nobody is marked against the default variant, or the variant of the student
/// in its file name. The fingerprint decides, or else the higher score. The report says which
/// variant was used.
AssignmentReport mark(const Assignment& assignment, const StudentSheet& sheet,
                      std::string_view student, Disclosure disclosure = Disclosure::full);

/// Marks a sheet for a problem by itself, from `lone_variant`.
Report mark_lone(const Variant& lone, const Source& sheet, Disclosure disclosure);

/// The scores in one table, then the feedback on each problem that has any.
Page report_page(const AssignmentReport& report, Steps::Figures figures = Steps::Figures::unwanted);

std::string report_json(const AssignmentReport& report, const RenderOptions& options = {});

/// Writes its `problems` into the object that is open.
void write_problems(JsonWriter& json, const AssignmentReport& report, const RenderOptions& options);

}  // namespace showwork
