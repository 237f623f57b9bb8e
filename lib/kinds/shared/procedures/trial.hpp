#pragma once

#include "kinds/shared/procedures/cases.hpp"

namespace showwork::procedures {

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

}  // namespace showwork::procedures
