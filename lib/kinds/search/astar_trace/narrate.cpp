#include "kinds/search/astar_trace/narrate.hpp"

#include <algorithm>

#include "core/base/strings.hpp"
#include "kinds/search/astar_trace/draw.hpp"
#include "kinds/search/astar_trace/narrate_stages.hpp"
#include "kinds/search/astar_trace/narrate_verdict.hpp"
#include "kinds/search/astar_trace/stage_table.hpp"
#include "kinds/search/astar_trace/wording.hpp"

namespace showwork::astar_trace {
namespace {

void introduce(Steps& steps, const Instance& instance, Algorithm algorithm) {
  Text ends = compose("from {}", node_name(instance, instance.start));
  if (instance.goal.valid()) ends += compose(" to {}", node_name(instance, instance.goal));
  if (algorithm == Algorithm::dijkstra) {
    steps.say("{} {}. Each entry is $d[u]$.", algorithm_title(algorithm), ends);
  } else {
    steps.say("{} {}, $h$ = {}. Each entry is $d[u]:f(u)$.", algorithm_title(algorithm), ends,
              heuristic_text(instance));
  }
}

Text setting_text(const Instance& instance) {
  Text text;
  if (instance.grid) {
    text += " A cell is (column,row) from the top left. ";
    text += instance.grid->moves == Moves::four
                ? "A step goes up, down or across, and costs 1."
                : "A step costs 1, or $√2$ on a diagonal, which may not cut a corner.";
  }
  if (!instance.teleports.empty()) {
    text += compose(" A teleport is an edge of weight 0, both ways: {}.",
                    listed(teleport_texts(instance)));
  }
  if (instance.heuristic == Heuristic::teleport_aware) {
    text +=
        " $h(u)$ is the cheapest way to the goal by straight lines and any sequence of teleports.";
  }
  return text;
}

void explain_method(Steps& steps, const Instance& instance, const Trace& trace) {
  steps.say(
      "Each stage takes the waiting node $u$ with the least {}; {}. It lowers $d[v]$ to "
      "$d[u] + w(u,v)$ for each {} $v$ where that is smaller{}.{}",
      priority_text(trace.algorithm), tie_rule_text(instance.ties),
      instance.reopen ? "neighbour" : "unfinished neighbour",
      instance.reopen ? ", and a finished $v$ then waits again" : "", setting_text(instance));
}

void show_table(Steps& steps, const Instance& instance, const Trace& trace) {
  steps.add(stage_table(instance, trace));
  if (rounds_values(instance, trace)) {
    steps.say("The table rounds square roots; no comparison does.");
  }
}

/// Whether there is one to show.
bool show_figure(Steps& steps, const Instance& instance, const Trace& trace) {
  if (!steps.wants_figures()) return false;
  std::optional<Figure> figure = search_figure(instance, trace);
  if (!figure) return false;
  steps.add(*std::move(figure));
  return true;
}

void type_out_grid(Steps& steps, const Instance& instance, const Trace& trace) {
  constexpr std::int64_t widest = 48;
  const Grid& grid = instance.grid->cells;
  if (grid.width() > widest || grid.height() > widest) return;
  std::vector<std::string> rows(grid.height(), std::string(2 * grid.width() - 1, ' '));
  for (std::int64_t y = 0; y < grid.height(); ++y) {
    for (std::int64_t x = 0; x < grid.width(); ++x) rows[y][2 * x] = grid.is_open(x, y) ? '.' : '#';
  }
  const auto mark = [&](NodeId u, char sign) {
    const auto& [x, y] = instance.map.positions[u];
    rows[*y.rational().to_integer()][2 * *x.rational().to_integer()] = sign;
  };
  for (const Stage& stage : trace.stages) mark(stage.node, 'o');
  if (trace.route) std::ranges::for_each(trace.route->nodes, [&](NodeId u) { mark(u, '*'); });
  mark(instance.goal, 'G');
  mark(instance.start, 'S');
  steps.add(Listing{join(rows, "\n")});
  steps.say(
      "`S` is the start, `G` the goal, `*` the path, `o` any other processed cell and `#` a wall.");
}

void state_path(Steps& steps, const Instance& instance, const Trace& trace, const Audit& audit) {
  if (!trace.route) {
    return steps.say("No node is left waiting and {} was never reached, so there is no path.",
                     node_name(instance, instance.goal));
  }
  steps.say("Path: {}, cost {} ({}).", path_text(instance, trace.route->nodes),
            with_decimal(trace.route->cost),
            is_shortest(*trace.route, *audit.shortest) ? "shortest" : "not shortest");
}

void show_tree(Steps& steps, const Instance& instance, const Trace& trace) {
  constexpr std::size_t most_paths = 200;
  if (instance.map.names.size() > most_paths) return;
  steps.say(
      "No node is left waiting. A node's parent is the one that last lowered its $d$-value, and "
      "the parents make the search tree:");
  Table table({"Node", "$d$", "Path"});
  for (const NodeId u : instance.columns()) {
    if (trace.search.discovered(u)) {
      table.add_row({node_name(instance, u), with_decimal(trace.search.d(u)),
                     path_text(instance, trace.search.path_to(u))});
    } else {
      table.add_row({node_name(instance, u), "$∞$", "cannot be reached"});
    }
  }
  steps.add(std::move(table));
}

}  // namespace

void narrate(Steps& steps, const Instance& instance, const Trace& trace, const Audit& audit) {
  introduce(steps, instance, trace.algorithm);
  show_table(steps, instance, trace);
  const bool drawn = show_figure(steps, instance, trace);
  if (instance.goal.valid()) state_path(steps, instance, trace, audit);
  if (instance.goal.valid() && instance.grid && !drawn) type_out_grid(steps, instance, trace);

  steps.heading("The stages");
  explain_method(steps, instance, trace);
  narrate_stages(steps, instance, trace);

  if (!instance.goal.valid()) return show_tree(steps, instance, trace);
  if (trace.route) narrate_verdict(steps, instance, trace, audit);
}

void narrate_briefly(Steps& steps, const Instance& instance, const Trace& trace,
                     const Audit& audit) {
  introduce(steps, instance, trace.algorithm);
  show_table(steps, instance, trace);
  show_figure(steps, instance, trace);
  narrate_notable_stages(steps, instance, trace);
  state_path(steps, instance, trace, audit);
}

}  // namespace showwork::astar_trace
