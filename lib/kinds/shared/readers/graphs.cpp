#include "kinds/shared/readers/graphs.hpp"

#include <unordered_map>

#include "core/base/names.hpp"
#include "math/graph/graph_files.hpp"

namespace showwork {
namespace {

Type weighted_edge() {
  const Type parts = type::tuple({type::name(), type::name(), type::number().at_least(0)});
  return parts.with_at_least(2).shown_as("[from, to, weight]");
}

/// `Where` is a Node or a Place.
template <class Where>
[[noreturn]] void refuse_node(const Where& where, const std::string& name,
                              const std::vector<std::string>& known) {
  const std::string hint = did_you_mean(name, known);
  where.fail("no node is named {}{}", in_quotes(name),
             hint.empty() ? "; correct the name, or add the node" : hint);
}

/// Numbers the nodes in the order that they are first seen, and gathers the edges.
class GraphBuilder {
 public:
  GraphBuilder(std::optional<Node> listed, Unweighted unweighted) : unweighted_(unweighted) {
    if (!listed) return;
    for (const Node item : *listed) {
      const Node name = listed->is_list() ? item : item.key();
      if (const std::size_t count = names_.size(); names_.add(name.name()) < count) {
        name.fail("{} is listed twice; keep one", in_quotes(name.name()));
      }
      if (listed->is_object()) positions_.add({item[0].number(), item[1].number()});
    }
    listed_ = names_.names();
  }

  bool has_listed_nodes() const { return listed_.has_value(); }

  template <class Where>
  NodeId node(const Where& where, const std::string& name) {
    const NodeId id(names_.add(name));
    if (listed_ && id.value() >= listed_->size()) refuse_node(where, name, *listed_);
    return id;
  }

  template <class Where>
  void add_edge(const Where& where, NodeId from, NodeId to, std::optional<Number> weight) {
    if (!weight && !positions_.empty()) weight = distance(positions_[from], positions_[to]);
    if (!weight && unweighted_ == Unweighted::refused) {
      where.fail(R"(this edge has no weight; add one, or give coordinates in "nodes")");
    }
    edges_.push_back({from, to, std::move(weight).value_or(1)});
  }

  NamedGraph build(bool directed) && {
    NodeMap<std::string> names;
    NodeMap<RealPoint> positions;
    std::vector<std::string> as_met = std::move(names_).names();
    NodeMap<NodeId> renumbered(as_met.size());
    for (const std::size_t position : alphabetical_order(as_met)) {
      const NodeId old(position);
      renumbered[old] = names.add(std::move(as_met[position]));
      if (!positions_.empty()) positions.add(std::move(positions_[old]));
    }
    for (Graph::Edge& edge : edges_) {
      edge.from = renumbered[edge.from];
      edge.to = renumbered[edge.to];
    }
    const auto direction = directed ? Graph::Direction::directed : Graph::Direction::undirected;
    return {Graph(names.size(), std::move(edges_), direction), std::move(names),
            std::move(positions)};
  }

