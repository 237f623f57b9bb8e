#pragma once

#include "course/assignment/variant.hpp"
#include "marking/marker/rubric.hpp"
#include "output/solution/steps.hpp"

namespace showwork {

/// What a solution key tells a person about marking. Rules that hold everywhere are printed once.
class MarkingGuide {
 public:
  MarkingGuide(const Variant& variant, Steps::Length length);

  Text general_rules() const;
  /// A table of what each answer is worth, what it may follow from, and the mistakes to look for.
  /// It is empty if the points in the problem's heading say all.
  Steps rubric_for(const AnswerKey& key) const;

 private:
  Steps::Length length_;
  /// Each is empty unless all the problems that it matters for have the same.
  std::optional<Text> precision_;
  std::optional<Rational> follow_through_;
};

}  // namespace showwork
