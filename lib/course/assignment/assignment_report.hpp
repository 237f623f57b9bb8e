#pragma once

#include "course/assignment/student_sheet.hpp"
#include "marking/marker/marker.hpp"

namespace showwork {

struct ProblemReport : Report {
  std::string id;
  bool extra_credit = false;
};

/// Whether only a person can give it a score.
constexpr bool is_pending(Verdict verdict) {
  return verdict == Verdict::unreadable || verdict == Verdict::manual;
}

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

  /// Each part of each problem, in order.
  std::vector<std::pair<const ProblemReport&, const PartReport&>> parts() const;
  /// Whether any part has a verdict that passes `test`.
  bool has_verdict(bool (*test)(Verdict)) const;
  Rational score() const { return total_of(problems, &Report::score); }
  /// Without extra credit, so a score may be higher.
  Rational max_score() const;
  bool has_full_marks() const;
  bool is_reading_only() const { return any_of(problems, &Report::is_reading_only); }
  /// Whether a person must look: it is not scored, or a part is unreadable or is left to them.
  bool needs_review() const { return doubt || has_verdict(is_pending); }
};

/// What an instructor has changed in the marking since the sheets were handed out. Threads may
/// share it.
class Corrections {
 public:
  /// Throws LocatedError. `assignment` must outlive this.
  explicit Corrections(const Assignment& assignment);

  bool empty() const { return waivers_.empty() && accepted_.empty() && typos_.empty(); }

  /// The variant with its typos back in, unless there were none, or the fingerprint shows that the
  /// sheet was made after they were corrected.
  std::optional<Variant> as_printed(const Variant& variant, std::string_view fingerprint) const;

  /// Gives full marks to the second answers that are accepted.
  void accept_second_answers(AssignmentReport& report, const Variant& variant,
                             const StudentSheet& sheet) const;

  /// Gives or drops whole problems, whatever they have earned.
  void waive(AssignmentReport& report) const;
  bool waives(const std::string& id) const { return waivers_.contains(id); }

 private:
  enum class Waiver { give, drop };

  struct SecondAnswer {
    std::string problem;
    std::string part;
    std::string typed;
  };

  struct Typo {
    std::string group;
    std::string printed;
    std::string meant;
  };

  void add(Node correction, const ProblemGroup& group);
  std::shared_ptr<const ProblemGroup> with_typos(std::shared_ptr<const ProblemGroup> group) const;

  std::map<std::string, Waiver> waivers_;
  std::vector<SecondAnswer> accepted_;
  std::vector<Typo> typos_;
  /// Each group that is the same for everybody, as it was printed.
  std::map<const ProblemGroup*, std::shared_ptr<const ProblemGroup>> printed_;
};

/// Whether the sheet has a fingerprint, and it is not the variant's.
bool answers_other_questions(const StudentSheet& sheet, const Variant& variant);

/// Why the sheet must not be marked against that variant: it names another student or fingerprint.
std::optional<Text> doubt_about(const StudentSheet& sheet, const Variant& variant);

/// Marks the sheet against the variant of `student`, or else of the student whom the sheet names.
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
