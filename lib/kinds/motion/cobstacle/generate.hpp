#pragma once

#include "problem/kind.hpp"

namespace showwork::cobstacle {

Generator generator();

}  // namespace showwork::cobstacle
