#pragma once

#include "kinds/framework/toolkit.hpp"
#include "math/graph/grid.hpp"
#include "math/graph/search.hpp"

namespace showwork::astar_trace {

/// Those that use coordinates come first.
enum class Heuristic { manhattan, euclidean, chebyshev, octile, teleport_aware, zero, table };

enum class Ties { alphabetical, lower_h, first_discovered, any };

inline constexpr auto algorithms = keywords<Algorithm>({
    {"astar", Algorithm::astar},
    {"dijkstra", Algorithm::dijkstra},
    {"best-first", Algorithm::best_first},
});

using Nodes = std::vector<NodeId>;
/// It runs both ways.
using Teleport = std::pair<NodeId, NodeId>;

struct Instance {
  /// The teleports are among its edges.
  NamedGraph map;
  std::optional<Grid> grid;
  Moves moves = Moves::four;
  std::vector<Teleport> teleports;
  NodeId start;
  /// In ascending order. Empty if the whole shortest-path tree is asked for.
  Nodes goals;

  Algorithm algorithm = Algorithm::astar;
  Ties ties = Ties::alphabetical;
  bool reopen = false;
  bool compare = false;

  Heuristic heuristic = Heuristic::zero;
  Number scale = 1;
  /// Already scaled. See `infinite_estimate`.
  NodeMap<Number> h;

  const Graph& graph() const { return map.graph; }
  std::size_t size() const { return map.names.size(); }
  bool has_goal() const { return !goals.empty(); }
  bool is_goal(NodeId u) const { return std::ranges::binary_search(goals, u); }
  bool is_end(NodeId u) const { return u == start || is_goal(u); }
  Text name_of(NodeId u) const { return name(map.names[u]); }
  /// The node that an answer names. It is not valid for "none".
  NodeId node(const Value& word) const { return word.is_none() ? NodeId() : map.find(word.text()); }
  /// In the order of the course's tables: the start, the other nodes alphabetically, and the goals.
  Nodes columns() const;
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

/// Those that the search itself gives.
inline constexpr std::initializer_list<AnswerName> answers_of_search{
    &Answers::trace,  &Answers::order, &Answers::f,   &Answers::d,
    &Answers::parent, &Answers::path,  &Answers::cost};

/// Each node's estimate of its distance to the nearest goal, by a heuristic that uses coordinates.
NodeMap<Number> estimate(const Instance& instance, Heuristic heuristic);

/// At most this many nodes of a tie are recorded.
inline constexpr std::size_t most_tied = 6;

/// A shorter path to a neighbour, found at some stage.
struct Offer {
  NodeId node;
  Number weight;
  Number d;
  Distance old_d;
  bool was_finished = false;
  Number priority;
};

struct Stage {
  NodeId node;
  Number d;
  Number priority;
  /// The nodes that had the least priority, this one first; empty if there was no tie.
  Nodes tied;
  std::vector<Offer> updates;
  /// Offers to finished nodes, which are refused because they are not reopened.
  std::vector<Offer> refused;
};

/// Whether stages hold their ties and offers, or only their node and its values.
enum class Recording { full, brief };

/// A search on an instance, which must outlive it, and its stages so far.
struct Trace {
  Trace(const Instance& problem, Algorithm chosen, Recording detail = Recording::brief);

  /// One stage, for a node that has been discovered.
  void advance(NodeId u);
  /// Sets the route, if a path to a goal is known by now: the goal that was processed, or else the
  /// nearest.
  void conclude();

  Distance d(NodeId u) const { return search.discovered(u) ? Distance(search.d(u)) : Distance(); }
  /// The nodes that have the least priority.
  Nodes candidates() const { return search.tied(instance.size()); }

