#include "kinds/search/astar_trace/lesson.hpp"

#include <algorithm>
#include <cstdlib>

#include "kinds/search/astar_trace/audit.hpp"
#include "kinds/search/astar_trace/trace.hpp"

namespace showwork::astar_trace {
namespace {

/// A smaller graph has no room to make every point at once.
constexpr int roomy = 7;

Trace trace_by(const Instance& instance, Algorithm algorithm) {
  return run(instance, {.algorithm = algorithm}, Recording::full);
}

/// The shortfall for one condition.
int unless(bool met) { return met ? 0 : 1; }

/// A tie is wanted once, and not with the goal, where it would change the amount of work.
int tie_shortfall(const Instance& instance, const Trace& trace, bool wanted) {
  int ties = 0;
  int at_goal = 0;
  for (const Stage& stage : trace.stages) {
    if (stage.tied.empty()) continue;
    ties += static_cast<int>(stage.tied.size()) - 1;
    at_goal += static_cast<int>(std::ranges::count(stage.tied, instance.goal));
  }
  return std::abs(ties - (wanted ? 1 : 0)) + at_goal;
}

/// The goal's first d-value must not be its last, or stopping early would cost nothing. Where there
/// is room, the same goes for some other node.
int lowering_shortfall(const Instance& instance, const Trace& trace, const Lesson& lesson) {
  bool goal = false;
  bool other = lesson.nodes < roomy;
  for (const Stage& stage : trace.stages) {
    for (const Offer& update : stage.updates) {
      if (update.old_d) (update.node == instance.goal ? goal : other) = true;
    }
  }
  return unless(goal) + unless(other);
}

/// The ways to a node that are just as short as the one in the tree, and so make the path doubtful.
int equal_ways(const Graph& graph, const Trace& trace) {
  const Search& search = trace.search;
  int count = 0;
  for (const Stage& stage : trace.stages) {
    for (const Graph::Arc& arc : graph.arcs(stage.node)) {
      const bool rival = search.discovered(arc.to) && search.parent(arc.to) != stage.node;
      if (rival && stage.d + graph.weight(arc) == search.d(arc.to)) ++count;
    }
  }
  return count;
}

int stage_count(const Trace& trace) { return static_cast<int>(trace.stages.size()); }

}  // namespace

bool has_promise(const Instance& instance) {
  const auto distances = distances_from(instance.graph(), instance.start);
  return std::ranges::all_of(distances, [](const auto& d) { return d.has_value(); }) &&
         instance.graph().weight(instance.start, instance.goal) == nullptr &&
         tie_shortfall(instance, trace_by(instance, Algorithm::best_first), false) == 0;
}

int shortfall(const Instance& instance, const Lesson& lesson, int ceiling) {
  const auto own_shortfall = [&](const Trace& trace) {
    return tie_shortfall(instance, trace, lesson.tie) +
           lowering_shortfall(instance, trace, lesson) + equal_ways(instance.graph(), trace);
  };
  const bool has_room = lesson.nodes >= roomy;
  // A* takes three quarters of the nodes, and Dijkstra's algorithm all of them, or all but one.
  const int guided_stages = lesson.nodes - lesson.nodes / 4;
  const int least_blind_stages = std::max(lesson.nodes - 1, guided_stages + 1);

  const Trace guided = trace_by(instance, Algorithm::astar);
  int total = own_shortfall(guided) + std::abs(stage_count(guided) - guided_stages) +
              unless(!has_room || guided.route->nodes.size() > 3);
  if (total > ceiling) return total;

  const Trace blind = trace_by(instance, Algorithm::dijkstra);
  total += own_shortfall(blind) + std::max(0, least_blind_stages - stage_count(blind)) +
           unless((guided.route->cost > blind.route->cost) == lesson.inadmissible);
  // An h that is only inconsistent can miss the shortest path too.
  if (lesson.inadmissible) total += unless(find_overestimate(instance).has_value());
  if (total > ceiling || !has_room) return total;

  const Trace greedy = run(instance, {.algorithm = Algorithm::best_first}, Recording::brief);
  return total + unless(greedy.route->cost > guided.route->cost);
}

}  // namespace showwork::astar_trace
