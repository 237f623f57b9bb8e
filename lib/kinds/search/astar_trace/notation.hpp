#pragma once

#include "kinds/search/astar_trace/kind.hpp"

// A trace as students write it, in the course's form and in the textbooks'. These throw Misreading.

namespace showwork::astar_trace {

/// Lines or a table. It also implies `order`, `d` and, if it has the priorities, `f`.
Reading read_trace(const Instance& instance, Reader& in);

/// Each node's parent, from edges that all lead away from the start: `s -> a, a -> b`.
Reading read_tree_edges(const Instance& instance, Reader& in);

}  // namespace showwork::astar_trace
