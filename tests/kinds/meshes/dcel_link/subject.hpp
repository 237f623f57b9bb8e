#pragma once

#include "kinds/catalog.hpp"
#include "kinds/framework/problem.hpp"

namespace showwork::dcel_link {

inline const Kind& kind() { return find_kind(catalog(), "dcel-link"); }

}  // namespace showwork::dcel_link
