#pragma once

#include "kinds/catalog.hpp"
#include "kinds/framework/problem.hpp"

namespace showwork::fsm {

inline const Kind& kind() { return find_kind(catalog(), "fsm"); }

}  // namespace showwork::fsm
