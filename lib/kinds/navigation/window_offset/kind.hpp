#pragma once

#include "problem/kind.hpp"

namespace showwork::window_offset {

Kind kind();

}  // namespace showwork::window_offset
