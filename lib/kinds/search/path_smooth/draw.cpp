#include "kinds/search/path_smooth/kind.hpp"
#include "output/figure/marks.hpp"

namespace showwork::path_smooth {
namespace {

constexpr std::size_t most_points_drawn = 300;
constexpr std::size_t most_things_named = 30;
constexpr std::size_t most_links_drawn = 200;

constexpr Pen result_pen{.line = Line::heavy, .tint = Tint::red};

Drawing draw_obstacles(const Instance& instance) {
  Drawing drawing;
  for (const Polygon& obstacle : instance.obstacles) add_polygon(drawing, obstacle, pens::obstacle);
  return drawing;
}

void name_obstacles(Drawing& drawing, const Instance& instance) {
  if (instance.obstacles.size() > most_things_named) return;
  for (std::size_t i = 0; i < instance.obstacles.size(); ++i) {
    drawing.label_within(outlines_of(instance.obstacles[i]), instance.obstacle_names[i]);
  }
}

/// Adds all the points, and the names of `named`; of only the first and last, if they are many.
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
  name_obstacles(drawing, instance);
  if (!instance.obstacles.empty()) caption += " Obstacles are dark.";
  if (!instance.waypoints.empty()) caption += " Further waypoints are hollow.";
  return Figure{{on_paper(std::move(drawing))}, std::move(caption)};
}

}  // namespace

std::optional<Figure> problem_figure(const Instance& instance) {
  Drawing drawing = draw_obstacles(instance);
  drawing.line(spots(instance.path), {.tint = Tint::blue});
  add_points(drawing, instance, places_among(instance.path, instance.waypoints));
  return finish(std::move(drawing), instance, "The line through the solid dots is the path.");
}

std::optional<Figure> smoothing_figure(const Instance& instance, const Kept& kept) {
  const Points& path = instance.path;
  Drawing drawing = draw_obstacles(instance);
  drawing.line(spots(path), {.line = Line::thin, .tint = Tint::blue});
  for (std::size_t i = 1; i < kept.size(); ++i) {
    const Spot from = spot(path[kept[i - 1]]);
    drawing.during({.from = static_cast<int>(i)});
    drawing.line({from, spot(path[kept[i]])}, result_pen);
    if (i + 1 < kept.size()) drawing.line({from, spot(path[kept[i] + 1])}, {Line::dashed});
  }
  drawing.during({});
  add_points(drawing, instance, path);
  Text caption = "The given path is thin, and the smoothed one heavy.";
  if (kept.size() > 2) caption += " A dashed line leads to the first point that is hidden.";
  std::optional<Figure> figure = finish(std::move(drawing), instance, std::move(caption));
  if (figure) figure->follows_table = true;
  return figure;
}

std::optional<Figure> links_figure(const Instance& instance) {
  const auto& [links, best] = *instance.optimum;
  Drawing drawing = draw_obstacles(instance);
  Text caption = "The shortest path is heavy.";
  if (links.graph.edges().size() <= most_links_drawn) {
    caption += " The other links are thin.";
    for (const Graph::Edge& link : links.graph.edges()) {
      drawing.line({spot(links.places[link.from]), spot(links.places[link.to])},
                   {.line = Line::thin, .tint = Tint::blue});
    }
  }
  drawing.line(spots(best.corners), result_pen);
  add_points(drawing, instance, best.corners);
  return finish(std::move(drawing), instance, std::move(caption));
}

}  // namespace showwork::path_smooth