  const Instance& instance;
  Algorithm algorithm;
  Recording recording;
  std::vector<Stage> stages;
  /// Its state after the last stage.
  Search search;
  /// Its cost is the d-value of the goal that it reaches.
  std::optional<Route> route;
};

/// The whole search. Ties are broken by the rules, unless `choose` picks one of the candidates.
Trace run(const Instance& instance, Algorithm algorithm, Recording recording = Recording::brief,
          const Callback<NodeId(const Trace&)>& choose = {});
/// The trace of the algorithm that is asked for, and then any that it is compared with.
std::vector<Trace> run_all(const Instance& instance, Recording recording);

/// h(node) is more than `distance`, the true cost from the node to the goal.
struct Overestimate {
  NodeId node;
  Number distance;
};

/// A check of the heuristic, and of the path that was found with it. If there are several faults,
/// it holds those that best explain a missed shortest path.
struct Audit {
  std::optional<Route> shortest;
  std::optional<Overestimate> overestimate;
  /// An edge with h(from) > weight + h(to).
  std::optional<Graph::Edge> inconsistency;
  /// The first node of the shortest path that the search did not finish with its true distance.
  /// Valid only if the search missed that path's cost.
  NodeId first_wrong;
};

/// Prefers `suspect`, if h overestimates there. The instance must have a goal.
std::optional<Overestimate> find_overestimate(const Instance& instance, NodeId suspect = {});
Audit audit(const Trace& trace);
std::vector<Warning> warnings(const Trace& trace, const Audit& audit);

/// `order`, `f`, `d` and `parent`; `path` and `cost` if there is a goal; and `trace` if it is
/// recorded in full.
Answers answers_of(const Trace& trace);
/// Every answer, from what `run_all` gives and the audit of its first trace.
Answers answers_of(std::span<const Trace> traces, const Audit& audit);
ComparisonRow comparison_row(const Trace& trace);

/// The search with its ties broken in any way. Copies share what has been worked out.
class TieChoices {
 public:
  struct Outcomes {
    std::vector<Record> records;
    bool are_all = true;
  };

  explicit TieChoices(const Instance& instance);

  /// This is a Method. For a trace or an order, it gives the search that makes the student's
  /// choices. For the other answers, it also gives every search that the work limit lets it try.
  std::vector<Value> operator()(std::string_view part, const Record& given) const;
  /// Whether some way of breaking ties gives this row of `comparison`.
  bool gives_row(const Value& row, const Standard& standard) const;
  /// Whether the student's answer to `part` might come from a way that was not tried.
  bool may_miss(std::string_view part, const Record& given) const;

 private:
  const Instance* instance_;
  Lazy<Outcomes> answers_;
  Lazy<Outcomes> rows_;
  Lazy<bool> cost_depends_on_ties_;
};

// Phrases that the question, the working and the feedback share.

/// As `with_decimal` and `equals`, for an estimate or a priority, which may be ∞.
Text estimate_text(const Number& value);
Text equals_estimate(const Number& value);
/// "t", or "t or u".
Text goals_text(const Instance& instance);
/// "s → a → t". The middle of a very long path is left out.
Text path_text(const Instance& instance, const Nodes& path);
/// "A* search", "Dijkstra's algorithm", "best-first search".
Text algorithm_name(Algorithm algorithm);
/// The same, to begin a sentence.
inline Text algorithm_title(Algorithm algorithm) { return capitalized(algorithm_name(algorithm)); }
/// "f(u) = d[u] + h(u)".
Text priority_text(Algorithm algorithm);
/// "Manhattan distance to t".
Text heuristic_text(const Instance& instance);
/// "ties are broken alphabetically".
Text tie_rule_text(Ties ties);
/// The sentences, if any, on grid steps and teleports. Each begins with a space.
Text moves_text(const Instance& instance, bool with_every_teleport);
/// A `.` or a `#` for each cell, and so many characters from one to the next.
std::vector<std::string> typed_rows(const Grid& grid, std::int64_t pitch);

/// Adds the course's table. Its narrow form has a line for each stage, which lists the updates.
void add_stage_table(const Trace& trace, Steps& steps);

/// What is written beside each node of a graph.
enum class NodeNote { none, h, position };

// These give nothing if the problem is too large or too crowded to draw.
std::optional<Figure> problem_figure(const Instance& instance, NodeNote note);
/// The search tree and the path, with a frame for each row of the stage table.
std::optional<Figure> search_figure(const Trace& trace);
/// For Part::illustrate: a path on the problem's figure.
Illustrator path_drawn(const Instance& instance);

Answers solve(const Instance& instance);
Answers solve_and_explain(const Instance& instance, Steps& steps);
Question question(const Instance& instance, const Asked& asked);
void marking(const Instance& instance, Rubric& rubric);
void mistakes(const Instance& instance, Mistakes<Answers>& found);
void give_reasons(const Instance& instance, Rubric& rubric);
void add_conventions(const Instance& instance, Rubric& rubric);
Generator generator();
Declaration declare();

}  // namespace showwork::astar_trace
