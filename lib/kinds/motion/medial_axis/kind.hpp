#pragma once

#include "kinds/framework/toolkit.hpp"
#include "kinds/shared/plane/paths.hpp"

namespace showwork::medial_axis {

struct Instance {
  Polygon domain;
  Points queries;
};

struct Junction {
  RealPoint at;
  Number clearance;

  static constexpr std::tuple fields{field("at", &Junction::at),
                                     field("clearance", &Junction::clearance)};
};

using Junctions = std::vector<Junction>;

struct Answers {
  Answer<Junctions, "junctions"> junctions;
  Answer<Number, "largest_radius"> largest_radius;
  Answer<std::vector<Number>, "clearances"> clearances;
  Answer<std::vector<bool>, "on_axis"> on_axis;
};

/// A side, with the domain on its left; or a corner, which is both of its ends.
using Feature = Segment;

inline bool is_corner(const Feature& feature) { return feature.from == feature.to; }

/// Where pieces end: at a corner if only one does, and at a junction if three or more do.
struct Joint {
  Junction place;
  std::vector<Feature> nearest;
  std::size_t pieces = 0;
};

struct Piece {
  RealPoint from;
  RealPoint to;
  /// If only one is a corner, it is the first.
  std::array<Feature, 2> between;

  bool is_parabola() const { return is_corner(between[0]) != is_corner(between[1]); }
};

struct Axis {
  std::vector<Joint> joints;
  std::vector<Piece> pieces;
};

/// The corners must lie on a square grid with at most so many steps across it.
inline constexpr std::int64_t most_grid_steps = 2'000'000'000;

/// The step of the coarsest such grid.
Rational grid_step(const Polygon& domain);
/// Along a side, in the least whole numbers.
Point way_along(const Feature& wall);
Axis find_axis(const Polygon& domain);
/// Those where `fewest` pieces or more end, by x and then y.
std::vector<Joint> joints_of(const Axis& axis, std::size_t fewest = 3);
/// The first joint with the largest clearance.
const Junction& widest(const Axis& axis);
/// The nearest point of each side that has the least distance. A corner comes twice.
Points nearest_points(const std::vector<Segment>& walls, const Point& query);
Answers answers_for(const Instance& instance, const Axis& axis);

Answers solve(const Instance& instance);
Answers solve_and_explain(const Instance& instance, Steps& steps);
Question question(const Instance& instance, const Asked& asked);
void marking(const Instance& instance, Rubric& rubric);
void mistakes(const Instance& instance, Mistakes<Answers>& found);
Generator generator();
Declaration declare();

}  // namespace showwork::medial_axis
