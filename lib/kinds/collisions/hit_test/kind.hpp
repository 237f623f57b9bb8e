#pragma once

#include "kinds/framework/toolkit.hpp"
#include "kinds/shared/solids/solids.hpp"

namespace showwork::hit_test {

using solids::Box, solids::Cylinder, solids::Solid, solids::Sphere;
using solids::is_within, solids::Split, solids::split_along, solids::Stretch;

struct Disk {
  Vector center;
  Vector normal;
  Number radius;
};

/// What is within `range` of the apex, and within `half_angle` of the way to the point `toward`.
struct Cone {
  Vector apex;
  Vector toward;
  Number half_angle;
  Number range;

  Vector axis() const { return toward - apex; }
};

using Collider = std::variant<Disk, Cylinder, Sphere, Box, Cone>;

/// Nothing for a disk or a cone.
std::optional<Solid> as_solid(const Collider& collider);

/// What is tested: a point, or the segment from it to `end`.
struct Probe {
  Vector start;
  std::optional<Vector> end;

  Vector way() const { return end.value_or(start) - start; }
  Vector at(const Number& t) const { return start + t * way(); }
};

struct Instance {
  Collider collider;
  Probe probe;

  /// These are null if the collider has another shape.
  const Disk* disk() const { return std::get_if<Disk>(&collider); }
  const Cylinder* cylinder() const { return std::get_if<Cylinder>(&collider); }
  const Cone* cone() const { return std::get_if<Cone>(&collider); }
  const Box* box() const { return std::get_if<Box>(&collider); }
};

struct PlaneTest {
  /// (α, β, γ, δ).
  Vector plane;
  /// Where the segment's line meets the plane, if it does so at just one point.
  std::optional<Number> t;
  /// The probe's point in the plane that is nearest to the centre, if any point is in the plane.
  std::optional<Vector> candidate;
};

/// A segment's way through a solid.
struct Traversal : solids::Passage {
  /// The part of `on_line` from 0 to 1.
  Stretch on_segment;
};

struct Outcome {
  bool hit = false;
  /// For a disk.
  std::optional<PlaneTest> plane_test;
  /// For a cylinder and a point.
  std::optional<Split> split;
  /// For a solid and a segment.
  std::optional<Traversal> traversal;
};

struct Answers {
  Answer<Vector, "plane"> plane;
  Answer<std::optional<Number>, "t"> t;
  Answer<std::optional<Vector>, "crossing"> crossing;
  Answer<Vector, "parallel"> parallel;
  Answer<Vector, "perpendicular"> perpendicular;
  Answer<Number, "distance"> distance;
  Answer<std::optional<Number>, "angle"> angle;
  Answer<bool, "hit"> hit;
};

Outcome test(const Instance& instance);
/// (α, β, γ, δ), from the normal as it is given.
Vector plane_of(const Disk& disk);
/// αx + βy + γz + δ.
Number evaluate(const Vector& plane, const Vector& point);
/// None if the probe is parallel to the plane, or has no length.
std::optional<Number> meeting(const Vector& plane, const Probe& probe);
/// Whether the angle between `v` and the axis is at most the half angle.
bool is_within_angle(const Cone& cone, const Vector& v);
/// Of a cone, its apex.
Vector center_of(const Collider& collider);

std::optional<Figure> question_figure(const Instance& instance);
std::optional<Figure> solution_figure(const Instance& instance, const Outcome& outcome);

Answers solve(const Instance& instance);
void explain(const Instance& instance, const Answers& answers, Steps& steps);
Question question(const Instance& instance, const Asked& asked);
void marking(const Instance& instance, Rubric& rubric);
void mistakes(const Instance& instance, Mistakes<Answers>& found);
Generator generator();
Declaration declare();

}  // namespace showwork::hit_test
