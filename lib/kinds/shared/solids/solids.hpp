#pragma once

#include "core/spec/keys.hpp"
#include "output/figure/view.hpp"
#include "output/solution/text.hpp"
#include "output/solution/value.hpp"

// Convex solids in space, and where a point or a line is in one. Each includes its surface.

namespace showwork::solids {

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

using Solid = std::variant<Cylinder, Sphere, Box>;

/// The values of t for which a condition holds.
struct Stretch {
  enum class Sort { never, bounded, always };

  Sort sort = Sort::never;
  // Both ends are included.
  NestedRoot from;
  NestedRoot to;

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

/// A vector as its parts along an axis and across it.
struct Split {
  Vector parallel;
  Vector perpendicular;
};

Split split_along(const Vector& vector, const Vector& axis);
bool is_within(const Vector& offset, const Number& reach);

/// A line's way through a solid.
struct Passage {
  /// The conditions for being in the solid: a sphere's radius; a cylinder's radius and then its
  /// caps; or a box's x, y and z.
  std::vector<Stretch> conditions;
  /// The condition on the radius, for a solid that has one.
  std::optional<Quadratic> radial;
  /// Where all conditions hold.
  Stretch on_line;
};

/// For the line origin + t·way. `way` may be zero.
Passage passage_through(const Solid& solid, const Vector& origin, const Vector& way);

/// In this order, a union gives the greatest of its parts' and an intersection the least.
enum class Location { outside, surface, inside };

Location locate(const Solid& solid, const Vector& point);

// Solids in a problem file.

inline Type triple() { return type::vector(3, 3); }

struct RoundKeys : KeySet {
  Key center = required("center", triple(), "Its centre.");
  Key radius = required("radius", type::number().at_least(0), "Its radius.");
};

/// An object has one of these. Derive from it to allow more shapes.
struct SolidKeys : KeySet {
  SolidKeys();

  Key cylinder;
  Key sphere;
  Key box;
};

/// Fails unless `object` has exactly one of the SolidKeys.
Solid read_solid(Node object);

/// What `read_solid` reads, for a generator.
Record file_of(const Solid& solid);

// Solids in words and in figures.

/// "a solid sphere with centre p = …".
Text described(const Solid& solid);

/// A name for each of a Passage's conditions.
std::vector<const char*> condition_names(const Solid& solid);

/// "1 ≤ t ≤ 2", "t = 1", "no t".
Text inequality(const Stretch& stretch);
/// With decimals too where its ends are hard to compare.
Text with_decimals(const Stretch& stretch);

/// A box is never filled.
void add_solid(Drawing& drawing, const View& view, const Solid& solid, Pen pen);

}  // namespace showwork::solids
