#pragma once

#include <optional>

#include "course/assignment/variant.hpp"
#include "marking/marker/rubric.hpp"
#include "output/solution/steps.hpp"

namespace showwork {

/// Writes the rubrics of one key, so that what they share is said once.
class MarkingGuide {
 public:
  explicit MarkingGuide(const Variant& variant);

  /// The rules that hold throughout.
  Text preface() const;
  /// What each answer is worth, what may follow from what, and the mistakes to look for.
  Steps rubric(const AnswerKey& key) const;

 private:
  std::optional<Text> precision_;
};

}  // namespace showwork
