#pragma once

#include <deque>

#include "marking/procedures/run.hpp"

// What a procedure is tested on. The right lists are worked out here, and not by the interpreter.

namespace showwork::procedures {

enum class Goal { link, neighbors, crossings, spokes };

struct Task {
  Goal goal;
  /// Whether the given vertex, or an end of the given edge, may be on the boundary.
  bool has_boundary = false;
};

/// What the question calls the inputs.
std::span<const std::string_view> given_names(Goal goal);

/// One input, with its right list. Its mesh must outlive it.
struct Case {
  Goal goal;
  Input input;
  Data right;
  /// For Goal::crossings.
  Segment segment;

  const Dcel& mesh() const { return *input.mesh; }
};

Case link_case(const Dcel& mesh, Vertex v);
Case neighbors_case(const Dcel& mesh, HalfEdge e);
/// `e` has an obstacle on its left.
Case spokes_case(const Dcel& mesh, HalfEdge e);
/// Nothing unless each end is inside a face, and the segment's line meets no vertex.
std::optional<Case> crossings_case(const Dcel& mesh, const Segment& segment);
/// The same, if the faces of its ends are known.
std::optional<Case> crossings_case(const Dcel& mesh, const Segment& segment, Face fa, Face fb);

/// How far a list agrees with a right one.
struct Agreement {
  /// The items before its first wrong one.
  std::size_t items = 0;
  bool is_right = false;
};

Agreement compare(const Data& list, const Case& test);

struct Suite {
  std::deque<Dcel> meshes;
  /// Those on smaller meshes come first.
  std::vector<Case> cases;
  /// One that is easy to follow, for a question or a key.
  Case example;
  /// One input on two meshes, which differ only far from it.
  Case before_growth;
  Case after_growth;
};

/// It is made once, and lives for ever.
const Suite& suite_for(Task task);

}  // namespace showwork::procedures
