#pragma once

#include "output/figure/drawing.hpp"

namespace showwork {

/// An edge, by the numbers of its two nodes.
using NodePair = std::pair<std::size_t, std::size_t>;

/// A place for each node of a graph of up to a few dozen, chosen so that straight edges are of like
/// length, seldom cross and keep clear of other nodes. It lies wide rather than tall, with node 0
/// to the left. Loops, repeats and directions make no difference, and every run gives the same.
Spots lay_out_graph(std::size_t node_count, std::span<const NodePair> edges);

}  // namespace showwork
