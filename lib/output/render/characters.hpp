#pragma once

#include "core/base/prelude.hpp"

// Characters beyond ASCII, for the formats that cannot take them as they are.

namespace showwork {

/// Prose and mathematics in ASCII: `→` becomes `->`, `σ` becomes `sigma`, `é` becomes `e`.
std::string transliterate(std::string_view text);

/// A name in ASCII. All else is escaped, as `\u00e9`, so that different names stay different.
std::string escape_non_ascii(std::string_view text);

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

// These know only what Computer Modern can show. A small installation of TeX has no other scalable
// font.

/// Its command in mathematics.
std::optional<std::string> latex_symbol(char32_t character);
/// Its commands in text.
std::optional<std::string> latex_character(char32_t character);

}  // namespace showwork
