#include "kinds/search/graph_facts/kind.hpp"
#include "kinds/shared/answers/list_rules.hpp"

namespace showwork::graph_facts {
namespace {

enum class Chain { path, cycle };

/// The nodes that a list of edges leads through. Those of a cycle may be listed in any order.
std::optional<List> read_chain_of_edges(Reader& in, bool directed, Chain sort) {
  const Reading edges = read_value(in, shape_of<std::vector<Ends>>());
  if (!edges || edges->list().empty()) return std::nullopt;
  for (std::size_t first = 0; first < (directed ? 1U : 2U); ++first) {
    List left = edges->list();
    List chain{left[0][first]};
    const auto goes_on = [&](const Value& edge) {
      return edge[0] == chain.back() || (!directed && edge[1] == chain.back());
    };
    for (auto next = left.begin(); next != left.end() && goes_on(*next);) {
      spend(left.size());
      chain.push_back((*next)[(*next)[0] == chain.back() ? 1 : 0]);
      left.erase(next);
      next = sort == Chain::cycle ? std::ranges::find_if(left, goes_on) : left.begin();
    }
    const bool closes = chain.front() == chain.back();
    const bool is_simple =
        sorted_distinct(mapped(chain, &Value::text)).size() == chain.size() - (closes ? 1 : 0);
    if (left.empty() && is_simple && closes == (sort == Chain::cycle)) return chain;
  }
  return std::nullopt;
}

/// `a -> b -> d: 20`, `abd (20)`, `a, b, d, cost 20`.
Reading read_priced_path(Reader& in, bool directed) {
  Reader path = in.up_to("\n ;");
  path.is_item = true;
  Reading nodes = read_shortest(directed, path);
  if (!nodes) return std::nullopt;
  in.move_to(path.position());
  const auto read_cost = [](Reader& cost) {
    cost.skip_any(": = , -> with a of total cost costs length weight is");
    if (cost.follows(":")) cost.take("\n");
    if (cost.peek().spaced && cost.peek(1).spaced) cost.take("-");
    return read_number(cost);
  };
  auto cost = in.in_brackets(read_cost);
  if (!cost && (in.peek().spaced || !in.at("- ->"))) cost = read_cost(in);
  if (!cost) return in.needs("the path's cost");
  return Record{{"path", *std::move(nodes)}, {"cost", *cost}};
}

}  // namespace

Reading read_cycle(bool directed, Reader& in) {
  const auto nodes = in.attempt(read_chain_of_edges, directed, Chain::cycle);
  return nodes ? Reading(*nodes) : read_value(in, path_shape());
}

/// By its nodes, or by its edges in either direction.
Reading read_shortest(bool directed, Reader& in) {
  Reader by_edges = in;
  const auto chain = read_chain_of_edges(by_edges, directed, Chain::path);
  Reading nodes = read_value(in, path_shape());
  if (!chain || (nodes && in.position() >= by_edges.position())) return nodes;
  in = by_edges;
  return *chain;
}

Reading read_paths(bool directed, Reader& in) {
  return read_each_by(in, [&](Reader& row) { return read_priced_path(row, directed); });
}

}  // namespace showwork::graph_facts
