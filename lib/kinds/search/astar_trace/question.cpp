// The question, and the phrases that it shares with the working and the feedback.

#include "kinds/search/astar_trace/kind.hpp"

namespace showwork::astar_trace {
namespace {

/// What something is called, and how it is defined.
struct Definition {
  const char* term;
  const char* meaning;
};

/// In the order of Algorithm.
constexpr auto priorities = std::to_array<Definition>({
    {"A* search", "$f(u) = d[u] + h(u)$"},
    {"Dijkstra's algorithm", "$f(u) = d[u]$"},
    {"best-first search", "$f(u) = h(u)$"},
});

/// In the order of Heuristic.
constexpr auto metrics = std::to_array<Definition>({
    {"Manhattan distance to ", ". That distance is $|Δx| + |Δy|$."},
    {"straight-line distance to ", "."},
    {"Chebyshev distance to ", ". That distance is $max(|Δx|, |Δy|)$."},
    {"octile distance to ", ". That distance is $max(|Δx|, |Δy|) + (√2 − 1) min(|Δx|, |Δy|)$."},
    {"teleport-aware distance to ",
     ". That is the cost of the cheapest route that uses straight lines and any teleports."},
});

/// A table with a column for each node is for graphs no larger than this.
constexpr std::size_t most_node_columns = 12;

bool uses_h(const Instance& instance, const Asked& asked) {
  return instance.algorithm != Algorithm::dijkstra || instance.compare ||
         instance.ties == Ties::lower_h ||
         asked.has_any({&Answers::admissible, &Answers::consistent});
}

/// A row for each node: its name, and its position if that is wanted, and then `last` of it.
Table node_table(const Instance& instance, bool with_positions, const char* heading,
                 const Callback<Text(NodeId)>& last) {
  const auto row = [&](const Text& node, const Text& position, const Text& more) {
    return with_positions ? Table::Row{node, position, more} : Table::Row{node, more};
  };
  Table table(row(instance.grid ? "Cell" : "Node", "Position", heading));
  for (const NodeId u : instance.columns()) {
    if (table.full()) break;
    const Text position = with_positions ? instance.map.positions[u] : Text();
    table.add_row(row(instance.name_of(u), position, last(u)));
  }
  table.omit_rows(instance.size() - table.rows().size());
  return table;
}

void state_graph(const Instance& instance, bool with_positions, Steps& data) {
  const Text moves = moves_text(instance, true);
  if (const auto& grid = instance.grid) {
    constexpr std::int64_t widest_spaced = 36;
    data.say("In this grid of {} and {}, `.` is an open cell and `#` is a wall.{}",
             amount(grid->width(), "column"), amount(grid->height(), "row"), moves);
    return data.add(Listing{join(typed_rows(*grid, grid->width() <= widest_spaced ? 2 : 1), "\n")});
  }
  const Graph& graph = instance.graph();
  data.say("A graph has {}, and its edges run {}.{}", amount(instance.size(), "node"),
           graph.directed() ? "one way" : "both ways", moves);
  const auto arc_text = [&](const Graph::Arc& arc) {
    return compose("{} ({})", instance.name_of(arc.to), graph.weight(arc));
  };
  data.add(node_table(instance, with_positions, "Edges to (weight)", [&](NodeId u) {
    return graph.arcs(u).empty() ? "none" : joined(each(graph.arcs(u), arc_text));
  }));
}

Table h_table(const Instance& instance) {
  const auto h = [&](NodeId u) { return estimate_text(instance.h[u]); };
  if (instance.size() > most_node_columns) return node_table(instance, false, "$h$", h);
  Table::Row header{"$u$"};
  Table::Row values{"$h(u)$"};
  append(header, each(instance.columns(), [&](NodeId u) { return instance.name_of(u); }));
  append(values, each(instance.columns(), h));
  return tabulate(header, 1, [&](std::size_t) { return values; });
}

/// It has a row for every node, because the number of stages would be a hint.
TableToFill empty_stage_table(const Instance& instance) {
  constexpr std::size_t most_stages = 16;
  const auto d = [&](NodeId u) { return compose("$d[{}]$", instance.name_of(u)); };
  std::vector<Text> header{"Stage", "Node $u$", "$f(u)$"};
  append(header, instance.size() > most_node_columns ? std::vector<Text>(4, "Update")
                                                     : each(instance.columns(), d));
  TableToFill table{{header, {"Start"}}};
  const std::size_t stages = std::min(instance.size(), most_stages);
  for (std::size_t i = 1; i <= stages; ++i) table.rows.push_back({i});
  if (stages < instance.size() || instance.reopen) table.rows.push_back({"…"});
  table.rows.push_back({"Final"});
  return table;
}

/// The rules that do not depend on the algorithm are apart, so that several parts can share them.
void state_search_rules(const Instance& instance, Steps& task) {
  task.say("Use {}: each stage processes the waiting node with the least {}.",
           algorithm_name(instance.algorithm), priority_text(instance.algorithm));
  const Text at_goal = compose("the goal {} is processed, or when ", goals_text(instance));
  const Text of_cells = " For cells, alphabetical order means by column, and then by row.";
  task.say(
      "Start at {}. Stop when {}no node is waiting. {}.{} A $d$-value is updated only if the new "
      "value is strictly smaller. A finished node {}.",
      instance.name_of(instance.start), when(instance.has_goal(), at_goal),
      capitalized(tie_rule_text(instance.ties)),
      when(instance.grid && instance.ties != Ties::any, of_cells),
      instance.reopen ? "that is updated waits again" : "is never updated");
}

/// The data and the figure. The values of h are in one of them, unless they are to be worked out.
Question present(const Instance& instance, const Asked& asked) {
  // Parts that run different algorithms share their data, so h is given even for Dijkstra's. It is
  // left out only if it may be just the default, and nothing depends on it.
  const Heuristic heuristic = instance.heuristic;
  const bool with_h =
      heuristic == Heuristic::euclidean ? uses_h(instance, asked) : heuristic != Heuristic::zero;
  const bool is_table = heuristic == Heuristic::table;
  const NodeNote note = asked.sees_h_values || is_table ? NodeNote::h : NodeNote::position;
  Question result{.figure = problem_figure(instance, with_h ? note : NodeNote::none)};
  state_graph(instance, with_h && !is_table, result.data);
  if (!with_h) return result;
  if (is_table) {
    result.data.say("The values of the heuristic $h$ are given.");
  } else {
    result.data.say("The heuristic is $h$ = {}{}", heuristic_text(instance),
                    metrics[static_cast<int>(heuristic)].meaning);
  }
  const auto is_h = [](const Drawing::Label& label) { return label.text.starts_with("h="); };
  const bool in_figure =
      asked.sees_figure && result.figure && any_of(result.figure->panels.front().labels(), is_h);
  const bool in_table = note == NodeNote::h && !in_figure && (is_table || !instance.grid);
  if (in_table) result.data.add(h_table(instance));
  return result;
}

}  // namespace

Text estimate_text(const Number& value) { return is_infinite(value) ? "$∞$" : with_decimal(value); }
Text equals_estimate(const Number& value) { return is_infinite(value) ? "= ∞" : equals(value); }

Text goals_text(const Instance& instance) {
  return joined(each(instance.goals, [&](NodeId u) { return instance.name_of(u); }), " or ");
}

Text path_text(const Instance& instance, const Nodes& path) {
  constexpr std::ptrdiff_t at_each_end = 30;
  std::vector<Text> names = each(path, [&](NodeId u) { return instance.name_of(u); });
  if (std::ssize(names) > 2 * at_each_end) {
    names.insert(names.erase(names.begin() + at_each_end, names.end() - at_each_end), "…");
  }
  return joined(std::move(names), " → ");
}

Text algorithm_name(Algorithm algorithm) { return priorities[static_cast<int>(algorithm)].term; }
Text priority_text(Algorithm algorithm) { return priorities[static_cast<int>(algorithm)].meaning; }

Text heuristic_text(const Instance& instance) {
  if (instance.heuristic == Heuristic::zero) return "0";
  const Text goal = instance.goals.size() > 1 ? "the nearest goal" : goals_text(instance);
  const Text text = instance.heuristic == Heuristic::table
                        ? "the given values"
                        : metrics[static_cast<int>(instance.heuristic)].term + goal;
  return instance.scale == 1 ? text : compose("${} ×$ {}", factor(instance.scale), text);
}

Text tie_rule_text(Ties ties) {
  switch (ties) {
    case Ties::lower_h: return "ties are broken by the lower $h$, and then alphabetically";
    case Ties::first_discovered:
      return "ties go to the node that was discovered first, and neighbours are visited "
             "alphabetically";
    case Ties::any: return "ties may be broken in any way";
    default: return "ties are broken alphabetically";
  }
}

Text moves_text(const Instance& instance, bool with_every_teleport) {
  const Text diagonal = " A diagonal step costs $√2$, and both cells beside it must be open.";
  const Text steps = compose(
      " A cell is named (column,row), counted from 0 at the top left. A step up, down, left or "
      "right costs 1.{}",
      instance.moves == Moves::four ? " There are no diagonal steps." : diagonal);
  const std::vector<Text> pairs = each(instance.teleports, [&](const Teleport& ends) {
    return compose("${} ↔ {}$", instance.name_of(ends.first), instance.name_of(ends.second));
  });
  const Text teleports = compose(" A teleport is an edge of weight 0 that runs both ways: {}.",
                                 with_every_teleport ? joined(pairs) : listed(pairs));
  return when(instance.grid.has_value(), steps) + when(!pairs.empty(), teleports);
}

std::vector<std::string> typed_rows(const Grid& grid, std::int64_t pitch) {
  std::vector rows(grid.height(), std::string(pitch * (grid.width() - 1) + 1, ' '));
  for (std::int64_t y = 0; y < grid.height(); ++y) {
    for (std::int64_t x = 0; x < grid.width(); ++x) {
      rows[y][pitch * x] = grid.is_open(x, y) ? '.' : '#';
    }
  }
  return rows;
}

Question question(const Instance& instance, const Asked& asked) {
  Question result = present(instance, asked);
  const bool compares = asked.has(&Answers::comparison);
  std::vector<Text> rules;
  if (compares || asked.has_any(answers_of_search)) {
    state_search_rules(instance, result.task);
    result.table = empty_stage_table(instance);
    result.room = compares ? 12 : 0;
  } else {
    const Text ends = compose("The start is {}, and the goal is {}.",
                              instance.name_of(instance.start), goals_text(instance));
    if (instance.has_goal()) rules.push_back(ends);
    result.room = 4;
  }
  if (compares) {
    rules.push_back(
        compose("The three algorithms differ only in their priority. A* uses {}, Dijkstra's "
                "algorithm uses {}, and best-first search uses {}.",
                priorities[0].meaning, priorities[1].meaning, priorities[2].meaning));
  }
  if (instance.heuristic == Heuristic::zero && uses_h(instance, asked)) {
    rules.emplace_back("Use $h = 0$ at every node.");
  }
  if (!rules.empty()) result.task.add(Paragraph{joined(rules, " ")});
  return result;
}

}  // namespace showwork::astar_trace
