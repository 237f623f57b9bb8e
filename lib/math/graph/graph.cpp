#include "math/graph/graph.hpp"

#include "core/base/names.hpp"

namespace showwork {

Graph::Graph(std::size_t node_count, std::vector<Edge> edges, Direction direction)
    : edges_(std::move(edges)), direction_(direction), first_arc_(node_count + 1) {
  const auto for_each_arc = [&](auto visit) {
    for (const EdgeId id : edges_.indices()) {
      const Edge& edge = edges_[id];
      visit(edge.from, Arc{edge.to, id});
      if (!directed() && edge.from != edge.to) visit(edge.to, Arc{edge.from, id});
    }
  };
  // A counting sort: each node's slot starts at the end of its arcs and is walked to their start.
  for_each_arc([&](NodeId from, Arc) { ++first_arc_[from.value()]; });
  std::partial_sum(first_arc_.begin(), first_arc_.end(), first_arc_.begin());
  arcs_.resize(first_arc_.back());
  for_each_arc([&](NodeId from, Arc arc) { arcs_[--first_arc_[from.value()]] = arc; });

  const auto before = [&](Arc a, Arc b) {
    return a.to != b.to ? a.to < b.to : weight(a) < weight(b);
  };
  for (std::size_t node = 0; node < node_count; ++node) {
    std::sort(arcs_.begin() + first_arc_[node], arcs_.begin() + first_arc_[node + 1], before);
  }
}

const Number* Graph::weight(NodeId from, NodeId to) const {
  const auto out = arcs(from);
  const auto arc = std::ranges::lower_bound(out, to, {}, &Arc::to);
  return arc != out.end() && arc->to == to ? &weight(*arc) : nullptr;
}

Graph Graph::reversed() const {
  std::vector<Edge> turned = edges_.items();
  for (Edge& edge : turned) std::swap(edge.from, edge.to);
  return {nodes().size(), std::move(turned), direction_};
}

NodeId NamedGraph::find(std::string_view name) const {
  const auto found = std::ranges::lower_bound(names.items(), name, alphabetically_before);
  return found != names.end() && *found == name ? NodeId(found - names.begin()) : NodeId();
}

std::vector<std::string> NamedGraph::names_of(const std::vector<NodeId>& nodes) const {
  return mapped(nodes, [&](NodeId u) { return names[u]; });
}

}  // namespace showwork
