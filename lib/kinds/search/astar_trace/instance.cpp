#include "kinds/search/astar_trace/instance.hpp"

namespace showwork::astar_trace {

SearchRules Instance::rules_for(Algorithm chosen) const {
  switch (ties) {
    case Ties::lower_h: return {chosen, TieRule::lower_h, reopen};
    case Ties::first_discovered: return {chosen, TieRule::first_discovered, reopen};
    default: return {chosen, TieRule::lower_id, reopen};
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
