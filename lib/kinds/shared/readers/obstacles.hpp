#pragma once

#include <string>
#include <vector>

#include "kinds/shared/readers/shapes.hpp"

namespace showwork {

struct ObstacleKeys : ShapeKeys {
  Key name = optional("name", type::name(), "By default P1, P2 and so on, by its position.");
};

/// A name for each item of a list whose items fit ObstacleKeys. Fails at one that is repeated.
std::vector<std::string> read_obstacle_names(Node obstacles);

}  // namespace showwork
