#include "core/base/random.hpp"
#include "output/figure/chart.hpp"

// Nodes wander on a lattice, and settle as ever fewer bad moves are allowed. Costs are whole
// numbers, so that no platform's rounding leads to another layout.

namespace showwork {
namespace {

using Peg = Vector2<int>;
using Pegs = std::vector<Peg>;

/// The length that an edge should have, in steps of the lattice.
constexpr int edge_span = 4;

constexpr int crossing_cost = 700;
constexpr int narrow_angle_cost = 250;
constexpr int node_on_edge_cost = 2'000;
constexpr int node_on_node_cost = 5'000;

/// Whether the peg lies beside the segment, and within two steps of it.
bool is_in_the_way(const Peg& from, const Peg& to, const Peg& peg) {
  if (dot(to - from, peg - from) <= 0 || dot(from - to, peg - to) <= 0) return false;
  const std::int64_t area = cross(to - from, peg - from);
  return area * area < std::int64_t{4} * squared_length(to - from);
}

bool separates(const Peg& from, const Peg& to, const Peg& a, const Peg& b) {
  return std::int64_t{cross(to - from, a - from)} * cross(to - from, b - from) < 0;
}

/// Under 30° or so.
bool is_narrow_angle(const Peg& a, const Peg& b) {
  return 7 * std::abs(cross(a, b)) < 4 * dot(a, b);
}

class Arranger {
 public:
  Arranger(std::size_t count, std::span<const NodePair> edges) : neighbours_(count) {
    for (const auto& [a, b] : edges) {
      if (a == b || has(neighbours_[a], b)) continue;
      edges_.emplace_back(a, b);
      neighbours_[a].push_back(b);
      neighbours_[b].push_back(a);
    }
    for (std::size_t u = 0; u < count; ++u) hops_.push_back(hops_from(u));
  }

  /// From columns by the number of edges from node 0.
  Pegs arrange(Random& random) const {
    constexpr int rounds = 300;
    Pegs pegs = mapped(hops_.front(), [&](int hops) {
      return Peg{edge_span * hops, random.between(-edge_span, edge_span)};
    });
    for (int left = rounds; left-- > 0;) {
      const int tolerance = crossing_cost * left * left / (rounds * rounds);
      const int stride = left % 3 == 0 ? 2 * edge_span : 1;
      for (std::size_t u = 0; u < pegs.size(); ++u) try_move(random, pegs, u, stride, tolerance);
    }
    return pegs;
  }

  std::int64_t total_cost(const Pegs& pegs) const {
    return total_of(pegs, [&](const Peg&, std::size_t u) { return cost_at(pegs, u); });
  }

 private:
  /// A node out of reach counts as near enough to keep the pieces together.
  std::vector<int> hops_from(std::size_t source) const {
    std::vector<int> hops(neighbours_.size(), -1);
    hops[source] = 0;
    std::vector<std::size_t> queue{source};
    for (std::size_t i = 0; i < queue.size(); ++i) {
      for (const std::size_t v : neighbours_[queue[i]]) {
        if (hops[v] >= 0) continue;
        hops[v] = hops[queue[i]] + 1;
        queue.push_back(v);
      }
    }
    const int beyond = hops[queue.back()] / 2 + 2;
    std::ranges::replace(hops, -1, beyond);
    return hops;
  }

  void try_move(Random& random, Pegs& pegs, std::size_t u, int stride, int tolerance) const {
    const Peg was = pegs[u];
    const std::int64_t before = cost_at(pegs, u);
    pegs[u].x += random.between(-stride, stride);
    pegs[u].y += random.between(-stride, stride);
    if (cost_at(pegs, u) > before + random.between(0, tolerance)) pegs[u] = was;
  }

  /// All that depends on where `u` is.
  std::int64_t cost_at(const Pegs& pegs, std::size_t u) const {
    std::int64_t cost = cost_of_distances(pegs, u);
    for (const auto& [a, b] : edges_) {
      if (is_in_the_way(pegs[a], pegs[b], pegs[u])) cost += node_on_edge_cost;
    }
    for (const std::size_t v : neighbours_[u]) cost += cost_of_edge(pegs, u, v);
    return cost;
  }

  /// Nodes should be as far apart as they are in the graph, and side by side rather than stacked.
  std::int64_t cost_of_distances(const Pegs& pegs, std::size_t u) const {
    std::int64_t cost = 0;
    for (std::size_t v = 0; v < pegs.size(); ++v) {
      if (v == u) continue;
      const Peg offset = pegs[v] - pegs[u];
      const int squared = squared_length(offset);
      const int hops = std::max(hops_[u][v], hops_[v][u]);
      const int quarters = static_cast<int>(std::sqrt(16 * squared)) - 4 * edge_span * hops;
      cost += (quarters * quarters + offset.y * offset.y) / hops;
      if (squared < 9) cost += node_on_node_cost;
    }
    return cost;
  }

  std::int64_t cost_of_edge(const Pegs& pegs, std::size_t u, std::size_t v) const {
    const Peg& from = pegs[u];
    const Peg& to = pegs[v];
    const auto blocks = [&](const Peg& peg) { return is_in_the_way(from, to, peg); };
    const auto crosses = [&](const NodePair& edge) {
      const auto& [a, b] = edge;
      return separates(from, to, pegs[a], pegs[b]) && separates(pegs[a], pegs[b], from, to);
    };
    const auto narrow_angles = [&](std::size_t end, std::size_t other) {
      return count_if(neighbours_[end], [&](std::size_t w) {
        return w != other && is_narrow_angle(pegs[other] - pegs[end], pegs[w] - pegs[end]);
      });
    };
    return node_on_edge_cost * count_if(pegs, blocks) + crossing_cost * count_if(edges_, crosses) +
           narrow_angle_cost * (narrow_angles(u, v) + narrow_angles(v, u));
  }

  std::vector<NodePair> edges_;
  std::vector<std::vector<std::size_t>> neighbours_;
  std::vector<std::vector<int>> hops_;
};

Spots oriented(Pegs pegs) {
  const auto spread = [&](int Peg::* axis) {
    return std::ranges::max(pegs, {}, axis).*axis - std::ranges::min(pegs, {}, axis).*axis;
  };
  if (spread(&Peg::y) > spread(&Peg::x)) {
    for (Peg& peg : pegs) std::swap(peg.x, peg.y);
  }
  const int left = std::ranges::min(pegs, {}, &Peg::x).x;
  const int sign = 2 * (pegs.front().x - left) > spread(&Peg::x) ? -1 : 1;
  return mapped(pegs, [&](const Peg& peg) {
    return Spot{static_cast<double>(sign * peg.x), static_cast<double>(peg.y)};
  });
}

}  // namespace

Spots lay_out_graph(std::size_t node_count, std::span<const NodePair> edges) {
  if (node_count == 0) return {};
  const Arranger arranger(node_count, edges);
  Random random(0);
  const std::size_t tries = node_count <= 16 ? 8 : 3;
  const auto layouts = mapped_up_to(tries, [&](std::size_t) { return arranger.arrange(random); });
  const auto costs = mapped(layouts, [&](const Pegs& pegs) { return arranger.total_cost(pegs); });
  return oriented(layouts[std::ranges::min_element(costs) - costs.begin()]);
}

}  // namespace showwork
