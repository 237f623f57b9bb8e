#include "kinds/search/astar_trace/narrate_comparison.hpp"

#include <algorithm>

#include "kinds/search/astar_trace/narrate.hpp"
#include "kinds/search/astar_trace/wording.hpp"

namespace showwork::astar_trace {
namespace {

Text remark_on_lengths(std::span<const Trace> traces, const Audit& audit) {
  if (!audit.shortest) return "None of them finds a path, as there is none.";
  std::vector<Text> misses;
  for (const Trace& trace : traces) {
    if (is_shortest(*trace.route, *audit.shortest)) continue;
    misses.push_back(compose("{} pays {} more", algorithm_name(trace.algorithm),
                             with_decimal(trace.route->cost - audit.shortest->cost)));
  }
  if (misses.empty()) return "All three find a shortest path.";
  return compose("Dijkstra's algorithm always finds a shortest path; here {}.",
                 listed(std::move(misses)));
}

Text remark_on_effort(std::span<const Trace> traces) {
  const auto stages = [&](Algorithm algorithm) {
    return std::ranges::find(traces, algorithm, &Trace::algorithm)->stages.size();
  };
  const std::size_t guided = stages(Algorithm::astar);
  const std::size_t blind = stages(Algorithm::dijkstra);
  Text text;
  if (guided < blind) {
    text = compose(
        "A* takes {} fewer than Dijkstra's algorithm, which spreads out in every direction: "
        "$h$ holds back the nodes that lead away from the goal.",
        amount(blind - guided, "stage"));
  } else if (guided == blind) {
    text = "A* takes as many stages as Dijkstra's algorithm: here $h$ saves no work.";
  } else {
    text = compose("A* takes {} more than Dijkstra's algorithm: here $h$ is no help.",
                   amount(guided - blind, "stage"));
  }
  return text +
         compose(
             " Best-first search goes by $h$ alone. It takes {}, with no promise about the cost.",
             amount(stages(Algorithm::best_first), "stage"));
}

}  // namespace

void narrate_comparison(Steps& steps, const Instance& instance, std::span<const Trace> traces,
                        const Audit& audit) {
  for (const Trace& trace : traces.subspan(1)) {
    steps.heading("{}", algorithm_title(trace.algorithm));
    narrate_briefly(steps, instance, trace, audit);
  }

  steps.heading("The three compared");
  Table table({"Algorithm", "Priority", "Cost", "Shortest", "Nodes processed"});
  for (const Trace& trace : traces) {
    Table::Row row{algorithm_title(trace.algorithm), priority_text(trace.algorithm), "no path", "",
                   trace.stages.size()};
    if (trace.route) {
      row[2] = with_decimal(trace.route->cost);
      row[3] = is_shortest(*trace.route, *audit.shortest) ? "yes" : "no";
    }
    table.add_row(std::move(row));
  }
  steps.add(std::move(table));
  steps.say("{} {}", remark_on_lengths(traces, audit), remark_on_effort(traces));
}

}  // namespace showwork::astar_trace
