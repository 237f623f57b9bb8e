#include <algorithm>

#include "kinds/framework/legacy.hpp"
#include "kinds/search/graph_facts/kind.hpp"
#include "output/solution/abridging.hpp"

namespace showwork::graph_facts {
namespace {

bool has_parallel_edges(const Graph& graph) {
  for (const NodeId u : graph.nodes()) {
    const auto arcs = graph.arcs(u);
    if (std::ranges::adjacent_find(arcs, {}, &Graph::Arc::to) != arcs.end()) return true;
  }
  return false;
}

/// Edges and their costs, several to a row.
Table edge_table(const Instance& instance) {
  const auto& edges = instance.graph.edges().items();
  const bool is_narrow =
      std::ranges::all_of(instance.names,
                          [](const std::string& text) { return text.size() <= 3; }) &&
      std::ranges::all_of(edges, [](const Graph::Edge& edge) { return edge.weight.is_rational(); });
  const std::size_t columns = is_narrow ? std::min<std::size_t>(3, (edges.size() + 3) / 4) : 1;
  const std::size_t rows = (edges.size() + columns - 1) / columns;
  Table::Row header;
  for (std::size_t i = 0; i < columns; ++i) header.insert(header.end(), {"Edge", "Cost"});
  return tabulate(std::move(header), rows, [&](std::size_t row) {
    Table::Row cells;
    for (std::size_t i = row; i < edges.size(); i += rows) {
      cells.emplace_back(edge_text(instance, edges[i]));
      cells.emplace_back(with_decimal(edges[i].weight));
    }
    return cells;
  });
}

std::vector<Demand> demands_of(const Instance& instance) {
  const bool directed = instance.graph.directed();
  const Text cycle =
      compose("A cycle {}uses no edge twice.", directed ? "follows the arrows and " : "");
  std::vector<Demand> demands{
      {"nodes", "Write down the set of nodes."},
      {"edges", "Write down the set of edges."},
      {"cheapest", "Which edge costs least? Give all that tie."},
      {"dearest", "Which edge costs most? Give all that tie."},
      {"connected", compose("Is the graph connected: is it in one piece{}?",
                            directed ? ", when directions are ignored" : "")},
      {"strongly_connected", "Is it strongly connected: does every node reach every other?"},
      {"cyclic", "Is it cyclic? " + cycle},
      {"cycle", "Give the nodes of a cycle in order, or say that there is none. " + cycle},
      {"tree", compose("Is it a tree: connected and without a cycle{}?",
                       directed ? " when directions are ignored, and with a root that reaches "
                                  "every node"
                                : "")},
  };
  if (!instance.start.valid()) return demands;
  const Text start = instance.name_of(instance.start);
  demands.push_back({"reachable", compose("Which nodes does {} reach?", start)});
  if (!instance.goal.valid()) return demands;
  const Text trip = compose("from {} to {}", start, instance.name_of(instance.goal));
  demands.push_back(
      {"paths", compose("List every path {} that repeats no node, with its cost.", trip)});
  demands.push_back({"path_count", compose("How many paths {} repeat no node?", trip)});
  demands.push_back({"shortest", compose("Give a path {} of least cost, if there is one.", trip)});
  return demands;
}

}  // namespace

void state_graph(const Instance& instance, Steps& steps) {
  const Graph& graph = instance.graph;
  const auto& names = instance.names.items();
  const auto to_text = [](const std::string& text) { return name(text); };
  steps.say("This {} graph has {} ({}) and {}.{}", graph.directed() ? "directed" : "undirected",
            amount(names.size(), "node"),
            joined(names.size() <= showwork::limits::working_rows ? each(names, to_text)
                                                                  : abridged(names, to_text)),
            amount(graph.edges().size(), "edge"),
            has_parallel_edges(graph) ? " Edges with the same ends are different edges, and make "
                                        "different paths."
                                      : "");
  if (!graph.edges().empty()) steps.add(edge_table(instance));
}

Question question(const Instance& instance, const Asked& asked) {
  Question result{.task = task_of(asked, demands_of(instance)), .figure = graph_figure(instance)};
  state_graph(instance, result.data);
  result.room = static_cast<int>(asked.size()) + (is_asked(asked, "paths") ? 8 : 2);
  return result;
}

}  // namespace showwork::graph_facts
