#pragma once

#include <string_view>

#include "marking/answers/field.hpp"

namespace showwork {

/// A collection without the symbol that a student gave it, as in `E = {ab, cd}` or `L(v) = a, b`.
/// One that may be the name of an item stays.
std::string_view without_own_symbol(std::string_view text, const Lexicon& lexicon);

}  // namespace showwork
