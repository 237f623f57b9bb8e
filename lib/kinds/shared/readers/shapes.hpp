#pragma once

#include "core/spec/keys.hpp"
#include "math/geometry/polygon.hpp"

namespace showwork {

namespace limits {
/// This includes the vertices of its holes.
inline constexpr std::size_t shape_vertices = 1'000;
}  // namespace limits

/// The keys of a shape. Derive from it for a shape that has more, such as a name.
struct ShapeKeys : KeySet {
  Key vertices = changed(
      optional(
          "vertices", type::list(type::point()),
          "Its corners in order, in either direction. This list alone may stand for the shape."),
      &Key::stands_for_object, true);
  Key rectangle = optional(
      "rectangle", type::tuple(std::vector(4, type::rational())).shown_as("[x0, y0, x1, y1]"),
      "Instead of `vertices`: two opposite corners.");
  Key holes =
      defaulted("holes", type::list(type::list(type::point())), "[]", "The corners of each hole.");
};

namespace type {
/// An object with these keys, or a bare list of corners.
Type shape(const ShapeKeys& keys = declared<ShapeKeys>());
}  // namespace type

enum class Segments { refused, allowed };

/// The canonical polygon of a node that fits type::shape. Fails if it is not a valid polygon.
Polygon read_shape(Node shape, Segments segments = Segments::refused);

struct ObstacleKeys : ShapeKeys {
  Key name = optional("name", type::name(),
                      "The default is P1, P2 and so on, by its position in the list.");
};

/// A name for each item of a list whose items fit ObstacleKeys. Fails if a name is repeated.
std::vector<std::string> read_obstacle_names(Node obstacles);

// Places on a line, in the plane or in space, and the parameters of curves through them.

namespace limits {
/// The length of the exact form of a number that is raised to high powers.
inline constexpr std::size_t parameter_characters = 200;
}  // namespace limits

namespace type {
/// A list of up to `most` numbers. A single number needs no list.
Type coordinates(std::size_t most);
}  // namespace type

Vector read_coordinates(Node node);
/// Fails unless there are `size` coordinates.
Vector read_coordinates(Node node, std::size_t size);

/// The same, for coordinates that polynomials are evaluated at. Fails at any that is too long.
Vector read_parameters(Node node);

}  // namespace showwork
