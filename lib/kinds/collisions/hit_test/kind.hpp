#pragma once

#include <compare>
#include <variant>

#include "kinds/framework/define.hpp"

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

  /// These are null if the collider has another shape.
  const Disk* disk() const { return std::get_if<Disk>(&collider); }
  const Cylinder* cylinder() const { return std::get_if<Cylinder>(&collider); }
};

/// base + factor·√radicand. It is kept in parts, so that two compare exactly even where the
/// radicand holds roots of its own.
struct Bound {
  Number base;
  Number factor;
  Number radicand;

  Number value() const;
};

std::weak_ordering compare(const Bound& a, const Bound& b);

/// The values of t for which a condition holds.
struct Stretch {
  enum class Sort { never, bounded, always };

  Sort sort = Sort::never;
  // Both ends are included.
  Bound from;
  Bound to;

  /// The two may come in either order.
  static Stretch between(const Number& one, const Number& other);
  static Stretch all_or_nothing(bool holds) { return {holds ? Sort::always : Sort::never}; }

  bool is_empty() const { return sort == Sort::never; }
  bool is_bounded() const { return sort == Sort::bounded; }
  bool is_instant() const { return is_bounded() && std::is_eq(compare(from, to)); }
};

/// The intersection. Where two ends are equal, the end of `a` is kept.
Stretch common(const Stretch& a, const Stretch& b);

/// a t² + b t + c, where a > 0 or a = b = 0.
struct Quadratic {
  Number a;
  Number b;
  Number c;

  Number discriminant() const { return b * b - 4 * a * c; }
  Stretch where_not_positive() const;
};

struct PlaneTest {
  /// (α, β, γ, δ).
  Vector plane;
  /// Where the segment's line meets the plane, if it does so at just one point.
  std::optional<Number> t;
  /// The probe's point in the plane that is nearest to the centre, if any point is in the plane.
  std::optional<Vector> candidate;
};

/// A vector as its parts along an axis and across it.
struct Split {
  Vector parallel;
  Vector perpendicular;
};

/// A segment's way through a solid.
struct Traversal {
  /// The conditions for being in the solid: a sphere's radius; a cylinder's radius and then its
  /// caps; or a box's x, y and z.
  std::vector<Stretch> conditions;
  /// The condition on the radius, for a solid that has one.
  std::optional<Quadratic> radial;
  /// Where all conditions hold.
  Stretch on_line;
  /// The part of that from 0 to 1.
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
  Answer<bool, "hit"> hit;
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

/// A name for each of a Traversal's conditions.
std::vector<const char*> condition_names(const Collider& collider);
std::optional<Figure> question_figure(const Collider& collider);
std::optional<Figure> solution_figure(const Instance& instance, const Outcome& outcome);

Answers solve(const Instance& instance);
void explain(const Instance& instance, const Answers& answers, Steps& steps);
Question question(const Instance& instance, const Asked& asked);
void marking(const Instance& instance, Rubric& rubric);
void mistakes(const Instance& instance, Mistakes<Answers>& found);
Generator generator();
Kind kind();

}  // namespace showwork::hit_test
