#pragma once

#include <span>

#include "problem/kind.hpp"

namespace showwork {

/// Every kind, in the order of lib/kinds/CMakeLists.txt.
std::span<const Kind> catalog();

}  // namespace showwork
