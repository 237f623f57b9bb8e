#include "kinds/search/astar_trace/wording.hpp"

namespace showwork::astar_trace {
namespace {

Text unscaled_heuristic_text(const Instance& instance) {
  if (instance.heuristic == Heuristic::zero) return "0";
  if (instance.heuristic == Heuristic::table) return "the given values";
  const Text goal = node_name(instance, instance.goal);
  switch (instance.heuristic) {
    case Heuristic::manhattan: return compose("Manhattan distance to {}", goal);
    case Heuristic::chebyshev: return compose("Chebyshev distance to {}", goal);
    case Heuristic::octile: return compose("octile distance to {}", goal);
    case Heuristic::euclidean: return compose("straight-line distance to {}", goal);
    default: return compose("teleport-aware distance to {}", goal);
  }
}

}  // namespace

Text path_text(const Instance& instance, const std::vector<NodeId>& path) {
  constexpr std::size_t shown_at_each_end = 30;
  std::vector<Text> names;
  for (std::size_t i = 0; i < path.size(); ++i) {
    if (i < shown_at_each_end || path.size() - i <= shown_at_each_end) {
      names.push_back(node_name(instance, path[i]));
    } else if (i == shown_at_each_end) {
      names.emplace_back("…");
    }
  }
  return joined(std::move(names), " → ");
}

std::vector<Text> teleport_texts(const Instance& instance) {
  return each(instance.teleports, [&](const Teleport& ends) {
    return compose("${} ↔ {}$", node_name(instance, ends.a), node_name(instance, ends.b));
  });
}

Text algorithm_name(Algorithm algorithm) {
  return algorithm == Algorithm::best_first ? "best-first search" : algorithm_title(algorithm);
}

Text algorithm_title(Algorithm algorithm) {
  switch (algorithm) {
    case Algorithm::dijkstra: return "Dijkstra's algorithm";
    case Algorithm::best_first: return "Best-first search";
    default: return "A* search";
  }
}

Text heuristic_text(const Instance& instance) {
  Text text = unscaled_heuristic_text(instance);
  if (instance.heuristic == Heuristic::zero || instance.scale == 1) return text;
  return compose("${} ×$ {}", factor(instance.scale), text);
}

Text priority_text(Algorithm algorithm) {
  switch (algorithm) {
    case Algorithm::dijkstra: return "$f(u) = d[u]$";
    case Algorithm::best_first: return "$f(u) = h(u)$";
    default: return "$f(u) = d[u] + h(u)$";
  }
}

Text tie_rule_text(Ties ties) {
  switch (ties) {
    case Ties::lower_h: return "ties go to the lower $h$, and then alphabetically";
    case Ties::first_discovered:
      return "ties go to the node discovered first, and neighbours are visited alphabetically";
    case Ties::any: return "ties may go either way";
    default: return "ties go alphabetically";
  }
}

}  // namespace showwork::astar_trace
