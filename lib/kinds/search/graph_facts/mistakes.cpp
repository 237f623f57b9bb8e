#include <algorithm>

#include "kinds/search/graph_facts/kind.hpp"

namespace showwork::graph_facts {
namespace {

/// A method whose answers to these parts are worked out when one is first wanted.
Method lazily(std::vector<std::string_view> parts, std::function<std::vector<Record>()> work) {
  return [parts = std::move(parts), method = giving_lazily(std::move(work))](std::string_view part,
                                                                             const Record& given) {
    return std::ranges::count(parts, part) > 0 ? method(part, given) : std::vector<Value>();
  };
}

std::vector<Record> both_ways(const Instance& instance) {
  const Graph graph = undirected(instance.graph);
  std::vector<Record> found{answers_from(instance, graph, facts_of(graph))};
  if (!instance.goal.valid()) return found;
  try {
    found.push_back(answers_from(instance, simple_paths(graph, instance.start, instance.goal)));
  } catch (const Error&) {
    return found;  // No student has listed so many paths.
  }
  return found;
}

std::vector<Record> by_fewest_edges(const Instance& instance) {
  const std::vector<Walk> paths = simple_paths(instance.graph, instance.start, instance.goal);
  std::vector<Record> found;
  if (paths.empty()) return found;
  const auto steps = [](const Walk& path) { return path.edges.size(); };
  const std::size_t fewest = steps(std::ranges::min(paths, {}, steps));
  for (const Walk& path : paths) {
    if (steps(path) == fewest) found.push_back({{"shortest", names_of(instance, path.nodes)}});
  }
  return found;
}

}  // namespace

std::vector<Mistake> mistakes(const Instance& instance) {
  const Facts facts = facts_of(instance.graph);
  std::vector<Mistake> found{
      {"acyclic-as-tree",
       "To have no cycle is not all that a tree needs. It is in one piece, and if it is directed, "
       "no node has two parents.",
       giving({Record{{"tree", !facts.cycle}}})}};
  if (instance.graph.directed()) {
    found.push_back({"ignored-directions",
                     "Edges were followed against their arrows. Each runs one way only.",
                     lazily({"strongly_connected", "cyclic", "cycle", "reachable", "paths",
                             "path_count", "shortest"},
                            [&instance] { return both_ways(instance); })});
    found.push_back({"connected-as-strong",
                     "Directions make no difference to whether a graph is connected. They count "
                     "only for whether it is strongly connected.",
                     giving({Record{{"connected", !facts.cut_off}}})});
  } else if (!instance.graph.edges().empty()) {
    found.push_back({"there-and-back", "To go along an edge and back along it is not a cycle.",
                     giving({Record{{"cyclic", true}}})});
  }
  if (instance.goal.valid()) {
    found.push_back({"fewest-edges",
                     "This path has the fewest edges. The shortest is the one that costs least.",
                     lazily({"shortest"}, [&instance] { return by_fewest_edges(instance); })});
  }
  return found;
}

}  // namespace showwork::graph_facts
