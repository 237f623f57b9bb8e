// The question, and the phrases that it shares with the working and the feedback.

#include "kinds/search/astar_trace/kind.hpp"

namespace showwork::astar_trace {
namespace {

Text unscaled_heuristic_text(const Instance& instance) {
  if (instance.heuristic == Heuristic::zero) return "0";
  if (instance.heuristic == Heuristic::table) return "the given values";
  const Text goal = instance.goals.size() > 1 ? "the nearest goal" : goals_text(instance);
  switch (instance.heuristic) {
    case Heuristic::manhattan: return compose("Manhattan distance to {}", goal);
    case Heuristic::chebyshev: return compose("Chebyshev distance to {}", goal);
    case Heuristic::octile: return compose("octile distance to {}", goal);
    case Heuristic::euclidean: return compose("straight-line distance to {}", goal);
    default: return compose("teleport-aware distance to {}", goal);
  }
}

bool uses_h(const Instance& instance, const Asked& asked) {
  return instance.algorithm != Algorithm::dijkstra || instance.compare ||
         instance.ties == Ties::lower_h ||
         asked.has_any({&Answers::admissible, &Answers::consistent});
}

/// Parts that run different algorithms share their data, so h is given even for Dijkstra's. It is
/// left out only if it may be just the default, and nothing depends on it.
bool gives_h(const Instance& instance, const Asked& asked) {
  return instance.heuristic == Heuristic::euclidean ? uses_h(instance, asked)
                                                    : instance.heuristic != Heuristic::zero;
}

Text heuristic_definition(const Instance& instance) {
  if (instance.heuristic == Heuristic::table) return "The values of the heuristic $h$ are given.";
  const Text text = compose("The heuristic is $h$ = {}", heuristic_text(instance));
  switch (instance.heuristic) {
    case Heuristic::manhattan: return text + ". That distance is $|Δx| + |Δy|$.";
    case Heuristic::chebyshev: return text + ". That distance is $max(|Δx|, |Δy|)$.";
    case Heuristic::octile:
      return text + ". That distance is $max(|Δx|, |Δy|) + (√2 − 1) min(|Δx|, |Δy|)$.";
    case Heuristic::teleport_aware:
      return text +
             ". That is the cost of the cheapest route that uses straight lines and any teleports.";
    default: return text + ".";
  }
}

Text edges_from(const Instance& instance, NodeId u) {
  const Graph& graph = instance.graph();
  if (graph.arcs(u).empty()) return "none";
  return joined(each(graph.arcs(u), [&](const Graph::Arc& arc) {
    return compose("{} ({})", node_name(instance, arc.to), graph.weight(arc));
  }));
}

struct NodeColumns {
  bool with_positions = false;
  bool with_h = false;
  bool with_edges = false;
};

Table node_table(const Instance& instance, NodeColumns columns) {
  const auto [with_positions, with_h, with_edges] = columns;
  Table::Row header{instance.grid ? "Cell" : "Node"};
  if (with_positions) header.emplace_back("Position");
  if (with_h) header.emplace_back("$h$");
  if (with_edges) header.emplace_back("Edges to (weight)");
  Table table(std::move(header));
  for (const NodeId u : instance.columns()) {
    if (table.full()) {
      table.omit_rows(1);
      continue;
    }
    Table::Row row{node_name(instance, u)};
    if (with_positions) row.emplace_back(instance.map.positions[u]);
    if (with_h) row.emplace_back(estimate_text(instance.h[u]));
    if (with_edges) row.emplace_back(edges_from(instance, u));
    table.add_row(std::move(row));
  }
  return table;
}

void state_grid(Steps& data, const Grid& grid) {
  constexpr std::int64_t widest_spaced = 36;
  const bool spaced = grid.width() <= widest_spaced;
  std::string rows;
  for (std::int64_t y = 0; y < grid.height(); ++y) {
    if (y > 0) rows += '\n';
    for (std::int64_t x = 0; x < grid.width(); ++x) {
      if (spaced && x > 0) rows += ' ';
      rows += grid.is_open(x, y) ? '.' : '#';
    }
  }
  data.add(Listing{std::move(rows)});
}

void state_graph(Steps& data, const Instance& instance, bool with_positions) {
  const Text moves = moves_text(instance, true);
  if (instance.grid) {
    const Grid& grid = instance.grid->cells;
    data.say("In this grid of {} and {}, `.` is an open cell and `#` is a wall.{}",
             amount(grid.width(), "column"), amount(grid.height(), "row"), moves);
    return state_grid(data, grid);
  }
  data.say("A graph has {}, and its edges run {}.{}", amount(instance.map.names.size(), "node"),
           instance.graph().directed() ? "one way" : "both ways", moves);
  data.add(node_table(instance, {.with_positions = with_positions, .with_edges = true}));
}

/// A table with a column for each node is for graphs no larger than this.
constexpr std::size_t most_node_columns = 12;

Table h_table(const Instance& instance) {
  if (instance.map.names.size() > most_node_columns) return node_table(instance, {.with_h = true});
  Table::Row header{"$u$"};
  Table::Row values{"$h(u)$"};
  for (const NodeId u : instance.columns()) {
    header.emplace_back(node_name(instance, u));
    values.emplace_back(estimate_text(instance.h[u]));
  }
  Table table(std::move(header));
  table.add_row(std::move(values));
  return table;
}

/// It has a row for every node, because the number of stages would be a hint.
TableToFill empty_stage_table(const Instance& instance) {
  std::vector<Text> header{"Stage", "Node $u$", "$f(u)$"};
  if (instance.map.names.size() > most_node_columns) {
    header.insert(header.end(), 4, "Update");
  } else {
    for (const NodeId u : instance.columns()) {
      header.push_back(compose("$d[{}]$", node_name(instance, u)));
    }
  }
  constexpr std::size_t most_stages = 16;
  TableToFill table{{std::move(header), {"Start"}}};
  for (std::size_t i = 0; i < std::min(instance.map.names.size(), most_stages); ++i) {
    table.rows.push_back({i + 1});
  }
  if (instance.map.names.size() > most_stages || instance.reopen) table.rows.push_back({"…"});
  table.rows.push_back({"Final"});
  return table;
}

/// The rules that do not depend on the algorithm are apart, so that several parts can share them.
void state_search_rules(const Instance& instance, Steps& task) {
  task.say("Use {}: each stage processes the waiting node with the least {}.",
           algorithm_name(instance.algorithm), priority_text(instance.algorithm));
  Text text = compose("Start at {}. Stop when ", node_name(instance, instance.start));
  if (instance.has_goal()) {
    text += compose("the goal {} is processed, or when ", goals_text(instance));
  }
  text += compose("no node is waiting. {}.", capitalized(tie_rule_text(instance.ties)));
  if (instance.grid && instance.ties != Ties::any) {
    text += " For cells, alphabetical order means by column, and then by row.";
  }
  task.say(
      "{} A $d$-value is updated only if the new value is strictly smaller. A finished node {}.",
      text, instance.reopen ? "that is updated waits again" : "is never updated");
}

/// The data and the figure. The values of $h$ are in one of them, unless they are to be worked out.
Question present(const Instance& instance, const Asked& asked) {
  const bool with_h = gives_h(instance, asked);
  const bool is_table = instance.heuristic == Heuristic::table;
  const bool with_values = with_h && (asked.sees_h_values || is_table);
  const bool with_positions = with_h && !is_table;
  Question result{.figure =
                      problem_figure(instance, {with_values, with_positions && !with_values})};
  state_graph(result.data, instance, with_positions);
  if (!with_h) return result;
  result.data.add(Paragraph{heuristic_definition(instance)});
  const auto is_h = [](const Drawing::Label& label) { return label.text.starts_with("h="); };
  const bool in_figure =
      asked.sees_figure && result.figure && any_of(result.figure->panels.front().labels(), is_h);
  if (with_values && !in_figure && (is_table || !instance.grid)) result.data.add(h_table(instance));
  return result;
}

}  // namespace

Text goals_text(const Instance& instance) {
  return joined(each(instance.goals, [&](NodeId u) { return node_name(instance, u); }), " or ");
}

Text estimate_text(const Number& value) { return is_infinite(value) ? "$∞$" : with_decimal(value); }
Text equals_estimate(const Number& value) { return is_infinite(value) ? "= ∞" : equals(value); }

Text path_text(const Instance& instance, const std::vector<NodeId>& path) {
  constexpr std::size_t shown_at_each_end = 30;
  std::vector<Text> names;
  for (std::size_t i = 0; i < path.size(); ++i) {
    if (i < shown_at_each_end || path.size() - i <= shown_at_each_end) {
      names.push_back(node_name(instance, path[i]));
    } else if (i == shown_at_each_end) {
      names.emplace_back("…");
    }
  }
  return joined(std::move(names), " → ");
}

Text algorithm_name(Algorithm algorithm) {
  return algorithm == Algorithm::best_first ? "best-first search" : algorithm_title(algorithm);
}

Text algorithm_title(Algorithm algorithm) {
  switch (algorithm) {
    case Algorithm::dijkstra: return "Dijkstra's algorithm";
    case Algorithm::best_first: return "Best-first search";
    default: return "A* search";
  }
}

Text heuristic_text(const Instance& instance) {
  Text text = unscaled_heuristic_text(instance);
  if (instance.heuristic == Heuristic::zero || instance.scale == 1) return text;
  return compose("${} ×$ {}", factor(instance.scale), text);
}

Text priority_text(Algorithm algorithm) {
  switch (algorithm) {
    case Algorithm::dijkstra: return "$f(u) = d[u]$";
    case Algorithm::best_first: return "$f(u) = h(u)$";
    default: return "$f(u) = d[u] + h(u)$";
  }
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
  Text text;
  if (instance.grid) {
    text +=
        " A cell is named (column,row), counted from 0 at the top left. A step up, down, left or "
        "right costs 1.";
    text += instance.grid->moves == Moves::four
                ? " There are no diagonal steps."
                : " A diagonal step costs $√2$, and both cells beside it must be open.";
  }
  if (instance.teleports.empty()) return text;
  std::vector<Text> pairs = each(instance.teleports, [&](const Teleport& ends) {
    return compose("${} ↔ {}$", node_name(instance, ends.a), node_name(instance, ends.b));
  });
  return text + compose(" A teleport is an edge of weight 0 that runs both ways: {}.",
                        with_every_teleport ? joined(pairs) : listed(pairs));
}

Question question(const Instance& instance, const Asked& asked) {
  Question result = present(instance, asked);
  const bool compares = asked.has(&Answers::comparison);
  const bool searches =
      compares || asked.has_any({&Answers::trace, &Answers::order, &Answers::f, &Answers::d,
                                 &Answers::parent, &Answers::path, &Answers::cost});
  std::vector<Text> rules;
  if (searches) {
    state_search_rules(instance, result.task);
  } else if (instance.has_goal()) {
    rules.push_back(compose("The start is {}, and the goal is {}.",
                            node_name(instance, instance.start), goals_text(instance)));
  }
  if (compares) {
    rules.push_back(
        compose("The three algorithms differ only in their priority. A* uses {}, Dijkstra's "
                "algorithm uses {}, and best-first search uses {}.",
                priority_text(Algorithm::astar), priority_text(Algorithm::dijkstra),
                priority_text(Algorithm::best_first)));
  }
  if (instance.heuristic == Heuristic::zero && uses_h(instance, asked)) {
    rules.emplace_back("Use $h = 0$ at every node.");
  }
  if (!rules.empty()) result.task.add(Paragraph{joined(std::move(rules), " ")});

  if (searches) result.table = empty_stage_table(instance);
  result.room = compares ? 12 : 0;
  if (!searches) result.room = 4;
  return result;
}

}  // namespace showwork::astar_trace
