#pragma once

#include <span>
#include <string_view>

#include "marking/answers/field.hpp"
#include "output/solution/value.hpp"

// The part of read_value for shapes whose items have keys or labels.

namespace showwork {

Record read_map(std::string_view text, const Shape& value, const Lexicon& lexicon);

/// Its members are in the order of `fields`.
Record read_record(std::string_view text, std::span<const Shape> fields, const Lexicon& lexicon);

List read_rows(std::string_view text, const Shape& record, const Lexicon& lexicon);

/// The field that `key` names, in full or by its first letters; or null.
const Shape* find_field(std::span<const Shape> fields, std::string_view key);

}  // namespace showwork
