#pragma once

#include "kinds/catalog.hpp"
#include "kinds/framework/problem.hpp"

namespace showwork::hit_test {

inline const Kind& kind() { return find_kind(catalog(), "hit-test"); }

}  // namespace showwork::hit_test
