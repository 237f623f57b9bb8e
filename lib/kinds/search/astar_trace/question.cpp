#include "kinds/search/astar_trace/question.hpp"

#include <algorithm>
#include <array>

#include "kinds/framework/legacy.hpp"
#include "kinds/search/astar_trace/draw.hpp"
#include "kinds/search/astar_trace/wording.hpp"

namespace showwork::astar_trace {
namespace {

/// Parts that run different algorithms share their data, so h is given even to Dijkstra's, unless
/// it may be only the default and nothing depends on it.
bool gives_h(const Instance& instance, const Asked& asked) {
  if (instance.heuristic != Heuristic::euclidean) return instance.heuristic != Heuristic::zero;
  return instance.algorithm != Algorithm::dijkstra || instance.compare ||
         instance.ties == Ties::lower_h || is_any_asked(asked, {"admissible", "consistent"});
}

Text heuristic_definition(const Instance& instance) {
  if (instance.heuristic == Heuristic::table) return "The heuristic $h$ is as in the table.";
  const Text text = compose("The heuristic is $h$ = {}", heuristic_text(instance));
  switch (instance.heuristic) {
    case Heuristic::manhattan: return text + ". That distance is $|Δx| + |Δy|$.";
    case Heuristic::chebyshev: return text + ". That distance is $max(|Δx|, |Δy|)$.";
    case Heuristic::octile:
      return text + ". That distance is $max(|Δx|, |Δy|) + (√2 − 1) min(|Δx|, |Δy|)$.";
    case Heuristic::teleport_aware:
      return text + ". That is the cheapest way by straight lines and any sequence of teleports.";
    default: return text + ".";
  }
}

/// Every one of them, as a question may leave nothing out.
Text teleports_text(const Instance& instance) {
  if (instance.teleports.empty()) return {};
  return compose(" A teleport is an edge of weight 0, both ways: {}.",
                 joined(teleport_texts(instance)));
}

Text edges_from(const Instance& instance, NodeId u) {
  const Graph& graph = instance.graph();
  if (graph.arcs(u).empty()) return "none";
  return joined(each(graph.arcs(u), [&](const Graph::Arc& arc) {
    return compose("{} ({})", node_name(instance, arc.to), graph.weight(arc));
  }));
}

Table node_table(const Instance& instance, bool with_h) {
  const bool with_edges = !instance.grid;
  const bool with_positions = with_h && instance.heuristic != Heuristic::table;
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
    if (with_h) row.emplace_back(with_decimal(instance.h[u]));
    if (with_edges) row.emplace_back(edges_from(instance, u));
    table.add_row(std::move(row));
  }
  return table;
}

void state_graph(Steps& data, const Instance& instance, bool with_h) {
  data.say("A graph has {}, and its edges run {}.{}{}", amount(instance.map.names.size(), "node"),
           instance.graph().directed() ? "one way" : "both ways", teleports_text(instance),
           with_h ? " " + heuristic_definition(instance) : Text());
  data.add(node_table(instance, with_h));
}

void state_grid(Steps& data, const Instance& instance, bool with_h) {
  const Grid& grid = instance.grid->cells;
  data.say(
      "In this grid of {} and {}, `.` is an open cell and `#` a wall. A cell is named "
      "(column,row), counted from 0 at the top left. {}{}{}",
      amount(grid.width(), "column"), amount(grid.height(), "row"),
      instance.grid->moves == Moves::four
          ? "A step goes up, down, left or right, and costs 1."
          : "A step up, down, left or right costs 1. A diagonal step costs $√2$, and both cells "
            "beside it must be open.",
      teleports_text(instance), with_h ? " " + heuristic_definition(instance) : Text());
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
  if (instance.heuristic == Heuristic::table) data.add(node_table(instance, true));
}

Text search_rules_text(const Instance& instance) {
  const Text start = node_name(instance, instance.start);
  Text text = instance.goal.valid() ? compose("Run {} from {} until {} is taken, or no node waits.",
                                              algorithm_name(instance.algorithm), start,
                                              node_name(instance, instance.goal))
                                    : compose("Run {} from {} until no node waits.",
                                              algorithm_name(instance.algorithm), start);
  text += compose(" Each stage takes the waiting node with the least {}; {}.",
                  priority_text(instance.algorithm), tie_rule_text(instance.ties));
  if (instance.grid && instance.ties != Ties::any) {
    text += " Cells are in alphabetical order by column, and then by row.";
  }
  if (instance.heuristic == Heuristic::zero && instance.algorithm != Algorithm::dijkstra) {
    text += " Take $h = 0$ everywhere.";
  }
  return text + compose(" Only a strictly smaller $d$-value is an update, and a finished node {}.",
                        instance.reopen ? "that is updated waits again" : "is never updated");
}

/// What the search yields, to follow "Give".
std::vector<Text> results_wanted(const Asked& asked) {
  static constexpr auto results = std::to_array<std::pair<std::string_view, const char*>>({
      {"trace", "each stage's node and the $d$-values that it lowers"},
      {"order", "the order in which the nodes are taken"},
      {"f", "the $f$-value of each node when it is taken"},
      {"d", "the final $d$-value of every node ($∞$ if it is never discovered)"},
      {"parent", "each node's parent in the search tree"},
      {"path", "the path found"},
      {"cost", "the cost of the path found"},
  });
  std::vector<Text> wanted;
  for (const auto& [answer, words] : results) {
    if (is_asked(asked, answer)) wanted.emplace_back(words);
  }
  return wanted;
}

void ask_for_verdicts(Steps& task, const Instance& instance, const Asked& asked) {
  std::vector<Text> questions;
  if (is_asked(asked, "shortest_cost")) {
    questions.push_back(compose("What is the cost of a shortest path from {} to {}?",
                                node_name(instance, instance.start),
                                node_name(instance, instance.goal)));
  }
  const Text h = instance.heuristic == Heuristic::zero ? "$h = 0$" : "$h$";
  if (is_asked(asked, "admissible")) {
    questions.push_back(compose("Is {} admissible, as an estimate of the cost to {}?", h,
                                node_name(instance, instance.goal)));
  }
  if (is_asked(asked, "consistent")) questions.push_back(compose("Is {} consistent?", h));
  if (!questions.empty()) task.add(Paragraph{joined(std::move(questions), " ")});
}

/// Whether the answers asked for come from running the search.
bool state_task(Steps& task, const Instance& instance, const Asked& asked) {
  std::vector<Text> results = results_wanted(asked);
  const bool searches = !results.empty() || is_asked(asked, "comparison");
  if (searches) task.add(Paragraph{search_rules_text(instance)});
  if (!results.empty()) task.say("Give {}.", listed(std::move(results)));
  if (is_asked(asked, "comparison")) {
    task.say(
        "By the same rules, compare A* ({}), Dijkstra's algorithm ({}) and best-first search ({}): "
        "for each, give the cost found and the number of nodes taken, the goal included.",
        priority_text(Algorithm::astar), priority_text(Algorithm::dijkstra),
        priority_text(Algorithm::best_first));
  }
  ask_for_verdicts(task, instance, asked);
  return searches;
}

}  // namespace

Question question(const Instance& instance, const Asked& asked) {
  const bool with_h = gives_h(instance, asked);
  Question result{.figure = problem_figure(instance, with_h)};
  (instance.grid ? state_grid : state_graph)(result.data, instance, with_h);
  const bool searches = state_task(result.task, instance, asked);
  // A row for every node, as the number of stages would be a hint.
  constexpr std::size_t most_rows = 20;
  constexpr int spare_lines = 5;
  const int table = static_cast<int>(std::min(instance.map.names.size(), most_rows)) + spare_lines;
  result.room = searches ? table * (is_asked(asked, "comparison") ? 2 : 1) : spare_lines;
  return result;
}

}  // namespace showwork::astar_trace
