#pragma once

#include "kinds/framework/legacy.hpp"

namespace showwork::cobstacle {

LegacyGenerator generator();

}  // namespace showwork::cobstacle
