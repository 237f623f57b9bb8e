#pragma once

#include <vector>

#include "kinds/search/astar_trace/instance.hpp"
#include "output/solution/text.hpp"

// The phrases that the parts of the working share.

namespace showwork::astar_trace {

inline Text node_name(const Instance& instance, NodeId u) { return name(instance.map.names[u]); }

/// "s → a → t". The middle of a very long path is left out.
Text path_text(const Instance& instance, const std::vector<NodeId>& path);

/// "a ↔ b", for each.
std::vector<Text> teleport_texts(const Instance& instance);

/// "A* search", "Dijkstra's algorithm", "best-first search".
Text algorithm_name(Algorithm algorithm);
/// The same, to begin a sentence.
Text algorithm_title(Algorithm algorithm);

/// "Manhattan distance to t".
Text heuristic_text(const Instance& instance);

/// "f(u) = d[u] + h(u)".
Text priority_text(Algorithm algorithm);

/// "ties go to the lower h".
Text tie_rule_text(Ties ties);

}  // namespace showwork::astar_trace
