#include "kinds/search/astar_trace/instance.hpp"

namespace showwork::astar_trace {

SearchRules Instance::rules() const {
  switch (ties) {
    case Ties::lower_h: return {algorithm, TieRule::lower_h, reopen};
    case Ties::first_discovered: return {algorithm, TieRule::first_discovered, reopen};
    default: return {algorithm, TieRule::lower_id, reopen};
  }
}

std::vector<NodeId> Instance::columns() const {
  std::vector<NodeId> nodes{start};
  for (const NodeId u : graph().nodes()) {
    if (u != start && u != goal) nodes.push_back(u);
  }
  if (goal.valid() && goal != start) nodes.push_back(goal);
  return nodes;
}

}  // namespace showwork::astar_trace
