#pragma once

#include "core/base/prelude.hpp"

namespace showwork {

/// A small character that Unicode has above or below the line.
struct Script {
  /// As in TeX: `^` if it is raised, and `_` if it is lowered.
  char sign;
  /// The same character at its full size.
  char full;
};

std::optional<Script> script_of(char32_t character);

/// The reverse, if Unicode has such a character.
std::optional<char32_t> small_form(Script script);

}  // namespace showwork
