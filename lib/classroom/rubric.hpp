#pragma once

#include <optional>

#include "classroom/variant.hpp"
#include "marking/paper.hpp"
#include "solution/steps.hpp"

namespace showwork {

/// Writes the rubrics of one key, so that what they share is said once.
class Rubrics {
 public:
  explicit Rubrics(const Variant& variant);

  /// The rules that hold throughout.
  Text preface() const;
  /// What each answer is worth, what may follow from what, and the mistakes to look for.
  Steps rubric(const Scheme& scheme) const;

 private:
  std::optional<Text> precision_;
};

}  // namespace showwork
