#include "math/graph/named_graph.hpp"

#include "core/base/names.hpp"

namespace showwork {

NodeId NamedGraph::find(std::string_view name) const {
  const auto found = std::ranges::lower_bound(names.items(), name, alphabetically_before);
  return found != names.end() && *found == name ? NodeId(found - names.begin()) : NodeId();
}

std::vector<std::string> NamedGraph::names_of(const std::vector<NodeId>& nodes) const {
  std::vector<std::string> result;
  result.reserve(nodes.size());
  for (const NodeId u : nodes) result.push_back(names[u]);
  return result;
}

}  // namespace showwork
