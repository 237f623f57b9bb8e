#pragma once

#include "kinds/framework/legacy.hpp"

namespace showwork::window_offset {

Kind kind();

}  // namespace showwork::window_offset
