#pragma once

#include "kinds/framework/toolkit.hpp"

namespace showwork::separating_axis {

struct Box {
  Vector center;
  Vector half_sizes;
  /// Perpendicular, and of any length.
  std::array<Vector, 3> axes;

  /// From the centre to the middle of a face.
  Vector reach(std::size_t axis) const { return half_sizes[axis] * unit(axes.at(axis)); }
};

/// A ring is convex and canonical, and may be a segment.
using Body = std::variant<Ring, Box>;

/// The two bodies are of the same type.
struct Instance {
  Body a;
  Body b;
  /// Whether the file lists a vertex at which an outline does not turn.
  bool has_straight_vertex = false;

  bool is_flat() const { return std::holds_alternative<Ring>(a); }
  std::size_t dimensions() const { return is_flat() ? 2 : 3; }
};

/// The least and the greatest dot product of a body's points with an axis.
struct Shadow {
  Number low;
  Number high;
};

struct Candidate {
  /// Which edge or box axis of each body it comes from; both, for a cross product.
  std::optional<std::size_t> of_a;
  std::optional<std::size_t> of_b;
  /// In its simplest form. A cross product may be zero.
  Vector axis;
  /// An earlier candidate that is parallel to it.
  std::optional<std::size_t> repeats;

  bool is_cross_product() const { return of_a && of_b; }
};

struct Trial {
  /// Its place among the candidates.
  std::size_t number = 0;
  Candidate candidate;
  Shadow a;
  Shadow b;
  Number push;
  /// The push as a distance.
  Number depth;

  const Vector& axis() const { return candidate.axis; }
  bool separates() const { return push <= 0; }
};

struct Separation {
  std::vector<Candidate> candidates;
  /// One for each different direction, even after one has separated the bodies.
  std::vector<Trial> trials;
};

struct Answers {
  Answer<std::size_t, "axis_count"> axis_count;
  Answer<bool, "overlap"> overlap;
  Answer<std::optional<Vector>, "axis"> axis;
  Answer<Number, "depth"> depth;
};

Shadow shadow_of(const Body& body, const Vector& axis);
/// The shorter of the two slides that separate the shadows. At most 0 if they are apart or touch.
Number push_along(const Instance& instance, const Vector& axis);
Separation separate(const Instance& instance);
/// The first trial that separates, or else the first with the least depth. Requires at least one.
const Trial& deciding(const std::vector<Trial>& trials);
/// The shortest move of B that separates the two shapes along this axis.
Vector separating_move(const Trial& trial);
/// The answers, as these trials of so many axes decide them.
Answers verdict_of(const std::vector<Trial>& trials, std::size_t axis_count);

Answers solve(const Instance& instance);
Answers solve_and_explain(const Instance& instance, Steps& steps);
Question question(const Instance& instance, const Asked& asked);
void marking(const Instance& instance, Rubric& rubric);
void mistakes(const Instance& instance, Mistakes<Answers>& found);
Generator generator();
Declaration declare();

}  // namespace showwork::separating_axis
