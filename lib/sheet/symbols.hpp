#pragma once

#include <string_view>

#include "sheet/field.hpp"

namespace showwork {

/// A collection without the symbol that a student gave it: the `E =` of `E = {ab, cd}`, or `L(v)
/// =`. One that may be the name of an item stays.
std::string_view without_own_symbol(std::string_view text, const Lexicon& lexicon);

}  // namespace showwork
