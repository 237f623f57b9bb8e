#include "kinds/search/astar_trace/read.hpp"

#include <fmt/core.h>

#include "core/base/strings.hpp"
#include "core/number/parse.hpp"
#include "kinds/search/astar_trace/heuristics.hpp"
#include "kinds/search/astar_trace/trace.hpp"
#include "kinds/shared/readers/graphs.hpp"

namespace showwork::astar_trace {
namespace {

constexpr Keywords<Algorithm, 3> algorithms{{{
    {"astar", Algorithm::astar},
    {"dijkstra", Algorithm::dijkstra},
    {"best-first", Algorithm::best_first},
}}};

constexpr Keywords<Heuristic, 6> heuristics{{{
    {"manhattan", Heuristic::manhattan},
    {"euclidean", Heuristic::euclidean},
    {"chebyshev", Heuristic::chebyshev},
    {"octile", Heuristic::octile},
    {"teleport-aware", Heuristic::teleport_aware},
    {"zero", Heuristic::zero},
}}};

constexpr Keywords<Ties, 4> tie_rules{{{
    {"alphabetical", Ties::alphabetical},
    {"lower-h", Ties::lower_h},
    {"first-discovered", Ties::first_discovered},
    {"any", Ties::any},
}}};

Type node_or_cell() {
  const Type cell = type::tuple({type::integer(), type::integer()}).shown_as("[column, row]");
  return type::either({type::name(), cell});
}

struct GridKeys : KeySet {
  Key rows = optional("rows", type::list(type::text()).with_at_least(1),
                      "From the top: . is an open cell and # a blocked one.");
  Key file = optional("file", type::text(), "Or a map in the Moving AI format.");
  Key moves = optional("moves", type::integer().shown_as("4 or 8"),
                       "By default 4 for rows, and 8 for a file. A diagonal cuts no corner.");
};

struct Keys : GraphKeys {
  Key grid = optional("grid", type::object(declared<GridKeys>()), "In place of edges.");
  Key start = required("start", node_or_cell(), "A node, or a grid's cell from the top left.");
  Key goal = optional("goal", node_or_cell(), "Without it, the whole shortest-path tree is found.");
  Key algorithm =
      defaulted("algorithm", algorithms.type(), R"("astar")", "The priority is d + h, d, or h.");
  Key heuristic =
      optional("heuristic",
               type::either({heuristics.type(), type::map(type::number()).shown_as("{name: h}")}),
               "By default euclidean if there are coordinates and a goal, and otherwise zero.");
  Key heuristic_scale =
      defaulted("heuristic_scale", type::number().at_least(0), "1", "Multiplies every h.");
  Key ties = defaulted("ties", tie_rules.type(), R"("alphabetical")",
                       "Which of equal priorities goes first. With any, every choice is right.");
  Key reopen = defaulted("reopen", type::truth(), "false",
                         "Whether a finished node is updated when a shorter way to it is found.");
  Key teleports =
      defaulted("teleports",
                type::list(type::tuple({node_or_cell(), node_or_cell()}).shown_as("[node, node]")),
                "[]", "Pairs joined both ways at no cost.");
  Key compare = defaulted("compare", type::truth(), "false",
                          "Also trace the other two algorithms, and compare the three.");
};

GridSource read_grid(Node grid) {
  const auto& keys = declared<GridKeys>();
  const auto rows = grid.find(keys.rows);
  const auto file = grid.find(keys.file);
  if (rows.has_value() == file.has_value()) grid.fail(R"(give either "rows" or "file")");

  GridSource source{file ? read_moving_ai_map(file->file()) : Grid(),
                    file ? Moves::eight : Moves::four};
  if (rows) {
    for (const Node row : *rows) row.blame([&] { source.cells.add_row(row.text()); });
  }
  if (const auto moves = grid.find(keys.moves)) {
    if (moves->integer() != 4 && moves->integer() != 8) moves->fail_as_not("4 or 8");
    source.moves = moves->integer() == 4 ? Moves::four : Moves::eight;
  }
  return source;
}

/// `[3, 4]`, or its name, "3,4".
std::pair<std::int64_t, std::int64_t> read_cell(Node cell) {
  if (cell.is_list()) return {cell[0].integer(), cell[1].integer()};
  std::string_view text = trim(cell.text());
  if (text.starts_with('(') && text.ends_with(')')) text = text.substr(1, text.size() - 2);
  const auto parts = split(text, ',');
  if (parts.size() == 2) {
    const auto whole = [&](std::string_view part) {
      return cell.blame([&] { return parse_decimal(trim(part)); }).to_integer();
    };
    const auto column = whole(parts[0]);
    const auto row = whole(parts[1]);
    if (column && row) return {*column, *row};
  }
  cell.fail_as_not("a cell, [column, row]");
}

NodeId read_place(Node place, const Instance& instance) {
  if (!instance.grid) return read_node(place, instance.map);
  const Grid& cells = instance.grid->cells;
  const auto [column, row] = read_cell(place);
  if (!cells.contains(column, row)) {
    place.fail(
        fmt::format("[{}, {}] is outside the grid; a cell is [column, row], from [0, 0] to "
                    "[{}, {}]",
                    column, row, cells.width() - 1, cells.height() - 1));
  }
  if (!cells.is_open(column, row)) {
    place.fail(
        fmt::format("the cell in column {}, row {} is blocked; choose an open one", column, row));
  }
  return instance.map.find(cell_name(column, row));
}

void check_size_for_reopening(Node problem, const Keys& keys, std::size_t nodes) {
  if (nodes <= most_nodes_reopened || !problem[keys.reopen].truth()) return;
  problem[keys.reopen].fail(fmt::format("this has a limit of {} nodes or cells, and there are {}",
                                        grouped(most_nodes_reopened), grouped(nodes)));
}

Instance read_map(Node problem, const Keys& keys) {
  const auto grid = problem.find(keys.grid);
  if (!grid) {
    std::vector<Node> teleport_ends;
    for (const Node pair : problem[keys.teleports]) {
      teleport_ends.insert(teleport_ends.end(), {pair[0], pair[1]});
    }
    Instance instance{.map = read_graph(problem, teleport_ends)};
    check_size_for_reopening(problem, keys, instance.map.names.size());
    return instance;
  }
  for (const Key* key : {&keys.edges, &keys.nodes}) {
    if (problem.find(*key)) {
      problem.fail_at(*key, R"(this cannot go with "grid"; keep one of the two)");
    }
  }
  if (problem[keys.directed].truth()) {
    problem.fail_at(keys.directed, "a grid is not directed; take this out");
  }
  GridSource source = read_grid(*grid);
  check_size_for_reopening(problem, keys, source.cells.width() * source.cells.height());
  return {.map = graph_of(source.cells, source.moves), .grid = std::move(source)};
}

void add_teleports(Node pairs, Instance& instance) {
  if (pairs.size() == 0) return;
  const Graph& graph = instance.graph();
  std::vector<Graph::Edge> edges = graph.edges().items();
  for (const Node pair : pairs) {
    const NodeId a = read_place(pair[0], instance);
    const NodeId b = read_place(pair[1], instance);
    if (a == b) pair.fail("a teleport joins two different nodes");
    instance.teleports.push_back({a, b});
    edges.push_back({a, b, 0});
    if (graph.directed()) edges.push_back({b, a, 0});
  }
  instance.map.graph = Graph(graph.nodes().size(), std::move(edges), graph.direction());
}

NodeMap<Number> read_h_values(Node table, const Instance& instance) {
  NodeMap<std::optional<Number>> given(instance.map.names.size());
  for (const Node value : table) {
    auto& slot = given[read_place(value.key(), instance)];
    if (slot) value.key().fail("this node has an h-value already; keep one of the two");
    slot = value.number();
  }
  NodeMap<Number> h;
  for (const NodeId u : given.indices()) {
    if (!given[u]) {
      table.fail(fmt::format("{} has no h-value; give one for every node",
                             in_quotes(instance.map.names[u])));
    }
    h.add(*given[u]);
  }
  return h;
}

void check_heuristic_fits(Node named, const Instance& instance) {
  if (instance.heuristic == Heuristic::zero) return;
  if (instance.map.positions.empty()) {
    named.fail(
        R"(this heuristic needs coordinates; give "nodes": {name: [x, y]}, or a table of h-values)");
  }
  if (!instance.goal.valid()) named.fail(R"(this heuristic measures to the goal; add "goal")");
}

void check_teleport_count(Node problem, const Keys& keys) {
  const auto named = problem.find(keys.heuristic);
  if (!named || named->is_object() || heuristics.read(*named) != Heuristic::teleport_aware) return;
  if (problem[keys.teleports].size() > most_teleports_weighed) {
    named->fail(fmt::format("this heuristic has a limit of {} teleports", most_teleports_weighed));
  }
}

void add_heuristic(Node problem, const Keys& keys, Instance& instance) {
  const auto given = problem.find(keys.heuristic);
  if (given && given->is_object()) {
    instance.heuristic = Heuristic::table;
    instance.h = read_h_values(*given, instance);
  } else {
    if (given) {
      instance.heuristic = heuristics.read(*given);
      check_heuristic_fits(*given, instance);
    } else if (!instance.map.positions.empty() && instance.goal.valid()) {
      instance.heuristic = Heuristic::euclidean;
    }
    instance.h = instance.heuristic == Heuristic::zero
                     ? NodeMap<Number>(instance.map.names.size())
                     : estimate(instance.heuristic, instance.map.positions, instance.goal,
                                instance.teleports);
  }
  instance.scale = problem[keys.heuristic_scale].number();
  for (Number& value : instance.h) value *= instance.scale;
}

}  // namespace

const KeySet& key_set() { return declared<Keys>(); }

bool may_be_huge(Node problem) {
  const auto& keys = declared<Keys>();
  return !problem[keys.reopen].truth() && problem[keys.teleports].size() <= most_teleports_weighed;
}

Instance read(Node problem) {
  const auto& keys = declared<Keys>();
  check_teleport_count(problem, keys);
  Instance instance = read_map(problem, keys);
  add_teleports(problem[keys.teleports], instance);
  instance.start = read_place(problem[keys.start], instance);
  if (const auto goal = problem.find(keys.goal)) instance.goal = read_place(*goal, instance);
  instance.algorithm = algorithms.read(problem[keys.algorithm]);
  instance.ties = tie_rules.read(problem[keys.ties]);
  instance.reopen = problem[keys.reopen].truth();
  instance.compare = problem[keys.compare].truth();
  if (instance.compare && !instance.goal.valid()) {
    problem.fail_at(keys.compare, R"(the algorithms are compared on a path; add "goal")");
  }
  add_heuristic(problem, keys, instance);
  return instance;
}

}  // namespace showwork::astar_trace
