#include "kinds/search/path_smooth/kind.hpp"
#include "math/graph/search.hpp"

namespace showwork::path_smooth {
namespace {

constexpr std::size_t most_points_drawn = 300;
constexpr std::size_t most_things_named = 30;
constexpr std::size_t most_links_drawn = 200;
constexpr Pen thin_pen{.line = Line::thin, .tint = Tint::blue};

constexpr const char* greedy_rule =
    "Keep the first point. From the last point that was kept, go along the path until the next "
    "point cannot be seen, and keep the point before it. Repeat this until the end of the path, "
    "and keep the last point.";

/// The first label of each place.
std::map<Point, std::string> labels_of(const Instance& instance) {
  std::map<Point, std::string> labels;
  for (const auto& [label, place] : instance.named_points()) labels.try_emplace(place, label);
  return labels;
}

void state_data(const Instance& instance, Steps& steps) {
  const std::vector<Text> points = each(instance.named_points(), [](const Named<Point>& point) {
    return compose("${} = {}$", name(point.name), point.value);
  });
  const auto extra = points.begin() + std::ssize(instance.path);
  steps.say("A path runs through {}.", joined({points.begin(), extra}));
  if (const std::size_t count = instance.waypoints.size(); count > 0) {
    steps.say("{} {}.", count == 1 ? "An extra waypoint is" : "The extra waypoints are",
              joined({extra, points.end()}));
  }
  state_obstacles(instance.obstacles, steps);
  if (!instance.obstacles.shapes.empty()) steps.add(Paragraph{sight_rule()});
}

/// Adds all the points, and labels those in `named`. If they are many, it labels only the two ends.
std::optional<Figure> finish(Drawing drawing, const Instance& instance, Points named,
                             Text caption) {
  if (instance.path.size() + instance.waypoints.size() > most_points_drawn) return std::nullopt;
  drawing.during({});
  for (const Point& point : instance.waypoints) drawing.dot(spot(point), pens::hollow);
  for (const Point& point : instance.path) drawing.dot(spot(point));
  if (named.size() > most_things_named) named = {instance.path.front(), instance.path.back()};
  const auto labels = labels_of(instance);
  for (const Point& place : places_among(std::move(named), {})) {
    drawing.label_near(spot(place), labels.at(place), {.small = true});
  }
  label_obstacles(drawing, instance.obstacles);
  if (!instance.obstacles.shapes.empty()) caption += " Obstacles are dark.";
  if (!instance.waypoints.empty()) caption += " The extra waypoints are hollow dots.";
  return paper_figure(std::move(drawing), std::move(caption));
}

/// It has a frame for each point that is kept after the first.
std::optional<Figure> smoothing_figure(const Instance& instance, const Kept& kept) {
  const Spots path = spots(instance.path);
  Drawing drawing = draw_obstacles(instance.obstacles);
  drawing.line(path, thin_pen);
  for (std::size_t i = 1; i < kept.size(); ++i) {
    drawing.during({.from = static_cast<int>(i)});
    drawing.line({path[kept[i - 1]], path[kept[i]]}, path_pen);
    if (i + 1 < kept.size()) drawing.line({path[kept[i - 1]], path[kept[i] + 1]}, {Line::dashed});
  }
  Text caption = "The original path is thin, and the smoothed path is thick.";
  if (kept.size() > 2) caption += " A dashed line leads to the first point that is hidden.";
  std::optional<Figure> figure = finish(std::move(drawing), instance, instance.path, caption);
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
      drawing.line(spots({links.places[link.from], links.places[link.to]}), thin_pen);
    }
  }
  drawing.line(spots(best.corners), path_pen);
  return finish(std::move(drawing), instance, best.corners, caption);
}

Text point_name(std::size_t position) { return name(path_label(position)); }

