#pragma once

#include "core/base/prelude.hpp"

// The characters beyond ASCII that Computer Modern can show. A small installation of TeX has no
// other scalable font.

namespace showwork {

/// Its command in mathematics.
std::optional<std::string> latex_symbol(char32_t character);

/// Its commands in text.
std::optional<std::string> latex_character(char32_t character);

}  // namespace showwork
