#pragma once

#include "output/figure/drawing.hpp"
#include "output/figure/graph_layout.hpp"

namespace showwork {

/// Where a graph's nodes and edges are drawn. It is in points, so its Drawing's `largest_unit`
/// is 1.
struct Chart {
  /// Where there is room for the names of the nodes.
  enum class Names { inside, beside, none };

  Names names = Names::inside;
  /// Whether the nodes are at their own coordinates.
  bool to_scale = false;
  Spots places;
  /// One for each edge; see `label_course`.
  std::vector<Spots> courses;
};

/// Whether there is room to write every name and weight.
bool has_room_for_labels(std::size_t nodes, std::size_t edges);

/// The nodes are at their `coordinates`, if they have any that are far enough apart, and otherwise
/// `leftmost` is on the left. A graph without room for labels must have coordinates.
Chart chart_of(std::span<const std::string> names, const std::vector<NodePair>& edges,
               Spots coordinates = {}, std::size_t leftmost = 0);

}  // namespace showwork