Table::Row smoothing_row(const Instance& instance, std::size_t from, std::size_t to) {
  const Points& path = instance.path;
  Text seen = point_name(from + 1);
  if (to > from + 1) seen += (to == from + 2 ? ", " : " to ") + point_name(to);
  Text hidden = "none";
  if (to + 1 < path.size()) {
    const Obstruction found = instance.sight().obstruction({path[from], path[to + 1]}).value();
    hidden = compose("{}: the line {}", point_name(to + 1), instance.obstacles.describe(found));
  }
  return {point_name(from), seen, hidden, compose("{} {}", point_name(to), path[to])};
}

void explain_smoothing(const Instance& instance, const Kept& kept, Steps& steps) {
  const Points smoothed = points_at(instance.path, kept);
  steps.section("Greedy smoothing", {&Answers::smoothed, &Answers::length});
  steps.add(Paragraph{greedy_rule});
  if (kept.size() > 1) {
    const auto row = [&](std::size_t i) { return smoothing_row(instance, kept[i], kept[i + 1]); };
    steps.table({"From", "Sees", "First hidden", "Keep"}, kept.size() - 1, row, Framing::by_row);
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
  const Text pairs = compose("are ${}·{}/2 = {}$ pairs", count, count - 1, count * (count - 1) / 2);
  steps.say("Link any two points that see each other.{} With {}, there {} to test.",
            when(count < instance.path.size() + instance.waypoints.size(),
                 " A point that is listed twice counts once, under its first name."),
            amount(count, "point"), count == 2 ? "is 1 pair" : pairs);

  // In the order of the question, not the order of the graph.
  std::vector<NodeId> order;
  for (const auto& [text, place] : instance.named_points()) {
    if (labels.at(place) == text) order.emplace_back(*position_of(links.places, place));
  }
  const auto label = [&](NodeId u) { return name(labels.at(links.places[u])); };
  const auto row = [&](std::size_t i) {
    const auto is_linked = [&](NodeId v) { return links.graph.weight(order[i], v) != nullptr; };
    const std::vector<NodeId> seen = filtered(std::span(order).subspan(i + 1), is_linked);
    return Table::Row{label(order[i]), seen.empty() ? "none" : some_of(seen, label), seen.size()};
  };
  if (count > 1) steps.table({"Point", "Later points that it sees", "Links"}, count - 1, row);
  steps.say("That gives {}.", amount(links.graph.edges().size(), "link"));
}

/// Dijkstra's algorithm, as far as the goal.
Table search_table(const Instance& instance) {
  const auto& [links, best] = *instance.optimum;
  Search search(links.graph, links.start);
  std::vector<NodeId> order;
  while (!search.finished(links.goal)) search.process(order.emplace_back(search.next()));

  const auto labels = labels_of(instance);
  const auto label = [&](const Point& place) { return name(labels.at(place)); };
  return tabulate({"Point", "Reached from", "Distance"}, order, [&](NodeId u) -> Table::Row {
    const Point& place = links.places[u];
    const Text d = with_decimal(search.d(u));
    // Where paths tie, show the one that is the answer.
    const auto i = position_of(best.corners, place);
    if (!i) return {label(place), label(links.places[search.parent(u)]), d};
    return {highlighted(label(place) + " *"), *i > 0 ? label(best.corners[*i - 1]) : Text(), d};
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
  const Points places = places_among(instance.path, instance.waypoints);
  const Text caption = "The line through the solid dots is the path.";
  Question result{.figure = finish(std::move(drawing), instance, places, caption),
                  .room = asked.room(2, 3)};
  state_data(instance, result.data);
  if (asked.has_any({&Answers::smoothed, &Answers::length})) {
    result.task.say("Greedy smoothing works like this. {}", greedy_rule);
  }
  if (asked.has_any({&Answers::optimal, &Answers::optimal_length, &Answers::links})) {
    result.task.say("Links join the points of the path{}. A link may pass through other points.",
                    when(!instance.waypoints.empty(), " and the waypoints"));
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
