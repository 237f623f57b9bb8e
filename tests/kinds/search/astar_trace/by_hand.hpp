#pragma once

#include <algorithm>
#include <array>
#include <limits>
#include <map>
#include <string>
#include <vector>

#include <fmt/core.h>

#include "core/base/random.hpp"
#include "core/base/strings.hpp"
#include "output/solution/value.hpp"

// Random small problems, and the course's pseudocode in plain integers.

namespace showwork::astar_trace {

inline constexpr int far = std::numeric_limits<int>::max();

struct Arc {
  int from;
  int to;
  int weight;
};

inline std::string letter(int node) { return {static_cast<char>('a' + node)}; }

struct Sample {
  std::vector<Arc> arcs;
  std::vector<int> h;
  int start;
  int goal;
  std::string algorithm;
  bool reopen;
  std::string json;

  explicit Sample(Random& random) : h(random.between(2, 8)), reopen(random.one_in(2)) {
    const auto node = [&] { return static_cast<int>(random.below(h.size())); };
    start = node();
    goal = node();
    algorithm = std::array{"astar", "astar", "dijkstra", "best-first"}[random.below(4)];
    const bool directed = random.one_in(2);
    std::vector<std::string> edges(random.between(1, 16));
    for (std::string& edge : edges) {
      const Arc arc = arcs.emplace_back(Arc{node(), node(), random.between(0, 6)});
      if (!directed) arcs.push_back({arc.to, arc.from, arc.weight});
      edge = fmt::format(R"(["{}", "{}", {}])", letter(arc.from), letter(arc.to), arc.weight);
    }
    const int largest_h = random.between(0, 9);
    std::vector<std::string> names;
    std::vector<std::string> values;
    for (int u = 0; u < std::ssize(h); ++u) {
      h[u] = u == goal && !random.one_in(8) ? 0 : random.between(0, largest_h);
      names.push_back('"' + letter(u) + '"');
      values.push_back(fmt::format("{}: {}", names.back(), h[u]));
    }
    json = fmt::format(R"({{"nodes": [{}], "edges": [{}], "heuristic": {{{}}}, "start": "{}",
        "goal": "{}", "algorithm": "{}", "directed": {}, "reopen": {}, "compare": {}}})",
                       join(names, ","), join(edges, ","), join(values, ","), letter(start),
                       letter(goal), algorithm, directed, reopen, random.one_in(4));
  }
};

inline Value or_none(int distance) { return distance == far ? Value() : Value(distance); }

struct HandRow {
  int node;
  int f;
  std::map<int, int> updates;
  /// After this stage.
  std::vector<int> d;
};

struct HandTrace {
  std::vector<HandRow> rows;
  bool slipped = false;
};

/// At stage `slip`, counted from 0, the first d-value that falls is written one too low.
inline HandTrace trace_by_hand(const Sample& sample, int slip = -1) {
  std::vector<int> d(sample.h.size(), far);
  std::vector<bool> finished(d.size());
  const auto f = [&](int u) {
    return (sample.algorithm == "best-first" ? 0 : d[u]) +
           (sample.algorithm == "dijkstra" ? 0 : sample.h[u]);
  };
  const auto next = [&] {
    int u = -1;
    for (int v = 0; v < std::ssize(d); ++v) {
      if (d[v] != far && !finished[v] && (u < 0 || f(v) < f(u))) u = v;
    }
    return u;
  };
  d[sample.start] = 0;
  HandTrace trace;
  for (int u = next(); u >= 0; u = u == sample.goal ? -1 : next()) {
    HandRow row{u, f(u)};
    finished[u] = true;
    for (const Arc& arc : sample.arcs) {
      const bool open = u != sample.goal && (sample.reopen || !finished[arc.to]);
      if (arc.from != u || !open || d[u] + arc.weight >= d[arc.to]) continue;
      row.updates[arc.to] = d[arc.to] = d[u] + arc.weight;
      finished[arc.to] = false;
    }
    if (std::ssize(trace.rows) == slip && !row.updates.empty()) {
      d[row.updates.begin()->first] = --row.updates.begin()->second;
      trace.slipped = true;
    }
    row.d = d;
    trace.rows.push_back(row);
  }
  return trace;
}

inline Value as_value(const std::vector<HandRow>& rows) {
  return list_of(rows, [](const HandRow& row) {
    Record updates;
    for (const auto& [v, d] : row.updates) updates.push_back({letter(v), d});
    return Record{{"node", letter(row.node)}, {"updates", updates}};
  });
}

}  // namespace showwork::astar_trace
