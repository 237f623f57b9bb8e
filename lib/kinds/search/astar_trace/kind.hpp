#pragma once

#include "kinds/framework/toolkit.hpp"
#include "math/graph/grid.hpp"
#include "math/graph/search.hpp"

namespace showwork::astar_trace {

enum class Heuristic { manhattan, euclidean, chebyshev, octile, zero, teleport_aware, table };

enum class Ties { alphabetical, lower_h, first_discovered, any };

inline constexpr Keywords<Algorithm, 3> algorithms{{{
    {"astar", Algorithm::astar},
    {"dijkstra", Algorithm::dijkstra},
    {"best-first", Algorithm::best_first},
}}};

/// It runs both ways.
struct Teleport {
  NodeId a;
  NodeId b;
};

struct GridSource {
  Grid cells;
  Moves moves;
};

struct Instance {
  /// The teleports are among its edges.
  NamedGraph map;
  std::optional<GridSource> grid;
  std::vector<Teleport> teleports;
  NodeId start;
  /// In ascending order. Empty if the whole shortest-path tree is asked for.
  std::vector<NodeId> goals;

  Algorithm algorithm = Algorithm::astar;
  Ties ties = Ties::alphabetical;
  bool reopen = false;
  bool compare = false;

  Heuristic heuristic = Heuristic::zero;
  Number scale = 1;
  /// Already scaled. See `infinite_estimate`.
  NodeMap<Number> h;

  const Graph& graph() const { return map.graph; }
  bool has_goal() const { return !goals.empty(); }
  bool is_goal(NodeId u) const;
  SearchRules rules() const { return rules_for(algorithm); }
  SearchRules rules_for(Algorithm chosen) const;
  /// In the order of the course's tables: the start, the other nodes alphabetically, and the goals.
  std::vector<NodeId> columns() const;
};

/// Nothing if the node has not been reached.
using Distance = std::optional<Number>;

inline Shape cost_shape() { return shape::number().or_else("no path"); }
inline Shape updates_shape() { return shape::map(shape::number().or_else("∞")); }

struct TraceRow {
  std::string node;
  ByName<Distance> updates;

  static constexpr std::tuple fields{field("node", &TraceRow::node),
                                     field("updates", &TraceRow::updates, updates_shape)};
};

struct ComparisonRow {
  std::string algorithm;
  Distance cost;
  Number processed;

  static constexpr std::tuple fields{field("algorithm", &ComparisonRow::algorithm),
                                     field("cost", &ComparisonRow::cost, cost_shape),
                                     field("processed", &ComparisonRow::processed)};
};

struct Answers {
  Answer<Names, "order"> order;
  /// Nothing stands for ∞.
  Answer<std::vector<Distance>, "f"> f;
  /// It is given only with the working, because it needs every update to be recorded.
  Answer<std::vector<TraceRow>, "trace"> trace;
  Answer<ByName<Distance>, "d"> d;
  Answer<ByName<std::optional<std::string>>, "parent"> parent;
  Answer<std::optional<Names>, "path"> path;
  Answer<Distance, "cost"> cost;
  Answer<Distance, "shortest_cost"> shortest_cost;
  Answer<bool, "admissible"> admissible;
  Answer<bool, "consistent"> consistent;
  Answer<std::vector<ComparisonRow>, "comparison"> comparison;
  std::vector<Warning> warnings;
};

inline Text node_name(const Instance& instance, NodeId u) { return name(instance.map.names[u]); }

/// "t", or "t or u".
Text goals_text(const Instance& instance);

/// As `with_decimal` and `equals`, for an estimate or a priority, which may be ∞.
Text estimate_text(const Number& value);
Text equals_estimate(const Number& value);

/// "s → a → t". The middle of a very long path is left out.
Text path_text(const Instance& instance, const std::vector<NodeId>& path);

/// "A* search", "Dijkstra's algorithm", "best-first search".
Text algorithm_name(Algorithm algorithm);
/// The same, to begin a sentence.
Text algorithm_title(Algorithm algorithm);

/// "Manhattan distance to t".
Text heuristic_text(const Instance& instance);

/// "f(u) = d[u] + h(u)".
Text priority_text(Algorithm algorithm);

/// "ties are broken alphabetically".
Text tie_rule_text(Ties ties);

/// The sentences, if any, on grid steps and teleports. Each begins with a space.
Text moves_text(const Instance& instance, bool with_every_teleport);

/// What is written beside each node of a graph.
struct NodeNotes {
  bool h = false;
  bool position = false;
};

/// Nothing if the problem is too large or too crowded to draw.
std::optional<Figure> problem_figure(const Instance& instance, NodeNotes notes);

/// For Part::illustrate: a path on the problem's figure.
std::optional<Overlay> path_overlay(const Instance& instance, const Value& given,
                                    const Value* right);

Answers solve(const Instance& instance);
Answers solve_and_explain(const Instance& instance, Steps& steps);
Question question(const Instance& instance, const Asked& asked);
void marking(const Instance& instance, Rubric& rubric);
void mistakes(const Instance& instance, Mistakes<Answers>& found);
void add_conventions(const Instance& instance, Rubric& rubric);
Generator generator();
Declaration declare();

}  // namespace showwork::astar_trace
