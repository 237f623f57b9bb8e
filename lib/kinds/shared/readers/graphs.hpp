#pragma once

#include "core/spec/keys.hpp"
#include "math/graph/graph.hpp"

namespace showwork {

/// What happens to an edge that has no weight, where the nodes have no coordinates.
enum class Unweighted { refused, costs_one };

struct GraphFileKeys : KeySet {
  Key file = required("file", type::text(),
                      "A .csv file with an edge list or a labelled adjacency matrix, or a Graphviz "
                      ".dot or .gv file. Its path is relative to the problem file.");
};

/// The keys that give a graph. A kind's own keys derive from these.
struct GraphKeys : KeySet {
  explicit GraphKeys(Unweighted unweighted = Unweighted::refused);

  Key edges;
  Key graph = optional("graph", type::object(declared<GraphFileKeys>()),
                       "A graph in a file of its own, instead of `edges`.");
  Key nodes = optional(
      "nodes",
      type::either({type::list(type::name()),
                    type::map(type::tuple({type::number(), type::number()}).shown_as("[x, y]"))}),
      "The nodes, with or without coordinates. If they are given, edges may use only these nodes.");
  Key directed = defaulted("directed", type::truth(), "false", "Whether edges run one way only.");
};

/// Reads the GraphKeys. Unless `nodes` is given, `further_names` are nodes too.
NamedGraph read_graph(Node problem, const std::vector<Node>& further_names = {},
                      Unweighted unweighted = Unweighted::refused);

/// Fails if no node has that name.
NodeId read_node(Node name, const NamedGraph& graph);

}  // namespace showwork
