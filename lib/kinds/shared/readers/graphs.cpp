#include "kinds/shared/readers/graphs.hpp"

#include <fmt/core.h>

#include "core/base/name_table.hpp"
#include "core/base/names.hpp"
#include "core/base/strings.hpp"

namespace showwork {
namespace {

[[noreturn]] void refuse_node(Node name, const std::vector<std::string>& known) {
  const std::string hint = did_you_mean(name.name(), known);
  name.fail(fmt::format("no node is named {}{}", in_quotes(name.name()),
                        hint.empty() ? "; correct the name, or add the node" : hint));
}

/// Numbers the nodes in the order that they are first seen.
class NodeTable {
 public:
  explicit NodeTable(std::optional<Node> listed) {
    if (!listed) return;
    for (const Node item : *listed) {
      const Node name = listed->is_list() ? item : item.key();
      if (const std::size_t count = names.size(); node(name).value() < count) {
        name.fail(fmt::format("{} is listed twice; keep one", in_quotes(name.name())));
      }
      if (listed->is_object()) positions.add({item[0].number(), item[1].number()});
    }
    closed_ = true;
  }

  NodeId node(Node name) {
    const std::size_t count = names.size();
    const NodeId id(names.add(name.name()));
    if (closed_ && names.size() > count) {
      refuse_node(name, {names.names().begin(), names.names().end() - 1});
    }
    return id;
  }

  NameTable names;
  NodeMap<RealPoint> positions;

 private:
  bool closed_ = false;
};

Graph::Edge read_edge(Node edge, NodeTable& table, Unweighted unweighted) {
  const NodeId from = table.node(edge[0]);
  const NodeId to = table.node(edge[1]);
  if (edge.size() > 2) return {from, to, edge[2].number()};
  if (table.positions.empty()) {
    if (unweighted == Unweighted::costs_one) return {from, to, 1};
    edge.fail(R"(this edge has no weight; add one, or give coordinates in "nodes")");
  }
  return {from, to, distance(table.positions[from], table.positions[to])};
}

}  // namespace

GraphKeys::GraphKeys(Unweighted unweighted)
    : edges(
          optional("edges",
                   type::list(type::tuple({type::name(), type::name(), type::number().at_least(0)})
                                  .with_at_least(2)
                                  .shown_as("[from, to, weight]")),
                   unweighted == Unweighted::refused
                       ? "The edges. A weight must be at least 0. If it is left out, it is the "
                         "distance between the coordinates of the two nodes."
                       : "The edges. A weight must be at least 0. If it is left out, it is the "
                         "distance between the two nodes, or 1 if they have no coordinates.")) {}

NamedGraph read_graph(Node problem, const std::vector<Node>& further_names, Unweighted unweighted) {
  const auto& keys = declared<GraphKeys>();
  NodeTable table(problem.find(keys.nodes));
  std::vector<Graph::Edge> edges;
  // Where weights matter, a file without edges is probably a mistake.
  const bool needs_edges = unweighted == Unweighted::refused || !problem.find(keys.nodes);
  if (needs_edges || problem.find(keys.edges)) {
    edges.reserve(problem[keys.edges].size());
    for (const Node edge : problem[keys.edges]) edges.push_back(read_edge(edge, table, unweighted));
  }
  for (const Node name : further_names) table.node(name);

  NodeMap<std::string> names;
  NodeMap<RealPoint> positions;
  std::vector<std::string> as_met = std::move(table.names).names();
  NodeMap<NodeId> renumbered(as_met.size());
  for (const std::size_t position : alphabetical_order(as_met)) {
    const NodeId old(position);
    renumbered[old] = names.add(std::move(as_met[position]));
    if (!table.positions.empty()) positions.add(std::move(table.positions[old]));
  }
  for (Graph::Edge& edge : edges) {
    edge.from = renumbered[edge.from];
    edge.to = renumbered[edge.to];
  }
  const auto direction =
      problem[keys.directed].truth() ? Graph::Direction::directed : Graph::Direction::undirected;
  return {Graph(names.size(), std::move(edges), direction), std::move(names), std::move(positions)};
}

NodeId read_node(Node name, const NamedGraph& graph) {
  const NodeId node = graph.find(name.name());
  if (!node.valid()) refuse_node(name, graph.names.items());
  return node;
}

}  // namespace showwork
