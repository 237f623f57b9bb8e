#pragma once

#include <map>
#include <memory>
#include <mutex>
#include <string>
#include <tuple>
#include <vector>

#include "course/assignment/assignment_report.hpp"

namespace showwork::grading {

/// Marks a class's sheets. Many students write exactly the same text for a shared problem, so it
/// remembers what each text earns. Any number of threads may share one.
class SheetMarker {
 public:
  /// The problems that they all have are those that a variant shares with `common`.
  SheetMarker(std::shared_ptr<const Variant> common, Disclosure disclosure)
      : common_(std::move(common)), disclosure_(disclosure) {}

  /// It ignores the student and the fingerprint on the sheet.
  AssignmentReport mark(const Variant& variant, const StudentSheet& sheet) const;

 private:
  Report mark_own(const AnswerKey& key, const std::string& id, const StudentSheet& sheet) const;
  Report mark_shared(const AnswerKey& key, const std::string& id, const StudentSheet& sheet) const;

  std::shared_ptr<const Variant> common_;
  Disclosure disclosure_;
  mutable std::mutex remembering_;
  /// By the problem, whether it is in JSON, and the text. Nothing is ever taken out or changed.
  mutable std::map<std::tuple<const AnswerKey*, bool, std::string>, Report> remembered_;
};

}  // namespace showwork::grading
