#pragma once

#include "kinds/framework/legacy.hpp"

namespace showwork::cobstacle {

Kind kind();

}  // namespace showwork::cobstacle
