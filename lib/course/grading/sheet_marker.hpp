#pragma once

#include <mutex>

#include "course/assignment/corrections.hpp"

namespace showwork::grading {

struct GradingOptions {
  Disclosure disclosure = Disclosure::full;
  /// Whether somebody may still hand in, so that no right value is shown that others share.
  bool still_open = false;
  /// Whether only a student's first ID can have made their variant.
  bool id_is_certain = false;
  /// The IDs of the whole class.
  std::vector<std::string> students;
};

/// Whether students' versions of the problem can differ only in the order of its choices.
bool is_only_shuffled(const AssignedProblem& assigned);

/// Marks a class's sheets. Many students write exactly the same text for a shared problem, so it
/// remembers what each text earns. Any number of threads may share one.
class SheetMarker {
 public:
  /// `assignment` must outlive this. Throws LocatedError at a correction that is wrong.
  SheetMarker(const Assignment& assignment, const GradingOptions& options);

  const Corrections& corrections() const { return corrections_; }

  /// It ignores the student and the fingerprint on the sheet. Second answers are accepted, but
  /// no problem is given or dropped yet.
  AssignmentReport mark(const Variant& variant, const StudentSheet& sheet) const;

 private:
  Report mark_own(const AnswerKey& key, const AssignedProblem& assigned,
                  const StudentSheet& sheet) const;
  Report mark_shared(const AnswerKey& key, const std::string& id, const StudentSheet& sheet) const;

  const Assignment* assignment_;
  Corrections corrections_;
  Disclosure disclosure_;
  /// For an answer that other students have too.
  Disclosure shared_disclosure_;
  mutable std::mutex remembering_;
  /// By the problem, whether it is in JSON, and the text. Nothing is ever taken out or changed.
  mutable std::map<std::tuple<const AnswerKey*, bool, std::string>, Report> remembered_;
};

}  // namespace showwork::grading
