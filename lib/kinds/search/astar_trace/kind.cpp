#include "kinds/search/astar_trace/kind.hpp"

#include "core/number/parse.hpp"
#include "core/spec/validate.hpp"
#include "kinds/shared/readers/graphs.hpp"

namespace showwork::astar_trace {
namespace {

constexpr auto heuristics = keywords<Heuristic>({
    {"manhattan", Heuristic::manhattan},
    {"euclidean", Heuristic::euclidean},
    {"chebyshev", Heuristic::chebyshev},
    {"octile", Heuristic::octile},
    {"teleport-aware", Heuristic::teleport_aware},
    {"zero", Heuristic::zero},
    {"L1", Heuristic::manhattan},
    {"L2", Heuristic::euclidean},
});

constexpr auto tie_rules = keywords<Ties>({
    {"alphabetical", Ties::alphabetical},
    {"lower-h", Ties::lower_h},
    {"first-discovered", Ties::first_discovered},
    {"any", Ties::any},
});

Type node_or_cell() {
  const Type cell = type::tuple({type::integer(), type::integer()}).shown_as("[column, row]");
  return type::either({type::name(), cell});
}

/// On a graph, `[1, 2]` is two nodes; on a grid it is one cell.
Type goal_type() {
  Type one_or_more = node_or_cell();
  one_or_more.members.push_back(type::list(node_or_cell()).with_at_least(1));
  return one_or_more.shown_as("a name, [column, row], or a list of those");
}

Type infinity_type() { return type::keyword({"inf", "infinity", "∞"}); }

struct GridKeys : KeySet {
  Key rows = optional("rows", type::list(type::text()).with_at_least(1),
                      "The rows, from the top. A . is an open cell, and a # is a blocked cell.");
  Key file = optional("file", type::text(), "A map in the Moving AI format, instead of `rows`.");
  Key moves = optional("moves", type::integer().shown_as("4 or 8"),
                       "The number of directions. By default it is 4 for `rows` and 8 for `file`. "
                       "A diagonal step may not cut a corner.");
};

struct MapKeys : GraphKeys {
  Key grid = optional("grid", type::object(declared<GridKeys>()), "A grid, instead of `edges`.");
  Type pair = type::tuple({node_or_cell(), node_or_cell()}).shown_as("[node, node]");
  Key teleports = defaulted("teleports", type::list(pair), "[]",
                            "Pairs of nodes that are joined in both directions at no cost.");
};

Type heuristic_type() {
  const Type h = type::either({infinity_type(), type::number()}).shown_as(R"(a number or "inf")");
  return type::either({heuristics.type(), type::map(h).shown_as("{name: h}")});
}

struct HeuristicKeys : KeySet {
  Key heuristic = optional(
      "heuristic", heuristic_type(),
      "The estimate h. By default it is euclidean if there are coordinates and a goal, "
      R"(and otherwise zero. L1 is manhattan, and L2 is euclidean. In a table, h may be "inf".)");
  Key scale = defaulted("heuristic_scale", type::number().at_least(0), "1",
                        "Every h-value is multiplied by this.");
};

void read_grid(Node grid, Instance& instance) {
  const auto& keys = declared<GridKeys>();
  const auto rows = grid.find(keys.rows);
  const auto file = grid.find(keys.file);
  if (rows.has_value() == file.has_value()) grid.fail(R"(give either "rows" or "file")");
  instance.grid = file ? read_moving_ai_map(file->file()) : Grid();
  instance.moves = file ? Moves::eight : Moves::four;
  if (rows) {
    for (const Node row : *rows) row.blame([&] { instance.grid->add_row(row.text()); });
  }
  if (const auto moves = grid.find(keys.moves)) {
    if (moves->integer() != 4 && moves->integer() != 8) moves->fail_as_not("4 or 8");
    instance.moves = moves->integer() == 4 ? Moves::four : Moves::eight;
  }
  instance.map = graph_of(*instance.grid, instance.moves);
}

/// `[3, 4]`, or its name, "3,4".
std::pair<std::int64_t, std::int64_t> read_cell(Node cell) {
  if (cell.is_list()) return {cell[0].integer(), cell[1].integer()};
  std::string_view text = trim(cell.text());
  if (text.starts_with('(') && text.ends_with(')')) text = text.substr(1, text.size() - 2);
  const auto parts = split(text, ',');
  const auto whole = [&](std::string_view part) {
    return cell.blame([&] { return parse_decimal(trim(part)); }).to_integer();
  };
  if (parts.size() == 2) {
    const auto numbers = mapped(parts, whole);
    if (numbers[0] && numbers[1]) return {*numbers[0], *numbers[1]};
  }
  cell.fail_as_not("a cell, [column, row]");
}

NodeId read_place(Node place, const Instance& instance) {
  if (!instance.grid) return read_node(place, instance.map);
  const Grid& cells = *instance.grid;
  const auto [column, row] = read_cell(place);
  place.require(cells.contains(column, row),
                "[{}, {}] is outside the grid; a cell is [column, row], from [0, 0] to [{}, {}]",
                column, row, cells.width() - 1, cells.height() - 1);
  place.require(cells.is_open(column, row),
                "the cell in column {}, row {} is blocked; choose an open cell", column, row);
  return instance.map.find(cell_name(column, row));
}

Nodes read_goals(Node given, const Instance& instance) {
  const bool is_cell = instance.grid && fits(given, node_or_cell());
  if (!given.is_list() || is_cell) return {read_place(given, instance)};
  std::set<NodeId> goals;
  ErrorList errors;
  for (const Node goal : given) errors.attempt([&] { goals.insert(read_place(goal, instance)); });
  errors.raise();
  return {goals.begin(), goals.end()};
}

void add_teleports(Node pairs, Instance& instance) {
  if (pairs.size() == 0) return;
  const Graph& graph = instance.graph();
  std::vector<Graph::Edge> edges = graph.edges().items();
  for (const Node pair : pairs) {
    const NodeId a = read_place(pair[0], instance);
    const NodeId b = read_place(pair[1], instance);
    if (a == b) pair.fail("a teleport must join two different nodes");
    instance.teleports.emplace_back(a, b);
    edges.push_back({a, b, 0});
    if (graph.directed()) edges.push_back({b, a, 0});
  }
  instance.map.graph = Graph(graph.nodes().size(), std::move(edges), graph.direction());
}

void read_map(Node problem, const MapKeys& keys, Instance& instance) {
  if (const auto grid = problem.find(keys.grid)) {
    for (const Key* key : {&keys.edges, &keys.graph, &keys.nodes}) {
      if (!problem.find(*key)) continue;
      problem.fail_at(*key, R"(this cannot be used with "grid"; keep one of the two)");
    }
    const Node directed = problem[keys.directed];
    if (directed.truth()) directed.fail("a grid is not directed; remove this key");
    read_grid(*grid, instance);
  } else {
    std::vector<Node> ends;
    for (const Node pair : problem[keys.teleports]) append(ends, {pair[0], pair[1]});
    instance.map = read_graph(problem, ends);
  }
  add_teleports(problem[keys.teleports], instance);
}

NodeMap<Number> read_h_values(Node table, const Instance& instance) {
  constexpr std::size_t most_named = 10;
  const Names infinities = infinity_type().keywords;
  NodeMap<Number> h(instance.size());
  NodeMap<bool> is_given(instance.size());
  const auto read_entry = [&](Node value) {
    const NodeId u = read_place(value.key(), instance);
    if (is_given[u]) value.key().fail("this node already has an h-value; keep one of the two");
    const auto is_it = [&](const std::string& word) { return same_keyword(word, value.text()); };
    const bool is_dead_end = any_of(infinities, is_it);
    h[u] = is_dead_end ? infinite_estimate() : value.number();
    is_given[u] = true;
    if (is_dead_end && instance.is_goal(u)) value.fail("a goal is not a dead end; write 0");
  };
  ErrorList errors;
  for (const Node value : table) errors.attempt([&] { read_entry(value); });
  errors.raise();
  Nodes missing = filtered(h.indices(), [&](NodeId u) { return !is_given[u]; });
  missing.resize(std::min(missing.size(), most_named));
  if (!missing.empty()) {
    table.fail("{} {} no h-value; give one for every node",
               join_in_words(mapped(instance.map.names_of(missing), in_quotes), "and"),
               missing.size() == 1 ? "has" : "have");
  }
  // Otherwise a consistent h could lead past the nearest goal.
  const auto differ = [&](NodeId a, NodeId b) { return h[a] != h[b]; };
  table.require(std::ranges::adjacent_find(instance.goals, differ) == instance.goals.end(),
                "the goals have different h-values; write 0 for each");
  return h;
}

Heuristic read_heuristic(std::optional<Node> given, const Instance& instance) {
  const bool has_coordinates = !instance.map.positions.empty();
  const bool can_measure = has_coordinates && instance.has_goal();
  if (!given) return can_measure ? Heuristic::euclidean : Heuristic::zero;
  if (given->is_object()) return Heuristic::table;
  const Heuristic heuristic = heuristics.read(*given);
  if (heuristic == Heuristic::zero || can_measure) return heuristic;
  given->require(!has_coordinates,
                 R"(this heuristic measures the distance to the goal; add "goal")");
  given->fail(
      R"(this heuristic needs coordinates; give "nodes": {name: [x, y]}, or a table of h-values)");
}

void read_h(Node problem, const HeuristicKeys& keys, Instance& instance) {
  const auto given = problem.find(keys.heuristic);
  instance.heuristic = read_heuristic(given, instance);
  instance.h = NodeMap<Number>(instance.size());
  if (instance.heuristic == Heuristic::table) instance.h = read_h_values(*given, instance);
  const bool uses_coordinates = instance.heuristic < Heuristic::zero;
  if (uses_coordinates) instance.h = estimate(instance, instance.heuristic);
  instance.scale = problem[keys.scale].number();
  if (instance.scale == 1) return;
  for (Number& value : instance.h) {
    if (!is_infinite(value) || instance.scale == 0) value *= instance.scale;
  }
}

bool read_compare(Node compare, const Instance& instance) {
  compare.require(!compare.truth() || instance.has_goal(),
                  R"(the algorithms are compared by the paths that they find; add "goal")");
  return compare.truth();
}

void declare_keys(Define<Instance, Answers>& k) {
  k.keys(read_map);
  k.key("start", &Instance::start, node_or_cell(), read_place,
        "The node or cell where the search starts. Cells are counted from 0 at the top left.");
  k.key("goal", &Instance::goals, goal_type(), read_goals,
        "The node or cell where the search stops. With a list, it stops at the first one that is "
        "processed. Without it, the whole search tree is found.")
      .may_be_left_out();
  k.option("algorithm", &Instance::algorithm, algorithms,
           "The priority is d + h for astar, d for dijkstra, and h for best-first.");
  k.keys(read_h);
  k.option(
      "ties", &Instance::ties, tie_rules,
      R"(Which node goes first when priorities are equal. With "any", every choice is right.)");
  k.option("reopen", &Instance::reopen,
           "Whether a finished node is updated when a shorter path to it is found.");
  k.key("compare", &Instance::compare, type::truth(), read_compare,
        "Whether to trace the other two algorithms too, and compare all three.")
      .or_default("false");
}

}  // namespace

Declaration declare() {
  Define<Instance, Answers> k;
  declare_keys(k);
  k.answer(&Answers::order, 2,
           "List the nodes in the order that they are processed. If a goal is reached, include it.",
           "P, Q, R",
           {"processed", "processing order", "order processed", "nodes processed", "visited"});
  k.answer(&Answers::f, 2,
           "List the priority $f$ that each node has when it is processed, in "
           "the order of processing.",
           "12, 12, 13", {"f values", "priorities"})
      .written_as(shape::list(shape::number().or_else("∞")))
      .called("$f$-values");
  k.answer(&Answers::trace, 4,
           "For each stage, give the node that is processed and the $d$-values that it lowers.",
           "P: Q=11, R=14\nQ: R=13\nR: none", {"stages", "table", "stage table", "updates"})
      .how(
          "Write a line for each stage. Or write the course's stage table here, which also "
          "answers order, f and d.");
  k.answer(&Answers::d, 2,
           "Give the final $d$-value of every node. It is $∞$ if the node is never discovered.",
           "P=0, Q=11, R=13, Z=inf",
           {"d values", "final d", "final d values", "final", "distances"})
      .written_as(updates_shape())
      .called("Final $d$-values");
  k.answer(&Answers::parent, 0,
           "Give each node's parent in the search tree. That is the node "
           "that last lowered its $d$-value.",
           "Q=P, R=Q", {"parents", "tree", "predecessors"})
      .called("Parents");

  k.answers_if("With `goal`", &Instance::has_goal);
  k.answer(&Answers::path, 0,
           "Give the path that the search finds from the start to the goal, or say that there is "
           "no path.",
           "P -> Q -> R", {"route", "path found", "shortest path"})
      .written_as(shape::path(shape::name()).or_else("no path"));
  k.answer(&Answers::cost, 0,
           "Give the cost of the path that the search finds, or say that there is no path.", "13",
           {"path cost", "total cost", "length", "total"})
      .or_else("no path");
  k.answer(&Answers::shortest_cost, 0,
           "Give the cost of a shortest path from the start to the goal, or say that there is no "
           "path. A search may miss this path.",
           "12", {"optimal cost"})
      .or_else("no path");
  k.answer(&Answers::admissible, 0, "Is $h$ admissible, as an estimate of the cost to the goal?");

  k.answers_always();
  k.answer(&Answers::consistent, 0, "Is $h$ consistent?");
  k.answer(&Answers::comparison, 0,
           "For A*, Dijkstra's algorithm and best-first search, give the cost found and "
           "the number of nodes processed, including the goal.",
           "astar: cost=13, processed=21\ndijkstra: cost=13, processed=34")
      .how("Call them astar, dijkstra and best-first.")
      .only_if("With `compare`", &Instance::compare);
  return k.build(generator());
}

}  // namespace showwork::astar_trace
