#pragma once

#include "problem/kind.hpp"

namespace showwork::window_offset {

Generator generator();

}  // namespace showwork::window_offset
