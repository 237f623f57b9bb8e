#pragma once

#include "kinds/framework/toolkit.hpp"
#include "kinds/shared/solids/solids.hpp"

namespace showwork::csg {

using solids::Location;
using solids::Solid;

enum class Operation { solid, union_of, intersection, difference };

struct Tree {
  Operation operation = Operation::solid;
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
using Intervals = ByName<std::optional<Interval>>;

struct Answers {
  Answer<std::vector<bool>, "inside"> inside;
  Answer<Intervals, "intervals"> intervals;
  Answer<std::vector<Interval>, "spans"> spans;
  Answer<std::optional<Number>, "first_hit"> first_hit;
  std::vector<Warning> warnings;
};

/// Where a point is in each solid.
std::vector<Location> locations_of(const Instance& instance, const Vector& point);
bool holds(const Tree& tree, const std::vector<Location>& locations);

/// The same as an Interval, but its ends compare exactly.
using Span = std::array<NestedRoot, 2>;
/// Ascending, apart, and each of some length.
using Spans = std::vector<Span>;

/// For each solid, the one span of the ray in it, or none.
std::vector<Spans> spans_of_solids(const Instance& instance);
/// `watch` sees each operation with its result, after those within it.
Spans spans_of(const Tree& tree, const std::vector<Spans>& leaves,
               const std::function<void(const Tree&, const Spans&)>& watch = nullptr);
std::vector<Interval> values_of(const Spans& spans);

Answers solve(const Instance& instance);
void explain(const Instance& instance, const Answers& answers, Steps& steps);
Question question(const Instance& instance, const Asked& asked);
void marking(const Instance& instance, Rubric& rubric);
void mistakes(const Instance& instance, Mistakes<Answers>& found);
Generator generator();
Declaration declare();

}  // namespace showwork::csg
