#pragma once

#include <span>

#include "kinds/framework/kind.hpp"

namespace showwork {

/// Every kind, in the order that `showwork --help` lists them.
std::span<const Kind> catalog();

}  // namespace showwork
