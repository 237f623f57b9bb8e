#pragma once

#include <optional>
#include <variant>
#include <vector>

#include "core/number/linear.hpp"
#include "kinds/collisions/hit_test/stretch.hpp"

namespace showwork::hit_test {

struct Disk {
  Vector center;
  Vector normal;
  Number radius;
};

struct Cylinder {
  Vector center;
  Vector axis;
  Number radius;
  Number length;
};

struct Sphere {
  Vector center;
  Number radius;
};

struct Box {
  Vector min;
  Vector max;
};

using Collider = std::variant<Disk, Cylinder, Sphere, Box>;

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
};

struct PlaneTest {
  /// (α, β, γ, δ).
  Vector plane;
  /// Where the segment's line meets the plane, if it does so at just one point.
  std::optional<Number> t;
  /// The probe's point in the plane that is nearest to the centre, if it has any in the plane.
  std::optional<Vector> candidate;
};

/// A vector as its parts along an axis and across it.
struct Split {
  Vector parallel;
  Vector perpendicular;
};

/// A segment's way through a solid.
struct Traversal {
  /// What a point must meet to be in the solid. A sphere's: its radius. A cylinder's: its radius,
  /// then its caps. A box's: x, y, z.
  std::vector<Stretch> conditions;
  /// The condition on the radius, for a solid that has one.
  std::optional<Quadratic> radial;
  /// Where all hold.
  Stretch on_line;
  /// The part of that from 0 to 1.
  Stretch on_segment;
};

struct Outcome {
  bool hit = false;
  /// Of a disk.
  std::optional<PlaneTest> plane_test;
  /// Of a cylinder and a point.
  std::optional<Split> split;
  /// Of a solid and a segment.
  std::optional<Traversal> traversal;
};

Outcome test(const Instance& instance);

/// (α, β, γ, δ), from the normal as it is given.
Vector plane_of(const Disk& disk);
/// αx + βy + γz + δ.
Number evaluate(const Vector& plane, const Vector& point);
/// None if the probe is parallel to the plane, or has no length.
std::optional<Number> meeting(const Vector& plane, const Probe& probe);
Split split_along(const Vector& vector, const Vector& axis);
bool is_within(const Vector& offset, const Number& reach);
bool holds(const Cylinder& cylinder, const Split& offset);
Vector center_of(const Collider& collider);

}  // namespace showwork::hit_test