 private:
  Unweighted unweighted_;
  NameTable names_;
  /// If the nodes are listed, there may be no others.
  std::optional<std::vector<std::string>> listed_;
  NodeMap<RealPoint> positions_;
  std::vector<Graph::Edge> edges_;
};

void add_edges(Node edges, GraphBuilder& builder) {
  ErrorList errors;
  for (const Node edge : edges) {
    errors.attempt([&] {
      const NodeId from = builder.node(edge[0], edge[0].name());
      const NodeId to = builder.node(edge[1], edge[1].name());
      builder.add_edge(edge, from, to,
                       edge.size() > 2 ? std::optional(edge[2].number()) : std::nullopt);
    });
  }
  errors.raise();
}

/// With no letter case, no final full stop, and none of an East Asian keyboard's wide letters.
std::string bare_spelling(std::string_view name) {
  constexpr char32_t wide_offset = U'Ａ' - U'A';
  if (name.ends_with('.')) name.remove_suffix(1);
  std::string narrow;
  while (!name.empty()) {
    const char32_t c = take_character(name);
    append_character(narrow, c >= U'！' && c <= U'～' ? c - wide_offset : c);
  }
  return fold_case(narrow);
}

/// In a spreadsheet, "Ash", "ASH" and "Ash." are more likely to be one node than three.
void check_spellings(const GraphListing& listing, const Source& file) {
  std::unordered_map<std::string, std::string_view> spellings;
  for (const GraphListing::Edge& edge : listing.edges) {
    for (const GraphListing::Name* name : {&edge.from, &edge.to}) {
      if (name->text.size() == 1) continue;
      const std::string_view first =
          spellings.try_emplace(bare_spelling(name->text), name->text).first->second;
      if (first == name->text) continue;
      file.fail(
          name->offset,
          R"({} is almost {}; spell them alike, or list both in "nodes" if they are different nodes)",
          in_quotes(name->text), in_quotes(first));
    }
  }
}

/// Returns whether the graph is directed.
bool add_file(Node file, std::optional<Node> direction, GraphBuilder& builder) {
  const std::string name = fold_case(file.text());
  const bool is_dot = name.ends_with(".dot") || name.ends_with(".gv");
  const bool is_table = name.ends_with(".csv") || name.ends_with(".tsv") || name.ends_with(".txt");
  file.require(
      is_dot || is_table,
      "a graph file's name must end in .csv, .tsv, .txt, .dot or .gv; save it as one of those");
  const auto source = std::make_shared<Source>(file.data_file());
  const auto stated = direction ? std::optional(direction->truth()) : std::nullopt;
  const GraphListing listing = is_dot ? read_dot_graph(*source) : read_csv_graph(*source, stated);
  if (stated && listing.directed && stated != listing.directed) {
    direction->fail("the file says that the graph is {}directed; remove this key",
                    *stated ? "un" : "");
  }

  if (!builder.has_listed_nodes()) check_spellings(listing, *source);

  const auto node = [&](const GraphListing::Name& one) {
    return builder.node(Place{source, one.offset}, one.text);
  };
  ErrorList errors;
  for (const auto& one : listing.nodes) errors.attempt([&] { node(one); });
  errors.raise();
  for (const GraphListing::Edge& edge : listing.edges) {
    errors.attempt([&] {
      const NodeId from = node(edge.from);
      builder.add_edge(Place{source, edge.from.offset}, from, node(edge.to), edge.weight);
    });
  }
  errors.raise();
  return listing.directed.value_or(stated.value_or(false));
}

}  // namespace

GraphKeys::GraphKeys(Unweighted unweighted)
    : edges(optional("edges", type::list(weighted_edge()),
                     unweighted == Unweighted::refused
                         ? "The edges. A weight must be at least 0. If it is left out, it is the "
                           "distance between the coordinates of the two nodes."
                         : "The edges. A weight must be at least 0. If it is left out, it is the "
                           "distance between the two nodes, or 1 if they have no coordinates.")) {}

NamedGraph read_graph(Node problem, const std::vector<Node>& further_names, Unweighted unweighted) {
  const auto& keys = declared<GraphKeys>();
  GraphBuilder builder(problem.find(keys.nodes), unweighted);
  bool directed = problem[keys.directed].truth();
  // Where weights matter, a file without edges is probably a mistake.
  const bool needs_edges = unweighted == Unweighted::refused || !problem.find(keys.nodes);
  if (const auto graph = problem.find(keys.graph)) {
    only_one(problem, {keys.graph, keys.edges});
    directed =
        add_file((*graph)[declared<GraphFileKeys>().file], problem.find(keys.directed), builder);
  } else if (needs_edges || problem.find(keys.edges)) {
    add_edges(problem[keys.edges], builder);
  }
  for (const Node name : further_names) builder.node(name, name.name());
  return std::move(builder).build(directed);
}

NodeId read_node(Node name, const NamedGraph& graph) {
  const NodeId node = graph.find(name.name());
  if (!node.valid()) refuse_node(name, name.name(), graph.names.items());
  return node;
}

}  // namespace showwork
