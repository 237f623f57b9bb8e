#include "kinds/motion/cobstacle/kind.hpp"

namespace showwork::cobstacle {
namespace {

constexpr std::size_t most_points_labelled = 30;
constexpr Pen robot_pen{.fill = Fill::hatched, .tint = Tint::green};
constexpr Pen cobstacle_pen{.fill = Fill::light, .tint = Tint::blue};

Points all_corners(std::span<const Polygon> polygons) {
  Points points;
  for (const Polygon& polygon : polygons) append(points, mapped(sides(polygon), &Segment::from));
  return points;
}

/// Whether its shapes have few enough corners to draw, and lie where a double can place them.
bool is_drawable(const Instance& instance) {
  constexpr std::size_t most_corners = 3'000;
  constexpr int farthest = 1'000'000'000;
  std::vector<Polygon> shapes = instance.obstacles;
  if (instance.workspace) shapes.push_back(*instance.workspace);
  Points points = all_corners(shapes);
  // A C-obstacle has about as many corners as its obstacle and the robot together.
  const std::size_t drawn = points.size() + (shapes.size() + 1) * corner_count(instance.robot);
  append(points, instance.robot.outer);
  append(points, instance.queries.value_or(Points()));
  if (instance.trip) append(points, {instance.trip->from, instance.trip->to});
  const auto is_near = [](const Point& at) { return std::max(abs(at.x), abs(at.y)) <= farthest; };
  return drawn <= most_corners && is_near(instance.reference) && all_of(points, is_near);
}

void mark_point(Drawing& drawing, const Point& point, Pen pen = {.fill = Fill::solid}) {
  drawing.dot(spot(point), pen);
  label_point(drawing, point);
}

void add_obstacles(Drawing& drawing, const Instance& instance) {
  for (std::size_t i = 0; i < instance.obstacles.size(); ++i) {
    add_polygon(drawing, instance.obstacles[i], pens::obstacle);
    if (instance.obstacles.size() > most_points_labelled) continue;
    drawing.label_within(outlines_of(instance.obstacles[i]), instance.names[i], {.bold = true});
  }
}

void add_ends(Drawing& drawing, const Segment& trip) {
  const auto add = [&](const Point& end, const char* letter) {
    drawing.dot(spot(end));
    drawing.label_near(spot(end), letter, {.bold = true});
  };
  if (trip.from == trip.to) return add(trip.from, "s = t");
  add(trip.from, "s");
  add(trip.to, "t");
}

void label_corners(Drawing& drawing, std::span<const Polygon> polygons) {
  const Points points = all_corners(polygons);
  if (points.size() > most_points_labelled) return;
  for (const Point& corner : sorted_distinct(points)) mark_point(drawing, corner);
}

/// Whether the robot, where it is given, would neither be hidden nor answer a query.
bool fits_in_scene(const Instance& instance) {
  if (instance.queries && has(*instance.queries, instance.reference)) return false;
  const std::vector<Polygon> box{{rectangle_around(instance.robot.outer, {1, 100})}};
  if (!intersection(box, instance.obstacles).empty()) return false;
  return !instance.workspace || difference(box, {&*instance.workspace, 1}).empty();
}

Drawing given_scene(const Instance& instance) {
  Drawing scene;
  if (instance.workspace) {
    add_polygon(scene, *instance.workspace, {.line = Line::heavy});
  } else {
    // Paper to draw the C-obstacles on. It is equally wide on every side, so that it gives no hint.
    Rational reach;
    for (const Point& corner : instance.robot.outer) {
      const Point offset = corner - instance.reference;
      reach = std::max({reach, abs(offset.x), abs(offset.y)});
    }
    // Graph paper has a square to spare already.
    const Rational margin = reach > 1 ? reach - 1 : reach;
    for (const Polygon& obstacle : instance.obstacles) {
      scene.region({spots(rectangle_around(obstacle.outer, margin))}, {.line = Line::none});
    }
  }
  if (instance.trip) add_ends(scene, *instance.trip);
  add_obstacles(scene, instance);
  return scene;
}

void add_cuts(Drawing& drawing, const Decomposition& cut) {
  for (const auto& [from, to] : cut.cuts) drawing.line({spot(from), spot(to)}, {Line::dashed});
}

Drawing robot_panel(const Polygon& robot, const Point& reference, const Decomposition& cut,
                    std::string title) {
  // Its corners are close together, and each has a label.
  constexpr double enlargement = 1.4;
  Drawing drawing;
  add_polygon(drawing, robot, robot_pen);
  add_cuts(drawing, cut);
  label_corners(drawing, {&robot, 1});
  drawing.dot(spot(reference), pens::hollow);
  drawing = on_paper(std::move(drawing), std::move(title));
  drawing.largest_unit *= enlargement;
  return drawing;
}

/// The robot, slid around the obstacle by one step in each frame. It ends where it starts.
void add_sliding_robot(Drawing& drawing, const Polygon& robot, const EdgeMerge& merge) {
  // It passes over the labels, because they could not avoid every outline.
  constexpr Pen passing{.line = Line::faint, .fill = Fill::hatched, .tint = robot_pen.tint};
  const auto add = [&](const Point& at, Frames frames, Pen pen) {
    drawing.during(frames);
    drawing.region(outlines_of(translated(robot, at)), pen);
  };
  const int last = static_cast<int>(merge.steps.size());
  for (int i = 0; i < last; ++i) add(merge.steps[i].reached - merge.steps[i].edge, {i, i}, passing);
  add(merge.start, {last}, changed(passing, &Pen::line, Line::thin));
}

/// The C-obstacles, with the obstacles and the walls that they grow from.
Drawing configuration_space(const Instance& instance, const Analysis& analysis) {
  Drawing drawing;
  // Fills go first, so that no outline is lost where two overlap.
  for (const Polygon& cobstacle : analysis.cobstacles) {
    add_polygon(drawing, cobstacle, {Line::none, Fill::light, cobstacle_pen.tint});
  }
  if (instance.workspace) {
    const Region& inside = analysis.confinement->inside;
    const Polygon box = frame_around(inside, 0, instance.workspace->outer);
    const Polygon field{rectangle_around(box.outer, extent(box) / 70)};
    for (const Polygon& outside : difference({&field, 1}, inside)) {
      add_polygon(drawing, outside, {Line::none, Fill::hatched, Tint::grey});
    }
    for (const Polygon& region : inside) add_polygon(drawing, region, {.line = Line::thin});
    add_polygon(drawing, *instance.workspace, {.line = Line::dashed});
  }
  add_obstacles(drawing, instance);
  for (const Polygon& cobstacle : analysis.cobstacles) {
    add_polygon(drawing, cobstacle, {Line::thin, Fill::none, cobstacle_pen.tint});
  }
  return drawing;
}

/// `drawing` is of the configuration space. The caption ends with what its shading means.
Figure with_legend(Drawing drawing, const Instance& instance, Text caption = {}) {
  caption += "Free space is white.";
  const char* shades = " C-obstacles are light, and their obstacles are dark.";
  const char* outside = " The C-obstacle of the outside is hatched, and the walls are dashed.";
  if (!instance.obstacles.empty()) caption += shades;
  if (instance.workspace) caption += outside;
  return {{on_paper(std::move(drawing))}, caption};
}

Text add_path(Drawing& drawing, const Points& points) {
  drawing.line(spots(points), {.line = Line::heavy, .tint = Tint::red, .arrow = true});
  for (std::size_t i = 1; i + 1 < points.size() && points.size() <= most_points_labelled; ++i) {
    mark_point(drawing, points[i]);
  }
  return points.size() > 1 ? "The heavy arrow is a shortest path from $s$ to $t$."
                           : "The robot does not need to move.";
}

Text add_barrier(Drawing& drawing, const Analysis& analysis, const Barrier& barrier) {
  constexpr Pen blocking{.line = Line::heavy, .tint = Tint::red};
  for (const ObstacleId id : barrier.obstacles) {
    if (id != walls) add_polygon(drawing, analysis.cobstacles[id.value()], blocking);
  }
  for (const Barrier::Joint& joint : barrier.joints) drawing.dot(spot(joint.point), pens::hollow);
  return "There is no path from $s$ to $t$." +
         when(barrier.obstacles.front() != walls,
              " The C-obstacles with heavy outlines block the way.") +
         when(!barrier.joints.empty(), " A hollow dot is where two C-obstacles overlap.");
}

Polylines strokes_of(const std::vector<Polygon>& polygons) {
  Polylines strokes;
  for (const Polygon& polygon : polygons) {
    for (const Spots& ring : outlines_of(polygon)) {
      // Two corners of a student's may stand for a rectangle, as they do for the judge.
      const auto box = [](Spot a, Spot b) { return Spots{a, {b.x, a.y}, b, {a.x, b.y}}; };
      append(strokes, sides_around(ring.size() == 2 ? box(ring[0], ring[1]) : ring));
    }
  }
  return strokes;
}

}  // namespace

bool is_illustrated(const Steps& steps, const Instance& instance) {
  return steps.wants_figures() && is_drawable(instance);
}

std::optional<Figure> draw_problem(const Instance& instance) {
  if (!is_drawable(instance)) return std::nullopt;
  Drawing scene = given_scene(instance);
  Text caption = compose("The robot is {}, with a hollow dot at its reference point.",
                         instance.robot.is_segment() ? "the heavy segment" : "hatched");
  if (!instance.obstacles.empty()) caption += " Obstacles are dark.";
  if (instance.workspace) caption += " The heavy outline is the workspace.";
  if (instance.queries && instance.queries->size() <= most_points_labelled) {
    for (const Point& query : *instance.queries) mark_point(scene, query);
    if (!instance.queries->empty()) caption += " Dots with coordinates are placements to test.";
  }
  bool is_in_scene = fits_in_scene(instance);
  if (is_in_scene && !scene.marks().empty()) {
    // Far apart, both would be tiny on one sheet of paper.
    const Extent whole = extent_of(scene);
    is_in_scene = size_of(spot(instance.reference) - whole.center()) <= 3 * size_of(whole.size());
  }
  Drawing robot = is_in_scene ? scene : Drawing();
  add_polygon(robot, instance.robot, robot_pen);
  robot.dot(spot(instance.reference), pens::hollow);
  if (is_in_scene) return Figure{{on_paper(robot)}, caption};
  return Figure{{on_paper(robot, "The robot"), on_paper(scene, "Its surroundings")}, caption};
}

Figure draw_reflection(const Instance& instance, const Polygon& reflection) {
  const Decomposition cut = decompose(reflection);
  return {{robot_panel(instance.robot, instance.reference, {}, "The robot"),
           robot_panel(reflection, {}, cut, "−R")},
          compose("The robot and its reflection $−R$. The hollow dot is the reference point, which "
                  "moves to the origin.{}",
                  cut.cuts.empty() ? "" : " Dashed lines cut $−R$ into convex pieces.")};
}

Figure draw_merge(const std::string& label, const Ring& obstacle, const Polygon& reflection,
                  const EdgeMerge& merge) {
  Drawing drawing;
  drawing.during({static_cast<int>(merge.steps.size())});
  drawing.region({spots(merge.sum())}, {Line::none, Fill::light, cobstacle_pen.tint});
  drawing.during({});
  // An outline would fill the gaps of a dashed edge that runs along it.
  drawing.region({spots(obstacle)}, {Line::none, pens::obstacle.fill});
  drawing.label_within({spots(obstacle)}, label, {.bold = true});
  const bool has_area = !reflection.is_segment();
  if (has_area) add_sliding_robot(drawing, reflected(reflection), merge);
  constexpr Pen of_obstacle{.line = Line::normal, .tint = Tint::blue, .arrow = true};
  constexpr Pen of_robot{.line = Line::dashed, .tint = Tint::green, .arrow = true};
  drawing.during({});
  mark_point(drawing, merge.start, pens::hollow);
  for (int frame = 0; const auto& [edge, of_first, reached, is_corner] : merge.steps) {
    drawing.during({++frame});
    drawing.line({spot(reached - edge), spot(reached)}, of_first ? of_obstacle : of_robot);
    if (!is_corner || reached == merge.start) continue;
    drawing.dot(spot(reached));
    if (merge.steps.size() <= most_points_labelled) label_point(drawing, reached);
  }

  Text caption = compose(
      "$C({})$, traced from the hollow dot. Solid arrows are edges of {} (dark), and dashed arrows "
      "are edges of $−R$.",
      name(label), name(label));
  const char* touching = " Placed on this outline, the robot (hatched) just touches the obstacle.";
  if (has_area) caption += touching;
  return {{on_paper(std::move(drawing))}, caption, merge.steps.size() <= most_sums_shown};
}

Figure draw_union(const std::string& label, const Polygon& obstacle, const Decomposition& cut,
                  std::span<const Ring> sums, const Polygon& cobstacle) {
  constexpr std::size_t most_told_apart = 6;
  if (sums.size() > most_told_apart) sums = {};
  Drawing drawing;
  add_polygon(drawing, cobstacle, cobstacle_pen);
  add_polygon(drawing, obstacle, pens::obstacle);
  add_cuts(drawing, cut);
  for (const Ring& sum : sums) drawing.region({spots(sum)}, {Line::dotted, Fill::none, Tint::blue});
  label_corners(drawing, {&cobstacle, 1});
  drawing.label_within(outlines_of(obstacle), label, {.bold = true});

  Text caption = compose("$C({})$ is light, and {} is dark.", name(label), name(label));
  if (!cut.cuts.empty()) caption += " Dashed lines cut the obstacle into convex pieces.";
  if (!sums.empty()) caption += " The sums of the pieces are dotted.";
  return {{on_paper(std::move(drawing))}, caption};
}

Figure draw_free_space(const Instance& instance, const Analysis& analysis) {
  Drawing drawing = configuration_space(instance, analysis);
  label_corners(drawing, analysis.confinement->inside);
  return with_legend(std::move(drawing), instance);
}

Figure draw_queries(const Instance& instance, const Analysis& analysis) {
  Drawing drawing = configuration_space(instance, analysis);
  const std::vector<Point>& queries = *instance.queries;
  const std::size_t shown = std::min(queries.size(), limits::working_rows);
  for (std::size_t i = 0; i < shown; ++i) {
    const Fill fill = analysis.at_queries[i].collides() ? Fill::solid : Fill::white;
    drawing.dot(spot(queries[i]), {.fill = fill});
    if (shown <= most_points_labelled) label_point(drawing, queries[i]);
  }
  return with_legend(
      std::move(drawing), instance,
      "The placements in the table: the robot collides at a solid dot, and not at a hollow one. ");
}

Figure draw_journey(const Instance& instance, const Analysis& analysis) {
  Drawing drawing = configuration_space(instance, analysis);
  const Journey& journey = *analysis.journey;
  const Segment& trip = *instance.trip;
  Text outcome = "There is no path from $s$ to $t$, because one of them is not free.";
  if (journey.path) {
    outcome = add_path(drawing, journey.path->corners);
    if (journey.squeeze) outcome += " It squeezes through a gap that is free but has no width.";
  } else if (journey.visibility) {
    outcome =
        add_barrier(drawing, analysis, find_barrier(*analysis.space, trip.from, trip.to).value());
  }
  add_ends(drawing, trip);
  return with_legend(std::move(drawing), instance, outcome + " ");
}

void illustrate(const Instance& instance, Rubric& rubric) {
  const auto scene = [&instance]() -> std::optional<Figure> {
    if (!is_drawable(instance)) return std::nullopt;
    std::vector<Text> legend;
    if (!instance.obstacles.empty()) legend.emplace_back("Obstacles are dark.");
    if (instance.workspace) legend.emplace_back("The black outline is the workspace.");
    return Figure{{on_paper(given_scene(instance))}, joined(legend, " ")};
  };
  const auto origin = [] {
    Drawing drawing;
    drawing.dot({0, 0}, pens::hollow);
    drawing.graph_paper = true;
    drawing.largest_unit = 36;
    return Figure{{std::move(drawing)}, "The hollow dot is the origin."};
  };
  rubric[&Answers::reflected].illustrate = drawn_on(origin, [&instance](const Value& own) {
    const auto robot = value_as<Polygon>(own);
    return instance.robot.is_segment() ? sides_around(spots(robot.outer)) : strokes_of({robot});
  });
  rubric[&Answers::cobstacles].illustrate = drawn_on(scene, [](const Value& own) {
    const List entries = mapped(own.record(), &Member::value);
    return strokes_of(filtered(entries, std::not_fn(&Value::is_none), value_as<Polygon>));
  });
  rubric[&Answers::inside].illustrate =
      drawn_on(scene, [](const Value& own) { return strokes_of(value_as<Region>(own)); });
  rubric[&Answers::path].illustrate =
      drawn_on(scene, [](const Value& own) { return steps_through(spots(points_in(own))); });
}

}  // namespace showwork::cobstacle
