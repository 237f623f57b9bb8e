#pragma once

#include "core/base/prelude.hpp"

namespace showwork {

/// Why `json` cannot go on with the token at `offset`, and what to do about it. `wanted` says what
/// could stand there.
std::string explain_syntax_error(std::string_view json, std::size_t offset,
                                 std::string_view wanted);

}  // namespace showwork
