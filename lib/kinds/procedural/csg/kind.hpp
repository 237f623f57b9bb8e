#pragma once

#include "kinds/framework/toolkit.hpp"
#include "kinds/shared/solids/solids.hpp"

namespace showwork::csg {

using solids::Location;
using solids::Solid;

enum class Operation { union_of, intersection, difference };

/// A leaf has no parts.
struct Tree {
  Operation operation = Operation::union_of;
  /// For a leaf, its position among the solids.
  std::size_t solid = 0;
  /// A difference takes all the later ones from the first.
  std::vector<Tree> parts;
};

struct Ray {
  Vector origin;
  Vector direction;
};

struct Instance {
  /// In alphabetical order.
  ByName<Solid> solids;
  Tree tree;
  std::optional<std::vector<Vector>> points;
  std::optional<Ray> ray;
};

/// The values of t from one to the other.
using Interval = std::array<Number, 2>;
using Intervals = std::vector<Interval>;
using Hit = Named<std::optional<Interval>>;
using BySolid = std::vector<Hit>;

struct Answers {
  Answer<std::vector<bool>, "inside"> inside;
  Answer<BySolid, "intervals"> intervals;
  Answer<Intervals, "spans"> spans;
  Answer<std::optional<Number>, "first_hit"> first_hit;
  std::vector<Warning> warnings;
};

/// Where a point is in each solid.
std::vector<Location> locations_of(const Instance& instance, const Vector& point);
bool holds(const Tree& tree, const std::vector<Location>& locations);

/// Ascending, apart, and each of some length. Unlike those of Intervals, their ends compare
/// exactly.
using Spans = std::vector<std::array<NestedRoot, 2>>;

enum class Reach { ray, whole_line };

/// For each solid, the one span of the ray in it, or none.
std::vector<Spans> spans_of_solids(const Instance& instance, Reach reach = Reach::ray);
BySolid by_solid(const Instance& instance, const std::vector<Spans>& leaves);
/// `watch` sees each operation with its result, after those within it.
Spans spans_of(const Tree& tree, const std::vector<Spans>& leaves,
               const Callback<void(const Tree&, const Spans&)>& watch = {});
Intervals values_of(const Spans& spans);

Answers solve(const Instance& instance);
void explain(const Instance& instance, const Answers& answers, Steps& steps);
Question question(const Instance& instance, const Asked& asked);
void marking(const Instance& instance, Rubric& rubric);
void mistakes(const Instance& instance, Mistakes<Answers>& found);
Generator generator();
Declaration declare();

}  // namespace showwork::csg
