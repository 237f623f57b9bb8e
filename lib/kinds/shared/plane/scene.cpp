#include "kinds/shared/plane/scene.hpp"

#include "kinds/shared/readers/shapes.hpp"
#include "output/figure/marks.hpp"

namespace showwork {

bool Obstacles::hold(const Point& point) const {
  std::vector<Polygon> touched;
  for (const ObstacleId id : sight.near(point)) {
    const Containment where = locate(shapes[id.value()], point);
    if (where == Containment::inside) return true;
    if (where == Containment::boundary) touched.push_back(shapes[id.value()]);
  }
  const auto holds = [&](auto& part) { return locate(part, point) == Containment::inside; };
  return touched.size() > 1 && any_of(unite(touched), holds);
}

Text Obstacles::describe(const Obstruction& obstruction) const {
  const auto named = [&](ObstacleId id) { return name(names[id.value()]); };
  if (!obstruction.neighbor.valid()) return compose("enters {}", named(obstruction.obstacle));
  return compose("passes between {} and {}", named(obstruction.obstacle),
                 named(obstruction.neighbor));
}

Type type::obstacles() { return list(shape(declared<ObstacleKeys>())); }

Obstacles read_obstacles(Node list) {
  constexpr std::size_t most_corners = 4'000;
  std::vector<Polygon> shapes;
  std::size_t corners = 0;
  ErrorList errors;
  for (const Node obstacle : list) {
    errors.attempt([&] { corners += corner_count(shapes.emplace_back(read_shape(obstacle))); });
    if (corners <= most_corners) continue;
    obstacle.fail(
        "the obstacles up to this one have {} corners, and the limit is {}; use fewer or simpler "
        "shapes",
        grouped(corners), grouped(most_corners));
  }
  errors.raise();
  return {shapes, read_obstacle_names(list), Sight(shapes)};
}

RealPoint read_real_point(Node pair) { return {pair[0].number(), pair[1].number()}; }

std::optional<Ends> read_ends(Node problem, const Key& start, const Key& goal) {
  const auto from = problem.find(start);
  const auto to = problem.find(goal);
  if (from && to) return Ends{from->point(), to->point()};
  if (from) from->fail(R"(a start needs a goal; add "goal", or leave out "start")");
  if (to) to->fail(R"(a goal needs a start; add "start", or leave out "goal")");
  return std::nullopt;
}

std::vector<Warning> blocked_ends(const Ends& ends, const Callback<bool(const Point&)>& is_blocked,
                                  const Text& where) {
  std::vector<Warning> warnings;
  if (is_blocked(ends.start)) {
    warnings.push_back({"start-blocked", compose("The start, {}, is {}.", ends.start, where)});
  }
  if (is_blocked(ends.goal)) {
    warnings.push_back({"goal-blocked", compose("The goal, {}, is {}.", ends.goal, where)});
  }
  return warnings;
}

Record rectangle_keys(const Polygon& rectangle) {
  const Ring& ring = rectangle.outer;
  return {{"rectangle", List{ring[0].x, ring[0].y, ring[2].x, ring[2].y}}};
}

std::string query_label(std::size_t position) { return "q" + std::to_string(position + 1); }

Text queries_text(const Points& queries) {
  return joined(each(queries, [](const Point& query, std::size_t i) {
    return compose("${} = {}$", name(query_label(i)), query);
  }));
}

void add_queries(Drawing& drawing, const Points& queries, std::size_t most) {
  for (std::size_t i = 0; i < queries.size() && queries.size() <= most; ++i) {
    add_point(drawing, spot(queries[i]), query_label(i), pens::hollow);
  }
}

void add_mover(Drawing& drawing, Spot from, Spot to, std::string label, Tint tint) {
  if (from != to) drawing.line({from, to}, {.tint = tint, .arrow = true});
  drawing.dot(from, {.fill = Fill::solid, .tint = tint});
  drawing.label_near(from, std::move(label), {.tint = tint});
}

Text sight_rule() {
  return "Two points see each other unless the straight line between them enters an obstacle, or "
         "runs along a side that two obstacles share. The line may touch an obstacle.";
}

Text corners_text(const Polygon& shape) {
  Text text = joined(each(shape.outer));
  for (const Ring& hole : shape.holes) text += "; with the hole " + joined(each(hole));
  return text;
}

void state_obstacles(const Obstacles& obstacles, Steps& steps) {
  if (obstacles.shapes.empty()) return steps.say("There are no obstacles.");
  steps.add(table_of_data({"Obstacle", "Corners"}, obstacles.shapes, [&](auto& shape, auto i) {
    return Table::Row{name(obstacles.names[i]), corners_text(shape)};
  }));
}

Drawing draw_obstacles(const Obstacles& obstacles) {
  Drawing drawing;
  for (const Polygon& shape : obstacles.shapes) add_polygon(drawing, shape, pens::obstacle);
  return drawing;
}

void label_obstacles(Drawing& drawing, const Obstacles& obstacles) {
  constexpr std::size_t most = 30;
  const std::vector<Polygon>& shapes = obstacles.shapes;
  for (std::size_t i = 0; i < shapes.size() && shapes.size() <= most; ++i) {
    drawing.label_within(outlines_of(shapes[i]), obstacles.names[i]);
  }
}

void add_walls(Drawing& drawing, const Polygon& room) {
  drawing.region({spots(room.outer)}, {});
  for (const Ring& hole : room.holes) drawing.region({spots(hole)}, {.fill = Fill::dark});
}

std::optional<Figure> paper_figure(Drawing drawing, Text caption) {
  if (!is_legible(drawing)) return std::nullopt;
  return Figure{{on_paper(std::move(drawing))}, std::move(caption)};
}

}  // namespace showwork
