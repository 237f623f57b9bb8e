#pragma once

#include "kinds/framework/legacy.hpp"
#include "kinds/motion/cobstacle/instance.hpp"

namespace showwork::cobstacle {

Question question(const Instance& instance, const Asked& asked);

}  // namespace showwork::cobstacle
