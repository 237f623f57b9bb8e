#pragma once

#include <vector>

#include "kinds/motion/cobstacle/instance.hpp"
#include "marking/marker/part.hpp"

namespace showwork::cobstacle {

std::vector<Mistake> mistakes(const Instance& instance);

}  // namespace showwork::cobstacle
