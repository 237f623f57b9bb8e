#pragma once

#include "kinds/motion/cobstacle/instance.hpp"
#include "problem/kind.hpp"

namespace showwork::cobstacle {

Question question(const Instance& instance, const Asked& asked);

}  // namespace showwork::cobstacle
