#pragma once

#include "kinds/framework/legacy.hpp"

namespace showwork::window_offset {

LegacyGenerator generator();

}  // namespace showwork::window_offset
