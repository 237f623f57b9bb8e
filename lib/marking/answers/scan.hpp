#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/base/error.hpp"

// Cutting up what a student typed. Every piece is a view into the sheet, so an error knows its
// place. A character is "loose" if it is outside all brackets and quotes.

namespace showwork {

/// Text that cannot be read as what is wanted.
struct Misreading : Error {
  Misreading(std::string_view where, const std::string& message) : Error(message), at(where) {}

  std::string_view at;
};

using Pieces = std::vector<std::string_view>;

/// A key or a label, and what is written for it.
struct Keyed {
  std::string_view key;
  std::string_view value;
};

inline constexpr std::size_t nowhere = std::string_view::npos;

/// The position after the bracketed group or quoted text at `start`, or else after that one byte.
std::size_t skip_unit(std::string_view text, std::size_t start);

/// The first loose one of `characters`.
std::size_t find_loose(std::string_view text, std::string_view characters);

/// The pieces between loose `separators`, trimmed, without empty ones. A `>` among the separators
/// stands for any arrow.
Pieces split_loose(std::string_view text, std::string_view separators);

/// The terms of a sum, each with its sign. That of an exponent, or after an operator, begins none.
Pieces terms_of(std::string_view sum);

/// What is within the brackets, if one pair encloses all of `text`.
std::optional<std::string_view> inside_brackets(std::string_view text);

/// `text` without white space or any of `characters` at either end.
std::string_view strip(std::string_view text, std::string_view characters);

/// From the start of one view to the end of a later one in the same text.
std::string_view spanning(std::string_view first, std::string_view last);

/// The part of `text` that comes before `piece`, a view into it.
std::string_view before(std::string_view piece, std::string_view text);

/// The leading run of letters, digits, underscores and primes.
std::string_view first_word(std::string_view text);

/// Whether the line is only a stroke under a heading or across a table.
bool is_rule(std::string_view line);

/// `read()`, or nothing if it throws a Misreading.
template <class Read>
auto attempt(Read read) -> std::optional<decltype(read())> {
  try {
    return read();
  } catch (const Misreading&) {
    return std::nullopt;
  }
}

}  // namespace showwork
