#pragma once

#include <optional>

#include "course/assignment/variant.hpp"
#include "marking/marker/rubric.hpp"
#include "output/solution/steps.hpp"

// What a solution key tells a person about marking. Rules that hold everywhere are printed once.
// `precision` is the variant's `common_precision`.

namespace showwork {

/// The rules that hold for every problem.
Text general_marking_rules(const std::optional<Text>& precision);

/// What each answer is worth, what may follow from what, and the mistakes to look for.
Steps marking_guide(const AnswerKey& key, const std::optional<Text>& precision);

}  // namespace showwork
