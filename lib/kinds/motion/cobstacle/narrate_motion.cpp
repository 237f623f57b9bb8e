#include "kinds/motion/cobstacle/draw.hpp"
#include "kinds/motion/cobstacle/narrate.hpp"
#include "kinds/motion/cobstacle/phrases.hpp"
#include "math/graph/search.hpp"
#include "math/planning/barrier.hpp"
#include "output/solution/formulas.hpp"

namespace showwork::cobstacle {
namespace {

Text cobstacle_names(const Instance& instance, const std::vector<ObstacleId>& ids) {
  return listed(each(ids, [&](ObstacleId id) { return cobstacle_name(instance, id); }));
}

/// Where a placement is among the C-obstacles.
Text position(const Instance& instance, const Analysis& analysis, const Point& placement,
              const Contacts& contacts) {
  if (contacts.collides()) return "inside " + cobstacle_names(instance, contacts.overlapped);
  if (contacts.touched.empty()) return "outside every C-obstacle";
  // The outline of a C-obstacle does not show a place where the robot just fits.
  for (const ObstacleId id : contacts.touched) {
    if (id != walls && locate(analysis.cobstacles[id.value()], placement) == Containment::inside) {
      return compose("in a gap of no width in {}: the robot just fits",
                     cobstacle_name(instance, id));
    }
  }
  return compose("on the boundary of {}: the robot only touches",
                 cobstacle_names(instance, contacts.touched));
}

Table graph_table(const VisibilityGraph& visibility) {
  const Graph& graph = visibility.graph;
  std::vector<std::pair<NodeId, Text>> labelled{{visibility.start, "$s$"}};
  for (const NodeId u : graph.nodes()) {
    if (u == visibility.start || u == visibility.goal) continue;
    labelled.emplace_back(u, numbered("v", labelled.size() - 1));
  }
  labelled.emplace_back(visibility.goal, "$t$");

  const auto distances = distances_from(graph, visibility.start);
  Table table({"Node", "Place", "From $s$", "Sees"});
  for (const auto& [u, label] : labelled) {
    std::vector<Text> seen;
    for (const auto& [v, other] : labelled) {
      if (graph.weight(u, v) != nullptr) seen.push_back(other);
    }
    table.add_row({label, visibility.places[u], distances[u] ? decimal(*distances[u]) : "$∞$",
                   seen.empty() ? "nothing" : joined(seen)});
  }
  return table;
}

void explain_graph(Steps& steps, const FreeSpace& space, const Segment& trip,
                   const VisibilityGraph& tangents) {
  const std::size_t nodes = tangents.places.size();
  steps.say(
      "The straight way is blocked. A shortest path is taut, so it bends only round corners of "
      "C-obstacles. The visibility graph has a node for $s$, for $t$ and for each such corner that "
      "is free, and links two nodes if the segment between them enters no C-obstacle.");
  if (nodes > limits::nodes_shown) {
    steps.say(
        "It has {}, too many to list. Dijkstra's algorithm needs only the links that graze the "
        "corners at their ends, of which there are {}.",
        amount(nodes, "node"), tangents.graph.edges().size());
    return;
  }
  steps.say("Dijkstra's algorithm gives each node's distance from $s$:");
  steps.add(graph_table(visibility_graph(space, trip.from, trip.to, Links::all)));
}

/// "√(3² + 4²) = 5".
Text length_filled_in(const Point& move) {
  if (move.x == 0 || move.y == 0) return length(move);
  return compose("${} {}$", square_root(sum_of_squares({abs(move.x), abs(move.y)})),
                 equals(length(move)));
}

void explain_legs(Steps& steps, const Path& path) {
  const auto& points = path.corners;
  steps.say("A shortest path has {}:", amount(points.size() - 1, "leg"));
  steps.add(tabulate({"From", "To", "Length"}, points.size() - 1, [&](std::size_t i) {
    return Table::Row{points[i], points[i + 1], length_filled_in(points[i + 1] - points[i])};
  }));
  steps.say("Its length is {}.", with_decimal(path.length));
}

void explain_barrier(Steps& steps, const Instance& instance, const Barrier& barrier) {
  const Text names = cobstacle_names(instance, barrier.obstacles);
  if (barrier.joints.empty()) {
    steps.say("There is no path: {} alone separates $s$ from $t$. {}", names,
              barrier.obstacles.front() == walls
                  ? "No passage of the workspace between them is wide enough for the robot."
                  : "One of them is shut within it, with no opening wide enough for the robot.");
    return;
  }
  steps.say(
      "There is no path: {} overlap in a closed chain, with $s$ on one side of it and $t$ on the "
      "other. Where two overlap, the gap is too narrow for the robot.",
      names);
  const auto joint = [&](std::size_t i) {
    const auto& [from, to, point] = barrier.joints[i];
    return Table::Row{cobstacle_name(instance, from), cobstacle_name(instance, to), point};
  };
  steps.add(tabulate({"C-obstacle", "Overlaps", "For instance at"}, barrier.joints.size(), joint));
}

void explain_blocked_ends(Steps& steps, const Instance& instance, const Journey& journey) {
  const auto explain = [&](const char* end, const Contacts& contacts) {
    if (!contacts.collides()) return;
    steps.say("The {} is inside {}, so there is no path.", end,
              cobstacle_names(instance, contacts.overlapped));
  };
  explain("start", journey.at_start);
  explain("goal", journey.at_goal);
}

}  // namespace

void narrate_queries(Steps& steps, const Instance& instance, const Analysis& analysis) {
  if (analysis.at_queries.empty()) return;
  steps.heading("Testing placements");
  steps.only_for({"collides"});
  steps.say("The robot collides exactly when its placement is strictly inside a C-obstacle.");
  const auto row = [&](std::size_t i) {
    const Point& placement = (*instance.queries)[i];
    const Contacts& contacts = analysis.at_queries[i];
    return Table::Row{placement, contacts.collides() ? "yes" : "no",
                      position(instance, analysis, placement, contacts)};
  };
  steps.add(tabulate({"Placement", "Collides", "Where it is"}, analysis.at_queries.size(), row));
  if (is_illustrated(steps, instance)) steps.add(draw_queries(instance, analysis));
}

void narrate_journey(Steps& steps, const Instance& instance, const Analysis& analysis) {
  if (!analysis.journey) return;
  const Journey& journey = *analysis.journey;
  const Segment& trip = *instance.trip;
  steps.heading("The path");
  steps.only_for({"reachable", "path", "length"});
  steps.say(
      "The robot is now a point, which must go from $s = {}$ to $t = {}$. It may touch a "
      "C-obstacle, but not enter one.",
      trip.from, trip.to);

  if (journey.visibility) explain_graph(steps, *analysis.space, trip, *journey.visibility);
  if (journey.at_start.collides() || journey.at_goal.collides()) {
    explain_blocked_ends(steps, instance, journey);
  } else if (!journey.path) {
    explain_barrier(steps, instance, find_barrier(*analysis.space, trip.from, trip.to).value());
  } else if (trip.from == trip.to) {
    steps.say("The start is the goal, and it is free, so the robot need not move.");
  } else if (!journey.visibility) {
    steps.say(
        "The straight way enters no C-obstacle, so it is the shortest path. Its length is {}.",
        length_filled_in(trip.to - trip.from));
  } else {
    explain_legs(steps, *journey.path);
  }
  if (is_illustrated(steps, instance)) steps.add(draw_journey(instance, analysis));
}

}  // namespace showwork::cobstacle
