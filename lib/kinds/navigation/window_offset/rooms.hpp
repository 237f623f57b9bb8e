#pragma once

#include "kinds/shared/meshes/sketch.hpp"

namespace showwork::window_offset {

struct RoomStyle {
  std::size_t triangles;
  bool island;
  /// Then every sine, offset and window is a plain fraction.
  bool whole_lengths;
  /// How near a vertex may come to an edge that is not its own.
  int least_gap;
};

/// One attempt at a navigation mesh on whole coordinates, with every vertex on an obstacle.
std::optional<Sketch> random_room(const RoomStyle& style, Random& random);

}  // namespace showwork::window_offset
