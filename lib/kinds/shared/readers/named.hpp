#pragma once

#include "core/spec/node.hpp"

namespace showwork {

/// The values of a map, by their names in alphabetical order. Fails if a name is given twice.
std::vector<Node> in_name_order(Node map);

}  // namespace showwork
