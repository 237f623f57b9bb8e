#pragma once

#include <optional>
#include <span>
#include <string_view>

#include "marking/answers/field.hpp"
#include "marking/answers/scan.hpp"
#include "output/solution/value.hpp"

// The readers that `read_value` and `read_answer` use for each shape. They throw Misreading.

namespace showwork {

/// How many items a tuple has, or has at least.
std::size_t items_needed(const Shape& tuple);

List read_tuple(std::string_view text, const Shape& shape, const Lexicon& lexicon);

List read_list(std::string_view text, const Shape& shape, const Lexicon& lexicon);

Record read_map(std::string_view text, const Shape& value, const Lexicon& lexicon);

/// Its members are in the order of `fields`.
Record read_record(std::string_view text, std::span<const Shape> fields, const Lexicon& lexicon);

List read_rows(std::string_view text, const Shape& record, const Lexicon& lexicon);

/// The field that `key` names, in full or by its first letters; or null.
const Shape* find_field(std::span<const Shape> fields, std::string_view key);

/// The two ends of a range: `0.5 to 1`, `between 0.5 and 1`, `0.5..1`, `0.5 - 1`.
std::optional<Pieces> ends_of_range(std::string_view text);

/// A list of intervals, all written as ranges. Gives nothing for any other text or shape.
std::optional<Value> read_ranges(std::string_view text, const Shape& shape);

/// A tuple of numbers with a factor outside its brackets, perhaps at the end of its working:
/// `(1, 2)/√5`, `2/3 (1, 2, 2)`, `v = 2u = 2(1, 0)`. Gives nothing for any other text or shape.
std::optional<Value> read_worked_vector(std::string_view text, const Shape& shape,
                                        const Lexicon& lexicon);

/// `2i + 4j - k`, for a vector of three numbers. If the shape allows any number of them, `k` must
/// be there to show that there are three. Gives nothing for any other text or shape.
std::optional<Value> read_unit_vectors(std::string_view text, const Shape& shape);

}  // namespace showwork
