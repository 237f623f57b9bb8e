
#include "kinds/search/path_smooth/kind.hpp"
#include "math/graph/search.hpp"

namespace showwork::path_smooth {
namespace {

constexpr std::size_t most_points_drawn = 300;
constexpr std::size_t most_things_named = 30;
constexpr std::size_t most_links_drawn = 200;

Text greedy_rule() {
  return "Keep the first point. From the last point that was kept, go along the path until the "
         "next point cannot be seen, and keep the point before it. Repeat this until the end of "
         "the path, and keep the last point.";
}

/// The first label of each place.
std::map<Point, std::string> labels_of(const Instance& instance) {
  std::map<Point, std::string> labels;
  for (std::size_t i = 0; i < instance.path.size(); ++i) {
    labels.try_emplace(instance.path[i], path_label(i));
  }
  for (std::size_t i = 0; i < instance.waypoints.size(); ++i) {
    labels.try_emplace(instance.waypoints[i], waypoint_label(i));
  }
  return labels;
}

Text labelled(const Points& points, std::string (*label)(std::size_t)) {
  std::size_t position = 0;
  return joined(each(points, [&](const Point& point) {
    return compose("${} = {}$", name(label(position++)), point);
  }));
}

void state_data(const Instance& instance, Steps& steps) {
  steps.say("A path runs through {}.", labelled(instance.path, path_label));
  if (!instance.waypoints.empty()) {
    steps.say("{} {}.",
              instance.waypoints.size() == 1 ? "An extra waypoint is" : "The extra waypoints are",
              labelled(instance.waypoints, waypoint_label));
  }
  state_obstacles(instance.obstacles, steps);
  if (!instance.obstacles.shapes.empty()) steps.add(Paragraph{sight_rule()});
}

/// Adds all the points, and labels those in `named`. If they are many, it labels only the two ends.
void add_points(Drawing& drawing, const Instance& instance, Points named) {
  for (const Point& point : instance.waypoints) drawing.dot(spot(point), pens::hollow);
  for (const Point& point : instance.path) drawing.dot(spot(point));
  if (named.size() > most_things_named) named = {instance.path.front(), instance.path.back()};
  const auto labels = labels_of(instance);
  for (const Point& place : places_among(std::move(named), {})) {
    drawing.label_near(spot(place), labels.at(place), {.small = true});
  }
}

std::optional<Figure> finish(Drawing drawing, const Instance& instance, Text caption) {
  if (instance.path.size() + instance.waypoints.size() > most_points_drawn ||
      !is_legible(drawing)) {
    return std::nullopt;
  }
  label_obstacles(drawing, instance.obstacles);
  if (!instance.obstacles.shapes.empty()) caption += " Obstacles are dark.";
  if (!instance.waypoints.empty()) caption += " The extra waypoints are hollow dots.";
  return Figure{{on_paper(std::move(drawing))}, std::move(caption)};
}

/// It has a frame for each point that is kept after the first.
std::optional<Figure> smoothing_figure(const Instance& instance, const Kept& kept) {
  const Points& path = instance.path;
  Drawing drawing = draw_obstacles(instance.obstacles);
  drawing.line(spots(path), {.line = Line::thin, .tint = Tint::blue});
  for (std::size_t i = 1; i < kept.size(); ++i) {
    const Spot from = spot(path[kept[i - 1]]);
    drawing.during({.from = static_cast<int>(i)});
    drawing.line({from, spot(path[kept[i]])}, path_pen);
    if (i + 1 < kept.size()) drawing.line({from, spot(path[kept[i] + 1])}, {Line::dashed});
  }
  drawing.during({});
  add_points(drawing, instance, path);
  Text caption = "The original path is thin, and the smoothed path is thick.";
  if (kept.size() > 2) caption += " A dashed line leads to the first point that is hidden.";
  std::optional<Figure> figure = finish(std::move(drawing), instance, std::move(caption));
  if (figure) figure->follows_table = true;
  return figure;
}

std::optional<Figure> links_figure(const Instance& instance) {
  const auto& [links, best] = *instance.optimum;
  Drawing drawing = draw_obstacles(instance.obstacles);
  Text caption = "The shortest path is thick.";
  if (links.graph.edges().size() <= most_links_drawn) {
    caption += " The other links are thin.";
    for (const Graph::Edge& link : links.graph.edges()) {
      drawing.line({spot(links.places[link.from]), spot(links.places[link.to])},
                   {.line = Line::thin, .tint = Tint::blue});
    }
  }
  drawing.line(spots(best.corners), path_pen);
  add_points(drawing, instance, best.corners);
  return finish(std::move(drawing), instance, std::move(caption));
}

Text point_name(std::size_t position) { return name(path_label(position)); }

Table::Row smoothing_row(const Instance& instance, std::size_t from, std::size_t to) {
  const Points& path = instance.path;
  Text seen = point_name(from + 1);
  if (to > from + 1) seen += (to == from + 2 ? ", " : " to ") + point_name(to);
  Text hidden = "none";
  if (to + 1 < path.size()) {
    hidden = compose("{}: the line {}", point_name(to + 1),
                     instance.obstacles.describe(
                         instance.sight().obstruction({path[from], path[to + 1]}).value()));
  }
  return {point_name(from), seen, hidden, compose("{} {}", point_name(to), path[to])};
}

void explain_smoothing(const Instance& instance, const Kept& kept, Steps& steps) {
  const Points smoothed = points_at(instance.path, kept);
  steps.section("Greedy smoothing", {&Answers::smoothed, &Answers::length});
  steps.add(Paragraph{greedy_rule()});
  if (kept.size() > 1) {
    steps.table(
        {"From", "Sees", "First hidden", "Keep"}, kept.size() - 1,
        [&](std::size_t i) { return smoothing_row(instance, kept[i], kept[i + 1]); },
        Framing::by_row);
    steps.illustrate([&] { return smoothing_figure(instance, kept); });
  }
  steps.say("The smoothed path is {}. Its length is:", route_text(smoothed));
  add_length("L", smoothed, steps);
}

void explain_links(const Instance& instance, Steps& steps) {
  const VisibilityGraph& links = instance.optimum->links;
  const auto labels = labels_of(instance);
  const std::size_t count = links.places.size();
  steps.section("Linking the points",
                {&Answers::links, &Answers::optimal, &Answers::optimal_length});
  steps.say("Link any two points that see each other.{} With {}, there {} to test.",
            count < instance.path.size() + instance.waypoints.size()
                ? " A point that is listed twice counts once, under its first name."
                : "",
            amount(count, "point"),
            count == 2
                ? "is 1 pair"
                : compose("are ${}·{}/2 = {}$ pairs", count, count - 1, count * (count - 1) / 2));

  // In the order of the question, not the order of the graph.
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
    steps.table({"Point", "Later points that it sees", "Links"}, count - 1, row_at);
  }
  steps.say("That gives {}.", amount(links.graph.edges().size(), "link"));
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
    // Where paths tie, show the one that is the answer.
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

void explain_optimum(const Instance& instance, const Number& smoothed_length, Steps& steps) {
  const Path& best = instance.optimum->path;
  steps.section("The shortest path along the links", {&Answers::optimal, &Answers::optimal_length});
  steps.say("Each link costs its length. Dijkstra's algorithm finishes the points in this order.");
  Table table = search_table(instance);
  table.set_caption(
      "* marks the path. If paths tie, the one with the fewest points is chosen. If they still "
      "tie, the first point where they differ decides: the lower point wins, and then the point "
      "further left.");
  steps.add(std::move(table));
  steps.illustrate([&] { return links_figure(instance); });
  steps.say("The shortest path is {}. Its length is:", route_text(best.corners));
  add_length("L′", best.corners, steps);
  const Number saved = smoothed_length - best.length;
  if (saved == 0) return steps.say("Here greedy smoothing gives a path of the same length.");
  steps.say("It is {} shorter than the path that greedy smoothing gives.", decimal(saved));
}

}  // namespace

Question question(const Instance& instance, const Asked& asked) {
  Drawing drawing = draw_obstacles(instance.obstacles);
  drawing.line(spots(instance.path), {.tint = Tint::blue});
  add_points(drawing, instance, places_among(instance.path, instance.waypoints));
  Question result{.figure = finish(std::move(drawing), instance,
                                   "The line through the solid dots is the path."),
                  .room = 2 + 3 * static_cast<int>(asked.size())};
  state_data(instance, result.data);
  if (asked.has_any({&Answers::smoothed, &Answers::length})) {
    result.task.say("Greedy smoothing works like this. {}", greedy_rule());
  }
  if (asked.has_any({&Answers::optimal, &Answers::optimal_length, &Answers::links})) {
    result.task.say("Links join the points of the path{}. A link may pass through other points.",
                    instance.waypoints.empty() ? "" : " and the waypoints");
  }
  return result;
}

void explain(const Instance& instance, const Answers& answers, Steps& steps) {
  state_data(instance, steps);
  steps.section("The length of the original path", {&Answers::original_length});
  steps.say("Add up the lengths of its steps. Each step has the length ${}$.",
            square_root("Δx² + Δy²"));
  add_length("L₀", instance.path, steps);
  explain_smoothing(instance, smooth(instance.path, instance.sight()), steps);
  explain_links(instance, steps);
  explain_optimum(instance, *answers.length, steps);
}

}  // namespace showwork::path_smooth
