#pragma once

#include <optional>
#include <string_view>

#include "marking/answers/field.hpp"

// The words that go with a number: `about 2.5`, `there are four paths`, `1 vertex`.

namespace showwork {

/// Whether `word` is `plural` or its singular, as `same_keyword` compares them.
bool same_noun(std::string_view word, std::string_view plural);

/// Whether `word` only says what the field's number is of. The field's names give these words:
/// "copies", "number of paths". Any other word might change the number, as "thousand" does.
bool is_unit(std::string_view word, const Field& field);

/// Without the `about` or `there are` before a number.
std::string_view without_lead_in(std::string_view text);

/// From `zero` to `twelve`.
std::optional<int> number_in_words(std::string_view text);

/// For a count: throws Misreading if `text` is in degrees.
void refuse_angle(std::string_view text);

}  // namespace showwork
