#pragma once

#include "course/assignment/papers.hpp"
#include "marking/marker/marker.hpp"

namespace showwork {

/// Each gives away more than the last. The first two show no right value.
enum class Hint { place, rule, step, solution };

/// A student's answers so far, and the text that they were read from.
struct Attempt {
  Source sheet;
  std::vector<Entry> entries;
};

/// Helps a student through one problem, in the terminal and in the page alike.
class Tutor {
 public:
  /// `lone` is from `lone_variant`.
  Tutor(Variant lone, Medium medium) : lone_(std::move(lone)), medium_(medium) {}

  const Variant& variant() const { return lone_; }
  const Problem& problem() const { return lone_.groups.front()->problems.front().problem; }
  /// The problem is solved on the first call.
  const AnswerKey& key() const { return lone_.groups.front()->problems.front().key(); }

  Page question() const;
  Report mark(const Attempt& attempt, Disclosure disclosure = Disclosure::hint) const {
    return showwork::mark(key(), attempt.entries, attempt.sheet, disclosure);
  }
  /// For the part at that position among those that are asked.
  Page hint(Hint hint, std::size_t position, const Attempt& attempt) const;

 private:
  Variant lone_;
  Medium medium_;
};

/// A sentence on what the answer earns. It gives no hint.
Text verdict_text(const PartReport& report);

}  // namespace showwork
