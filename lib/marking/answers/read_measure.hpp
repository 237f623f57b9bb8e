#pragma once

#include <initializer_list>
#include <optional>
#include <string_view>

#include "marking/answers/field.hpp"

namespace showwork {

/// A number that is followed by one of `units`, in either case: `2.5 s`, `7-D`. Gives nothing for
/// any other text. The units are in small letters.
std::optional<Value> read_measure(std::string_view text,
                                  std::initializer_list<std::string_view> units);

/// An OwnReader for a time: `2.5 s`.
std::optional<Value> read_seconds(std::string_view text, const Lexicon& lexicon);

}  // namespace showwork
