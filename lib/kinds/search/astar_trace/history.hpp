#pragma once

#include <optional>
#include <vector>

#include "kinds/search/astar_trace/trace.hpp"
#include "output/figure/drawing.hpp"

namespace showwork::astar_trace {

/// A run of frames in which nothing changes for a node.
struct Spell {
  Frames frames;
  /// None until it is discovered.
  std::optional<Number> d;
  NodeId parent;
  bool finished = false;
};

/// A search as a figure shows it. Frame k is the state after stage k.
struct History {
  NodeMap<std::vector<Spell>> spells;
  /// The node of each stage; empty if the search has too many to step through, in which case each
  /// node has only its last spell.
  std::vector<NodeId> taken;
  std::vector<NodeId> path;
  Frames path_frames;
};

/// The trace must be recorded in full.
History history_of(const Instance& instance, const Trace& trace);

}  // namespace showwork::astar_trace
