#pragma once

#include "kinds/catalog.hpp"
#include "kinds/framework/problem.hpp"

namespace showwork::graph_facts {

inline const Kind& kind() { return find_kind(catalog(), "graph-facts"); }

}  // namespace showwork::graph_facts
