#pragma once

#include "kinds/catalog.hpp"
#include "kinds/framework/problem.hpp"

namespace showwork::quaternion {

inline const Kind& kind() { return find_kind(catalog(), "quaternion"); }

}  // namespace showwork::quaternion
