#pragma once

#include "core/base/prelude.hpp"

namespace showwork {

/// The spacing of the numbers on an axis: 1, 2 or 5 times a power of ten, and at least `least`.
double round_step(double least);
std::string axis_number(double value);

}  // namespace showwork
