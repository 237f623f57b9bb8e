#pragma once

#include <optional>

#include "core/base/random.hpp"
#include "kinds/motion/cobstacle/instance.hpp"

// These move the shapes of an instance, which come as `random_shape` leaves them, to places where
// no two touch.

namespace showwork::cobstacle {

/// The robot, and then the obstacles, from left to right.
Instance arranged_in_a_row(Random& random, Instance instance);

/// The robot starts at the left of a room, and its goal is at the right. The first two obstacles
/// stand across the room, with gaps that may or may not let it through. None if that is too tall.
std::optional<Instance> arranged_in_a_room(Random& random, Instance instance);

}  // namespace showwork::cobstacle
