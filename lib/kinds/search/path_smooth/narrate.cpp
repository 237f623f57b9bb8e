#include <algorithm>

#include "kinds/search/path_smooth/kind.hpp"
#include "math/graph/search.hpp"
#include "output/solution/abridging.hpp"
#include "output/solution/formulas.hpp"

namespace showwork::path_smooth {
namespace {

Text point_name(std::size_t position) { return name(path_label(position)); }

Text route_text(const Points& points) {
  return joined(abridged(points, [](const Point& point) { return Text(point); }), " → ");
}

/// "√(1² + 2²)", or only the length if the step runs along an axis.
Text step_text(const Segment& step) {
  const Point run = step.to - step.from;
  if (run.x == 0 || run.y == 0) return distance(step.from, step.to);
  return square_root(compose("{} + {}", squared(abs(run.x)), squared(abs(run.y))));
}

/// "L = 2 + √(1² + 2²) + 2 = 4 + √5 ≈ 6.2361".
void add_length(const char* symbol, const Points& points, Steps& steps) {
  std::vector<Segment> legs;
  for (std::size_t i = 1; i < points.size(); ++i) legs.push_back({points[i - 1], points[i]});
  const Text total = equals(length_of(points));
  const bool is_plain = legs.size() < 2 && (points.front().x == points.back().x ||
                                            points.front().y == points.back().y);
  if (is_plain) return steps.formula("{} {}", symbol, total);
  steps.formula("{} = {} {}", symbol, joined(abridged(legs, step_text), " + "), total);
}

Table::Row smoothing_row(const Instance& instance, std::size_t from, std::size_t to) {
  const Points& path = instance.path;
  Text seen = point_name(from + 1);
  if (to > from + 1) seen += (to == from + 2 ? ", " : " to ") + point_name(to);
  Text hidden = "none";
  if (to + 1 < path.size()) {
    hidden =
        compose("{}: the line {}", point_name(to + 1),
                describe(instance, instance.sight.obstruction({path[from], path[to + 1]}).value()));
  }
  return {point_name(from), seen, hidden, compose("{} {}", point_name(to), path[to])};
}

void narrate_smoothing(const Instance& instance, const Kept& kept, Steps& steps) {
  const Points smoothed = points_at(instance.path, kept);
  steps.heading("Greedy smoothing");
  steps.only_for({"smoothed", "length"});
  steps.say(
      "Keep {}. From the last point kept, go along the path until the next point cannot be seen, "
      "and keep the one before it. Stop when the path's last point is kept.",
      point_name(0));
  if (kept.size() > 1) {
    steps.add(tabulate(
        {"From", "Sees", "First hidden", "Keep"}, kept.size() - 1,
        [&](std::size_t i) { return smoothing_row(instance, kept[i], kept[i + 1]); },
        Framing::by_row));
    steps.illustrate([&] { return smoothing_figure(instance, kept); });
  }
  steps.say("The smoothed path is {}. Its length is:", route_text(smoothed));
  add_length("L", smoothed, steps);
}

void narrate_links(const Instance& instance, Steps& steps) {
  const VisibilityGraph& links = instance.optimum->links;
  const auto labels = labels_of(instance);
  const std::size_t count = links.places.size();
  steps.heading("Linking the points");
  steps.only_for({"links", "optimal", "optimal_length"});
  steps.say("Link any two points that see each other.{} With {}, there {} to test.",
            count < instance.path.size() + instance.waypoints.size()
                ? " A point that is listed twice counts once, under its first name."
                : "",
            amount(count, "point"),
            count == 2
                ? "is 1 pair"
                : compose("are ${}·{}/2 = {}$ pairs", count, count - 1, count * (count - 1) / 2));

  // In the order of the question, not that of the graph.
  Points given = instance.path;
  given.insert(given.end(), instance.waypoints.begin(), instance.waypoints.end());
  std::vector<NodeId> order;
  for (const Point& place : given) {
    const NodeId u(std::ranges::lower_bound(links.places.items(), place, lower) -
                   links.places.items().begin());
    if (std::ranges::count(order, u) == 0) order.push_back(u);
  }
  const auto label = [&](NodeId u) { return name(labels.at(links.places[u])); };
  const auto row_at = [&](std::size_t i) {
    std::vector<NodeId> seen(order.begin() + static_cast<std::ptrdiff_t>(i) + 1, order.end());
    std::erase_if(seen, [&](NodeId v) { return links.graph.weight(order[i], v) == nullptr; });
    return Table::Row{label(order[i]), seen.empty() ? "none" : some_of(seen, label), seen.size()};
  };
  if (count > 1) {
    steps.add(tabulate({"Point", "Later points that it sees", "Links"}, count - 1, row_at));
  }
  steps.say("That makes {}.", amount(links.graph.edges().size(), "link"));
}

/// Dijkstra's algorithm, as far as the goal.
Table search_table(const Instance& instance) {
  const auto& [links, best] = *instance.optimum;
  Search search(links.graph, links.start);
  std::vector<NodeId> order;
  while (!search.finished(links.goal)) search.process(order.emplace_back(search.next()));

  const auto labels = labels_of(instance);
  return tabulate({"Point", "Reached from", "Distance"}, order.size(), [&](std::size_t i) {
    const Point& place = links.places[order[i]];
    // Where ways tie, the one that the answer takes.
    const auto on_best = std::ranges::find(best.corners, place);
    const bool is_corner = on_best != best.corners.end();
    Text from;
    if (i > 0) {
      from = name(labels.at(is_corner ? on_best[-1] : links.places[search.parent(order[i])]));
    }
    const Text label = name(labels.at(place));
    return Table::Row{is_corner ? highlighted(label + " *") : Cell(label), from,
                      with_decimal(search.d(order[i]))};
  });
}

void narrate_optimum(const Instance& instance, const Points& smoothed, Steps& steps) {
  const Path& best = instance.optimum->path;
  steps.heading("The shortest path along the links");
  steps.only_for({"optimal", "optimal_length"});
  steps.say("Each link costs its length. Dijkstra's algorithm finishes the points in this order.");
  Table table = search_table(instance);
  table.set_caption(
      "* marks the path. Where paths tie, it has the fewest points, and then the lowest, then "
      "leftmost, at the first that differs.");
  steps.add(std::move(table));
  steps.illustrate([&] { return links_figure(instance); });
  steps.say("The shortest path is {}. Its length is:", route_text(best.corners));
  add_length("L′", best.corners, steps);
  const Number saved = length_of(smoothed) - best.length;
  if (saved == 0) return steps.say("Greedy smoothing does as well here.");
  steps.say("It is {} shorter than the path that greedy smoothing gives.", decimal(saved));
}

}  // namespace

Text describe(const Instance& instance, const Obstruction& obstruction) {
  const auto named = [&](ObstacleId id) { return name(instance.obstacle_names[id.value()]); };
  if (!obstruction.neighbor.valid()) return compose("enters {}", named(obstruction.obstacle));
  return compose("passes between {} and {}", named(obstruction.obstacle),
                 named(obstruction.neighbor));
}

void narrate(const Instance& instance, const Kept& kept, Steps& steps) {
  state_data(instance, steps);
  steps.heading("The length of the given path");
  steps.only_for({"original_length"});
  steps.say("Add up its steps, each of length ${}$.", square_root("Δx² + Δy²"));
  add_length("L₀", instance.path, steps);
  narrate_smoothing(instance, kept, steps);
  narrate_links(instance, steps);
  narrate_optimum(instance, points_at(instance.path, kept), steps);
}

}  // namespace showwork::path_smooth
