#pragma once

#include "core/base/prelude.hpp"

namespace showwork {

/// Ignores letter case, spaces, hyphens and underscores, and reads `*` as "star".
bool same_keyword(std::string_view a, std::string_view b);

}  // namespace showwork
