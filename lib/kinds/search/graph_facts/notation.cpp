#include "kinds/search/graph_facts/kind.hpp"

namespace showwork::graph_facts {
namespace {

/// Both ends of each edge of a list of edges; or none.
List read_ends(Reader& in) {
  const Reading listed = read_value(in, shape_of<std::vector<Ends>>());
  return listed ? Items{listed->list()}.flat() : List();
}

enum class Chain { path, cycle };

/// The nodes visited, if `ends` holds the two ends of each edge of such a chain, in order.
std::optional<List> chained(const List& ends, bool directed, Chain sort) {
  const std::size_t nodes = sorted_distinct(mapped(ends, &Value::text)).size();
  const std::size_t edges = nodes - (sort == Chain::path ? 1 : 0);
  if (ends.empty() || ends.size() != 2 * edges) return std::nullopt;
  for (std::size_t first = 0; first < (directed ? 1U : 2U); ++first) {
    List chain{ends[first]};
    for (std::size_t i = 0; i < ends.size(); i += 2) {
      if (ends[i] != chain.back() && (directed || ends[i + 1] != chain.back())) break;
      chain.push_back(ends[ends[i] == chain.back() ? i + 1 : i]);
    }
    const bool closes = chain.front() == chain.back();
    if (chain.size() == edges + 1 && closes == (sort == Chain::cycle)) return chain;
  }
  return std::nullopt;
}

/// The ends of the same edges, reordered so that each edge starts where the one before it ends.
List end_to_end(List ends, bool directed) {
  for (std::size_t next = 2; next < ends.size(); next += 2) {
    for (std::size_t i = next; i < ends.size(); i += directed ? 2 : 1) {
      if (ends[i] != ends[next - 1]) continue;
      if (i % 2 == 1) std::swap(ends[i], ends[i - 1]);
      std::swap(ends[next], ends[i - i % 2]);
      std::swap(ends[next + 1], ends[i - i % 2 + 1]);
      break;
    }
  }
  return ends;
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
  constexpr std::size_t most_ends_sorted = 200;
  Reader edges = in;
  List ends = read_ends(edges);
  if (ends.size() > most_ends_sorted) ends.clear();
  const auto nodes = chained(end_to_end(ends, directed), directed, Chain::cycle);
  if (!nodes) return read_value(in, path_shape());
  in = edges;
  return *nodes;
}

/// By its nodes, or by its edges in either direction.
Reading read_shortest(bool directed, Reader& in) {
  Reader by_edges = in;
  const auto chain = chained(read_ends(by_edges), directed, Chain::path);
  Reading nodes = read_value(in, path_shape());
  if (!chain || (nodes && in.position() >= by_edges.position())) return nodes;
  in = by_edges;
  return *chain;
}

Reading read_paths(bool directed, Reader& in) {
  return read_each_by(in, [&](Reader& row) { return read_priced_path(row, directed); });
}

List without_return(List cycle) {
  if (cycle.size() > 1 && cycle.front() == cycle.back()) cycle.pop_back();
  return cycle;
}

}  // namespace showwork::graph_facts
