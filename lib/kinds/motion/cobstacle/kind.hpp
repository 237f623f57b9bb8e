#pragma once

#include "problem/kind.hpp"

namespace showwork::cobstacle {

Kind kind();

}  // namespace showwork::cobstacle
