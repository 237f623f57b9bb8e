// The working after the C-obstacles: the workspace, the queries and the path.

#include "kinds/motion/cobstacle/kind.hpp"
#include "math/graph/search.hpp"

namespace showwork::cobstacle {
namespace {

/// "x − 2y ≥ 3": the half-plane on the left of `line`, with integer coefficients.
Text half_plane(const Segment& line) {
  const Point inwards{line.from.y - line.to.y, line.to.x - line.from.x};
  const bool flipped = inwards < Point{};
  const Point normal = (flipped ? -inwards : inwards) / gcd(inwards.x, inwards.y);
  const Text left = combination({{normal.x, "x"}, {normal.y, "y"}});
  return compose("${} {} {}$", left, flipped ? "≤" : "≥", dot(normal, line.from));
}

void explain_walls(Steps& steps, const Confinement& confinement, bool convex) {
  steps.say(
      "Everything outside the workspace is an obstacle too. {} One corner of $R$ meets each wall "
      "first, and the reference point must stay away from the wall by that corner's offset.",
      convex ? "The workspace is convex, so its walls can be taken one at a time."
             : "The workspace is not convex, so begin with the walls of its convex hull.");
  if (steps.is_brief() && confinement.within_walls.size() >= 3) return;
  const auto row = [](const Confinement::Wall& wall) -> Table::Row {
    return {compose("{} to {}", wall.side.from, wall.side.to), half_plane(wall.side),
            wall.leading_corner, half_plane(wall.moved())};
  };
  const Table::Row header{"Wall", "Its inner side", "Corner that meets it", "So $p$ needs"};
  steps.table(header, confinement.walls, row);

  const Ring& left = confinement.within_walls;
  if (left.empty()) {
    steps.say("No placement meets all these conditions: the robot does not fit in the workspace.");
  } else if (left.size() < 3) {
    steps.say(
        "Only {} meets all these conditions. It has no area, so no region is listed as inside.",
        left.size() == 1 ? compose("the point {}", left[0])
                         : compose("the segment from {} to {}", left[0], left[1]));
  } else {
    steps.say("These conditions leave the polygon with {}.", outline({left}));
  }
}

void list_regions(Steps& steps, const Region& region) {
  for (std::size_t i = 0; i < region.size() && i < most_shapes_shown; ++i) {
    steps.item("The region with {}.", outline(region[i]));
  }
  if (region.size() <= most_shapes_shown) return;
  steps.item("{}.", amount(region.size() - most_shapes_shown, "more region"));
}

/// Where a placement is among the C-obstacles.
Text position(const Instance& instance, const Analysis& analysis, const Point& placement,
              const Contacts& contacts) {
  if (contacts.collides()) return "inside " + cobstacle_names(instance, contacts.overlapped);
  if (contacts.touched.empty()) return "outside every C-obstacle";
  // The outline of a C-obstacle does not show a place where the robot just fits.
  for (const ObstacleId id : contacts.touched) {
    const bool is_within =
        id != walls && locate(analysis.cobstacles[id.value()], placement) == Containment::inside;
    if (!is_within) continue;
    return "in a gap of no width in " + cobstacle_names(instance, {id}) + ": the robot just fits";
  }
  return compose("on the boundary of {}: the robot only touches",
                 cobstacle_names(instance, contacts.touched));
}

Table graph_table(const VisibilityGraph& visibility) {
  const Graph& graph = visibility.graph;
  using Labelled = std::pair<NodeId, Text>;
  std::vector<Labelled> nodes{{visibility.start, "$s$"}};
  for (const NodeId u : graph.nodes()) {
    if (u == visibility.start || u == visibility.goal) continue;
    nodes.emplace_back(u, numbered("v", nodes.size() - 1));
  }
  nodes.emplace_back(visibility.goal, "$t$");
  const auto distances = distances_from(graph, visibility.start);
  return tabulate({"Node", "Position", "From $s$", "Sees"}, nodes, [&](const Labelled& node) {
    const NodeId u = node.first;
    const auto is_linked = [&](const Labelled& to) { return graph.weight(u, to.first) != nullptr; };
    const std::vector<Text> seen = filtered(nodes, is_linked, &Labelled::second);
    return Table::Row{node.second, visibility.places[u],
                      distances[u] ? decimal(*distances[u]) : "$∞$",
                      seen.empty() ? "nothing" : joined(seen)};
  });
}

void explain_graph(Steps& steps, const FreeSpace& space, const Segment& trip,
                   const VisibilityGraph& tangents) {
  const std::size_t nodes = tangents.places.size();
  steps.say(
      "The straight line is blocked. A shortest path is like a tight string, so it bends only "
      "around corners of C-obstacles. The visibility graph has a node for $s$, for $t$ and for "
      "each such corner that is free, and links two nodes if the segment between them enters no "
      "C-obstacle.");
  if (steps.is_brief()) return;
  if (constexpr std::size_t most_shown = 30; nodes > most_shown) {
    return steps.say(
        "It has {}, too many to list. Dijkstra's algorithm needs only the links that are tangent "
        "to the C-obstacles at both ends. There are {} such links.",
        amount(nodes, "node"), tangents.graph.edges().size());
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
  if (steps.is_brief()) {
    return steps.say("A shortest path has {}, and its length is {}.",
                     amount(points.size() - 1, "leg"), with_decimal(path.length));
  }
  steps.say("A shortest path has {}:", amount(points.size() - 1, "leg"));
  steps.table({"From", "To", "Length"}, points.size() - 1, [&](std::size_t i) {
    return Table::Row{points[i], points[i + 1], length_filled_in(points[i + 1] - points[i])};
  });
  steps.say("Its length is {}.", with_decimal(path.length));
}

void explain_barrier(Steps& steps, const Instance& instance, const Barrier& barrier) {
  const Text names = cobstacle_names(instance, barrier.obstacles);
  if (barrier.joints.empty()) {
    return steps.say(
        "There is no path: {} alone separates $s$ from $t$. {}", names,
        barrier.obstacles.front() == walls
            ? "No passage of the workspace between them is wide enough for the robot."
            : "It encloses one of them, and has no opening that is wide enough for the robot.");
  }
  steps.say(
      "There is no path: {} overlap in a closed chain, with $s$ on one side of it and $t$ on the "
      "other. Where two overlap, the gap is too narrow for the robot.",
      names);
  steps.table({"C-obstacle", "Overlaps", "For example at"}, barrier.joints, [&](const auto& joint) {
    const auto& [from, to, point] = joint;
    return Table::Row{cobstacle_names(instance, {from}), cobstacle_names(instance, {to}), point};
  });
}

}  // namespace

void explain_workspace(Steps& steps, const Instance& instance, const Analysis& analysis) {
  const Confinement& confinement = *analysis.confinement;
  steps.section("The C-obstacle of the outside",
                {&Answers::inside, &Answers::free_area, &Answers::collides, &Answers::reachable,
                 &Answers::path, &Answers::length});
  if (steps.is_brief()) steps.only_for({&Answers::inside, &Answers::free_area});
  explain_walls(steps, confinement, is_convex(*instance.workspace));
  if (const auto& pockets = confinement.pockets; !pockets.empty()) {
    steps.say("The hull has {} not in the workspace. Like any obstacle, {} grows by $−R$:",
              amount(pockets.size(), "part that is", "parts that are"),
              pockets.size() == 1 ? "it" : "each");
    steps.table({"Part", "Its C-obstacle"}, pockets, [](const Confinement::Pocket& pocket) {
      return Table::Row{corners(pocket.shape.outer), outline(pocket.cobstacle)};
    });
    const Region& inside = confinement.inside;
    steps.say("Removing {} from the polygon leaves {}", pockets.size() == 1 ? "this" : "these",
              inside.empty() ? "no area." : amount(inside.size(), "region") + ":");
    list_regions(steps, inside);
  }
  if (confinement.inside.empty()) return;
  if (!steps.is_brief()) {
    steps.say("At these placements the robot is inside the workspace. Everything else is {}.",
              cobstacle_names(instance, {walls}));
  }
  if (is_illustrated(steps, instance)) steps.add(draw_free_space(instance, analysis));
  if (instance.obstacles.empty()) return;

  const Rational all = area(confinement.inside);
  const Rational free = area(analysis.free_region);
  steps.section("The free space",
                {&Answers::free_area, &Answers::reachable, &Answers::path, &Answers::length});
  if (steps.is_brief()) steps.only_for({&Answers::free_area});
  if (free == all) {
    return steps.say("No C-obstacle covers any of the area inside, so the free area is {}.", free);
  }
  steps.say(
      "The area inside is {}, and the C-obstacles together cover {} of it. So the free area is ${} "
      "− {} = {}${}",
      all, all - free, all, all - free, free,
      free == 0 ? "." : compose(", in {}:", amount(analysis.free_region.size(), "region")));
  list_regions(steps, analysis.free_region);
}

void explain_queries(Steps& steps, const Instance& instance, const Analysis& analysis) {
  steps.section("Testing placements", {&Answers::collides});
  steps.say("The robot collides exactly when its placement is strictly inside a C-obstacle.");
  const auto row = [&](const Point& place, std::size_t i) -> Table::Row {
    const Contacts& at = analysis.at_queries[i];
    return {place, at.collides() ? "yes" : "no", position(instance, analysis, place, at)};
  };
  steps.table({"Placement", "Collides", "Where it is"}, *instance.queries, row);
  if (is_illustrated(steps, instance)) steps.add(draw_queries(instance, analysis));
}

void explain_journey(Steps& steps, const Instance& instance, const Analysis& analysis) {
  const Journey& journey = *analysis.journey;
  const Segment& trip = *instance.trip;
  steps.section("The path", {&Answers::reachable, &Answers::path, &Answers::length});
  steps.say(
      "The robot is now a point, which must go from $s = {}$ to $t = {}$. It may touch a "
      "C-obstacle, but not enter one.",
      trip.from, trip.to);

  const bool any_will_do = instance.any_path && journey.path;
  if (any_will_do) steps.say("Any such path is right. This key gives a shortest one.");
  if (journey.visibility && !(any_will_do && steps.is_brief())) {
    explain_graph(steps, *analysis.space, trip, *journey.visibility);
  }
  if (journey.at_start.collides() || journey.at_goal.collides()) {
    for (const auto& [end, at] :
         {std::pair("start", journey.at_start), {"goal", journey.at_goal}}) {
      const Text inside = cobstacle_names(instance, at.overlapped);
      if (at.collides()) steps.say("The {} is inside {}, so there is no path.", end, inside);
    }
  } else if (!journey.path) {
    explain_barrier(steps, instance, find_barrier(*analysis.space, trip.from, trip.to).value());
  } else if (trip.from == trip.to) {
    steps.say("The start is the goal, and it is free, so the robot does not need to move.");
  } else if (!journey.visibility) {
    steps.say(
        "The straight line enters no C-obstacle, so it is the shortest path. Its length is {}.",
        length_filled_in(trip.to - trip.from));
  } else {
    explain_legs(steps, *journey.path);
  }
  if (is_illustrated(steps, instance)) steps.add(draw_journey(instance, analysis));
}

}  // namespace showwork::cobstacle
