#pragma once

#include "kinds/framework/toolkit.hpp"

namespace showwork::ear_clip {

struct Instance {
  /// As it was written. Its rings do not touch.
  Polygon polygon;
  /// The vertices of the outline, and then those of each hole.
  std::vector<Point> vertices;
  /// What each is called in the working.
  std::vector<std::string> labels;
  /// Names that begin with a digit are not used, because a number in an answer is an index.
  bool has_numeric_names = false;

  bool has_holes() const { return !polygon.holes.empty(); }
  /// Each bridge adds two corners, and each cut takes one away until three are left.
  std::size_t cut_count() const { return vertices.size() + 2 * polygon.holes.size() - 3; }
};

/// Two vertices, the lower index first.
using Chord = std::array<std::size_t, 2>;
/// Three vertices, in ascending order.
using Triangle = std::array<std::size_t, 3>;

struct Answers {
  Answer<std::vector<Chord>, "bridges"> bridges;
  Answer<std::vector<std::size_t>, "ears"> ears;
  Answer<std::vector<Chord>, "cuts"> cuts;
  Answer<std::vector<Triangle>, "triangles"> triangles;
  std::vector<Warning> warnings;
};

/// With the vertices called v0, v1, and so on.
Instance instance_of(Polygon polygon);

Answers solve(const Instance& instance);
Answers solve_and_explain(const Instance& instance, Steps& steps);
Question question(const Instance& instance, const Asked& asked);
void marking(const Instance& instance, Rubric& rubric);
void mistakes(const Instance& instance, Mistakes<Answers>& found);
Generator generator();
Declaration declare();

}  // namespace showwork::ear_clip
