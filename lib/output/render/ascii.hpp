#pragma once

#include "core/base/prelude.hpp"

namespace showwork {

/// Prose and mathematics in ASCII: `→` becomes `->`, `σ` becomes `sigma`, `é` becomes `e`.
std::string transliterate(std::string_view text);

/// A name in ASCII. All else is escaped, as `\u00e9`, so that different names stay different.
std::string escape_non_ascii(std::string_view text);

}  // namespace showwork
