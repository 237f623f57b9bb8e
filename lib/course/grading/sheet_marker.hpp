#pragma once

#include <map>
#include <memory>
#include <mutex>
#include <string>
#include <tuple>
#include <vector>

#include "course/assignment/assignment_report.hpp"

namespace showwork::grading {

/// By the name of a part: prose that is left to a person, or a wrong answer on one line, the same
/// however it was typed. Wrong answers are kept only where everybody has the same problem.
using Quotes = std::map<std::string, std::string>;

struct MarkedSheet {
  AssignmentReport report;
  /// One for each of the result's problems.
  std::vector<Quotes> quotes;
};

/// Marks a class's sheets. Many students write exactly the same text for a shared problem, so it
/// remembers what each text earns. Any number of threads may share one.
class SheetMarker {
 public:
  /// The problems that they all have are those that a variant shares with `common`.
  SheetMarker(std::shared_ptr<const Variant> common, Disclosure disclosure)
      : common_(std::move(common)), disclosure_(disclosure) {}

  /// It ignores the student and the fingerprint on the sheet.
  MarkedSheet mark(const Variant& variant, const StudentSheet& sheet) const;

 private:
  struct MarkedProblem {
    Report report;
    Quotes quotes;
  };

  MarkedProblem mark_own(const AnswerKey& key, const std::string& id,
                         const StudentSheet& sheet) const;
  MarkedProblem mark_shared(const AnswerKey& key, const std::string& id,
                            const StudentSheet& sheet) const;

  std::shared_ptr<const Variant> common_;
  Disclosure disclosure_;
  mutable std::mutex remembering_;
  /// By the problem, whether it is in JSON, and the text. Nothing is ever taken out or changed.
  mutable std::map<std::tuple<const AnswerKey*, bool, std::string>, MarkedProblem> remembered_;
};

}  // namespace showwork::grading
