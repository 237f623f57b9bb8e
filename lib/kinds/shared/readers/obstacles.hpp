#pragma once

#include "kinds/shared/readers/shapes.hpp"

namespace showwork {

struct ObstacleKeys : ShapeKeys {
  Key name = optional("name", type::name(),
                      "The default is P1, P2 and so on, by its position in the list.");
};

/// A name for each item of a list whose items fit ObstacleKeys. Fails if a name is repeated.
std::vector<std::string> read_obstacle_names(Node obstacles);

}  // namespace showwork
