#pragma once

#include <deque>

#include "marking/procedures/run.hpp"

// How a procedure is tested, and how a test is shown. The right lists are worked out here, and not
// by the interpreter.
#include "output/solution/steps.hpp"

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

/// The usual faults, each known by what the procedure returns. Of two that fit, the first is named.
enum class Bug {
  assumes_triangles,
  one_incident,
  never_ends,
  never_starts,
  clockwise,
  backwards,
  pointed_inward,
  included_spokes,
  included_ends,
  included_obstacle_edges,
  repeated_item,
  missed_face,
  missed_item,
};

/// What testing a procedure shows.
struct Trial {
  /// The first test that it fails, with the settings of that run.
  struct Failure {
    const Case* test;
    Settings settings;
    bool has_ended = true;
  };

  std::optional<Failure> failure;
  std::optional<Bug> bug;
  /// Of the inputs whose right list is not empty: how many were tried, and on how many it is right
  /// for every `incident`.
  std::size_t inputs = 0;
  std::size_t right_inputs = 0;
  /// On Suite::before_growth and Suite::after_growth.
  std::size_t steps_before = 0;
  std::size_t steps_after = 0;

  bool scans() const { return steps_after > steps_before; }
  /// From 0 to 1.
  Rational credit() const;
};

/// Throws Unclear if a person must decide.
Trial try_out(const Program& program, Task task);

/// `⟨(P, Q), (Q, R)⟩`, cut short if it is long.
Text list_text(const Data& list, const Dcel& mesh);

/// A run with its trace, as a report or a key shows it. Its Case must outlive it.
struct ShownRun {
  const Case& test;
  Run run;
  /// The positions of the rows to show. Each is a frame of the figure.
  std::vector<std::size_t> rows;
  /// Whether the last of them adds the first wrong item.
  bool ends_wrongly = false;

  /// "`v` is P, and `v.incident` is (P, Q)".
  Text input() const;
  Table table(const Program& program) const;
  /// The input, and the result as numbered arrows. Nothing if the mesh is too large to draw.
  std::optional<Figure> figure(bool shows_right) const;
};

}  // namespace showwork::procedures
