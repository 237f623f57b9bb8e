#include "kinds/collisions/separating_axis/kind.hpp"

namespace showwork::separating_axis {
namespace {

constexpr std::size_t most_corners_drawn = 60;
/// With more axes than this, a figure shows only the axis that decides.
constexpr std::size_t most_axes_drawn = 12;

constexpr Pen pen_of_a{.line = Line::thin, .fill = Fill::light};
constexpr Pen pen_of_b{.line = Line::heavy, .tint = Tint::blue};

/// The least and the greatest of the corners, along a direction.
std::ranges::minmax_result<Spot> extremes(const Spots& corners, const Spot& way) {
  return std::ranges::minmax(corners, {}, [&](const Spot& corner) { return dot(corner, way); });
}

/// The axis, laid beside the shapes, with their shadows on either side of it.
void add_shadows(Drawing& drawing, const Spots& a, const Spots& b, const Spot& way,
                 bool separates) {
  Spots both = a;
  append(both, b);
  const Spot across = left_of(way);
  const auto [first, last] = extremes(both, way);
  const auto [near, far] = extremes(both, across);
  const double margin = 0.05 * std::max(dot(last - first, way), dot(far - near, across));
  const double level = dot(near, across) - 3.5 * margin;
  const auto at = [&](const Spot& corner, double height) {
    return dot(corner, way) * way + height * across;
  };
  add_arrow(drawing, at(first, level) - margin * way, at(last, level) + 3 * margin * way, "n",
            {Line::thin});
  const auto add_shadow = [&](const Spots& corners, double height, Tint tint, const char* name) {
    const auto [low, high] = extremes(corners, way);
    drawing.line({low, at(low, height)}, {Line::dotted, {}, tint});
    drawing.line({high, at(high, height)}, {Line::dotted, {}, tint});
    drawing.line({at(low, height), at(high, height)}, {Line::heavy, {}, tint});
    drawing.label_along(at(low, height), at(high, height), name, {.tint = tint, .small = true});
    return std::pair(low, high);
  };
  const auto [low_a, high_a] = add_shadow(a, level + margin / 2, Tint::black, "A");
  const auto [low_b, high_b] = add_shadow(b, level - margin / 2, Tint::blue, "B");
  if (!separates) return;
  const bool a_is_first = dot(low_a + high_a, way) < dot(low_b + high_b, way);
  const Spot between = (a_is_first ? high_a + low_b : high_b + low_a) / 2;
  drawing.line({at(between, level - 2 * margin), at(between, dot(far, across) + 2 * margin)},
               {.line = Line::dashed, .tint = Tint::red});
}

void add_ring(Drawing& drawing, const Ring& ring, Pen pen, const char* name) {
  add_polygon(drawing, {ring}, pen);
  const Lettering lettering{.tint = pen.tint, .bold = true};
  if (ring.size() == 2) return drawing.label_along(spot(ring[0]), spot(ring[1]), name, lettering);
  drawing.label_within({spots(ring)}, name, lettering);
}

Figure polygons_figure(const Ring& a, const Ring& b, const std::vector<Trial>& shown) {
  const Trial& last = shown.back();
  const bool has_frames = shown.size() <= most_axes_drawn;
  Drawing drawing;
  add_ring(drawing, a, pen_of_a, "A");
  add_ring(drawing, b, pen_of_b, "B");
  for (std::size_t i = has_frames ? 0 : shown.size() - 1; i < shown.size(); ++i) {
    const int frame = static_cast<int>(i) + 1;
    if (has_frames) drawing.during({frame, &shown[i] == &last ? Frames::last : frame});
    add_shadows(drawing, spots(a), spots(b), direction_of(spot(shown[i].axis())),
                shown[i].separates());
  }
  if (!last.separates()) {
    Spots moved = spots(b);
    for (Spot& corner : moved) corner = corner + spot(separating_move(last));
    drawing.region({moved}, {.line = Line::dashed, .tint = Tint::red});
  }
  const Text caption = compose(
      "$A$ is shaded, and $B$ is outlined. The bars are their shadows on the axis $n$. The dashed "
      "{}.",
      last.separates() ? "line separates the shapes" : "outline is $B$ after the shortest move");
  return {{on_paper(drawing)}, caption, has_frames};
}

/// Turns space so that `view` sees `axis` at its full length, pointing to the right.
auto turn_showing(const View& view, const Spot3& axis) {
  const Spot3 right = direction_of(axis);
  const Spot3 upward = std::abs(right.z) < 0.9 ? Spot3{0, 0, 1} : Spot3{0, 1, 0};
  const Spot3 level = direction_of(cross(right, upward));
  // From a little above, so that a box along the axes shows two faces.
  const Spot3 eye = direction_of(level + 0.45 * cross(level, right));
  const auto [x, y, z] =
      std::array{view(Spot3{1, 0, 0}), view(Spot3{0, 1, 0}), view(Spot3{0, 0, 1})};
  return [=](const Spot3& p) {
    return dot(p, right) * Spot3{x.x, y.x, z.x} + dot(p, cross(eye, right)) * Spot3{x.y, y.y, z.y} +
           dot(p, eye) * view.toward_viewer();
  };
}

/// Returns where its corners are drawn.
Spots add_box(Drawing& drawing, const View& view, const Box& box, Pen pen, const auto& place) {
  const Spot3 center = place(spot3(box.center));
  const std::array reach{place(spot3(box.reach(0))), place(spot3(box.reach(1))),
                         place(spot3(box.reach(2)))};
  view.add_box(drawing, center, reach, pen);
  Spots corners{view(center)};
  for (const Spot3& step : reach) {
    for (const Spot& corner : std::exchange(corners, {})) {
      append(corners, {corner - view(step), corner + view(step)});
    }
  }
  return corners;
}

Figure boxes_figure(const Box& a, const Box& b, const Trial& trial) {
  const View view;
  const auto turn = turn_showing(view, spot3(trial.axis()));
  Drawing drawing;
  const Spots of_a = add_box(drawing, view, a, {Line::thin}, turn);
  const Spots of_b = add_box(drawing, view, b, pen_of_b, turn);
  add_shadows(drawing, of_a, of_b, {1, 0}, trial.separates());
  Text caption = compose(
      "The boxes, seen at a right angle to the axis $n = {}$. $A$ has thin lines, and $B$ has "
      "thick lines. The bars are their shadows on the axis.",
      trial.axis());
  if (trial.separates()) caption += " The dashed line is a plane that separates the boxes.";
  return {{drawing}, caption};
}

Drawing portrait(const Body& body, const char* name) {
  Drawing drawing;
  if (const auto* ring = std::get_if<Ring>(&body)) {
    add_polygon(drawing, {*ring}, pen_of_a);
    return on_paper(std::move(drawing), name);
  }
  const auto& box = std::get<Box>(body);
  const std::array ways{spot3(box.axes[0]), spot3(box.axes[1]), spot3(box.axes[2])};
  const View view(ways, ways);
  add_box(drawing, view, box, {}, std::identity());
  view.add_axes(drawing, spot3(box.center), 1.4 * length(box.half_sizes).to_double());
  drawing.title = name;
  return drawing;
}

bool is_intricate(const Instance& instance) {
  const auto corners = [](const Body& body) { return std::get<Ring>(body).size(); };
  return instance.is_flat() &&
         std::max(corners(instance.a), corners(instance.b)) > most_corners_drawn;
}

std::optional<Figure> question_figure(const Instance& instance) {
  if (is_intricate(instance)) return std::nullopt;
  const char* caption = instance.is_flat()
                            ? "Each shape by itself."
                            : "Each box by itself, at its own scale. Hidden edges are dotted.";
  return if_legible({{portrait(instance.a, "A"), portrait(instance.b, "B")}, caption});
}

/// `shown` has a trial for each row of the table before it, and ends with the trial that decides.
std::optional<Figure> solution_figure(const Instance& instance, const std::vector<Trial>& shown) {
  const auto& [a, b, has_straight_vertex] = instance;
  if (is_intricate(instance)) return std::nullopt;
  return if_legible(instance.is_flat()
                        ? polygons_figure(std::get<Ring>(a), std::get<Ring>(b), shown)
                        : boxes_figure(std::get<Box>(a), std::get<Box>(b), shown.back()));
}

/// How many of a large polygon's corners are listed.
enum class Corners { all, some };

void describe(const Body& body, const char* name, const char* axis, Corners wanted, Steps& steps) {
  if (const auto* box = std::get_if<Box>(&body)) {
    const auto named = [&](const Vector& way, std::size_t i) {
      return compose("${} = {}$", subscripted(axis, i + 1), way);
    };
    return steps.say(
        "Box ${}$ has its centre at {}. Its axes are {}, and its half sizes along them are {}.",
        name, box->center, listed(each(box->axes, named)), listed(each(box->half_sizes)));
  }
  const auto& ring = std::get<Ring>(body);
  if (ring.size() == 2) {
    return steps.say("${}$ is the segment from {} to {}.", name, ring[0], ring[1]);
  }
  steps.say("${}$ is the convex polygon with the corners {}.", name,
            joined(wanted == Corners::all ? each(ring) : abridged(ring)));
}

Text source_of(const Instance& instance, const Candidate& candidate) {
  const auto& [of_a, of_b, axis, repeats] = candidate;
  if (instance.is_flat()) {
    const auto [from, to] =
        side(std::get<Ring>(of_a ? instance.a : instance.b), of_a ? *of_a : *of_b);
    return compose("${}$: {} to {}", of_a ? "A" : "B", from, to);
  }
  return in_math((of_a ? subscripted("a", *of_a + 1) : "") + when(of_a && of_b, " × ") +
                 (of_b ? subscripted("b", *of_b + 1) : ""));
}

Text axis_name(std::size_t candidate) { return subscripted("n", candidate + 1); }

void explain_candidates(const Instance& instance, const std::vector<Candidate>& all, Steps& steps) {
  steps.heading("The axes to test");
  steps.say(
      "A shape's shadow on an axis is its projection onto that axis. Two convex shapes are apart "
      "if and only if their shadows on some axis are apart. It is enough to try {}.",
      instance.is_flat() ? "the normal of each edge"
                         : "the three axes of each box, which are its faces' normals, and the "
                           "cross product of each axis of one box with each axis of the other");
  if (instance.is_flat()) {
    const auto of_a = count_if(all, [](const Candidate& c) { return c.of_a.has_value(); });
    const char* note = " A vertex where the outline does not turn does not begin a new edge.";
    steps.say("That makes ${} + {} = {}$ axes.{}", of_a, std::ssize(all) - of_a, all.size(),
              when(instance.has_straight_vertex, note));
  } else {
    steps.say("That makes $3 + 3 + 3·3 = {}$ axes.", all.size());
  }
  steps.section("Their directions", {&Answers::overlap, &Answers::axis, &Answers::depth});
  steps.say("{}Any multiple of an axis works, so each axis is given in its simplest form.",
            instance.is_flat() ? "An edge along $(x, y)$ has the normal $(y, −x)$. " : "");
  const auto row_of = [&](const Candidate& one, std::size_t i) -> Table::Row {
    Text use = one.axis.is_zero() ? "no: it is zero" : "yes";
    if (one.repeats) use = "no: same as " + axis_name(*one.repeats);
    return {axis_name(i), source_of(instance, one), one.axis, use};
  };
  steps.table({"Axis", instance.is_flat() ? "Edge" : "From", "Direction", "Tested?"}, all, row_of);
}

/// In decimals, if it is a sum that would crowd a table.
Text brief(const Number& value) {
  return value.surds().size() + (value.rational() == 0 ? 0 : 1) > 1 ? decimal(value) : value;
}

Text ends_of(const Shadow& shadow) {
  return compose("$[{}, {}]$", brief(shadow.low), brief(shadow.high));
}

/// Shows how one cell of the table is found.
void work_shadow(const Body& body, const char* name, const Vector& n, Steps& steps) {
  const Shadow shadow = shadow_of(body, n);
  if (const auto* box = std::get_if<Box>(&body)) {
    const auto term = [&](const Vector& u, std::size_t i) {
      return compose("{}·{}", factor(box->half_sizes[i]), fraction(abs(dot(n, u)), length(u)));
    };
    return steps.item("${}$: ${} ± ({})$, which is {}.", name, brief(dot(n, box->center)),
                      joined(each(box->axes, term), " + "), ends_of(shadow));
  }
  const auto product = [&](const Point& corner) { return Text(dot(n, Vector(corner))); };
  steps.item("${}$: the corners give {}, which span {}.", name,
             joined(abridged(std::get<Ring>(body), product)), ends_of(shadow));
}

void conclude(const Instance& instance, const Trial& trial, Steps& steps) {
  steps.say("The shadows on ${} = {}$ are found like this.", axis_name(trial.number), trial.axis());
  work_shadow(instance.a, "A", trial.axis(), steps);
  work_shadow(instance.b, "B", trial.axis(), steps);
  if (trial.separates()) {
    return steps.say(
        "They {}, so that axis separates the shapes, and the test stops. The shapes do not "
        "overlap, and the depth is 0.",
        trial.push == 0 ? "only touch" : "are apart");
  }
  steps.say("No axis separates the shapes, so they overlap. The depth is the least $s/‖n‖$, on {}.",
            axis_name(trial.number));
  steps.formula("depth = {} {}", fraction(trial.push, length(trial.axis())), equals(trial.depth));
  steps.say("Moving $B$ by $({})$ leaves the two just touching.",
            joined(each(separating_move(trial), brief)));
}

}  // namespace

Question question(const Instance& instance, const Asked& /*asked*/) {
  Question result{.figure = question_figure(instance), .room = 16};
  describe(instance.a, "A", "a", Corners::all, result.data);
  describe(instance.b, "B", "b", Corners::all, result.data);
  if (!instance.is_flat()) {
    result.data.say("A half size is a distance, whatever the length of its axis.");
  }
  result.data.say("Shapes that only touch do not overlap.");
  return result;
}

Answers solve_and_explain(const Instance& instance, Steps& steps) {
  const auto [candidates, trials] = separate(instance);
  describe(instance.a, "A", "a", Corners::some, steps);
  describe(instance.b, "B", "b", Corners::some, steps);
  explain_candidates(instance, candidates, steps);
  steps.section("The shadows", {&Answers::overlap, &Answers::axis, &Answers::depth});
  if (instance.is_flat()) {
    steps.say("A shadow on $n$ runs from the least $n·p$ to the greatest, over the corners $p$.");
  } else {
    steps.say("A box with centre $c$, axes $uᵢ$ and half sizes $hᵢ$ has this shadow on $n$.");
    steps.formula("n·c ± Σ hᵢ·{}", fraction("|n·uᵢ|", "‖uᵢ‖"));
  }
  steps.say(
      "Let $s$ be the shortest slide that separates the two shadows. If $s ≤ 0$, the axis "
      "separates the shapes. Otherwise, a move of $s/‖n‖$ along the axis separates them.");
  steps.formula("s = min(max A − min B, max B − min A)");
  // The trials up to the first that separates; or else all trials, and then the least again.
  const Trial& last = deciding(trials);
  std::vector<Trial> rows(trials.data(), last.separates() ? &last : trials.data() + trials.size());
  rows.push_back(last);
  const auto row_of = [&](const Trial& trial, std::size_t i) {
    // The depths are to be compared.
    const Text depth = trial.depth.is_rational() ? trial.depth : decimal(trial.depth);
    Table::Row row{axis_name(trial.number), trial.axis(),      ends_of(trial.a),
                   ends_of(trial.b),        brief(trial.push), depth};
    if (trial.separates()) {
      row.back() = highlighted("separates");
    } else if (i + 1 == rows.size()) {
      row.front() = highlighted(compose("Least: {}", axis_name(trial.number)));
    }
    return row;
  };
  steps.table({"Axis", "$n$", "$A$", "$B$", "$s$", "$s/‖n‖$"}, rows, row_of, Framing::by_row);
  steps.illustrate([&] { return solution_figure(instance, rows); });
  conclude(instance, rows.back(), steps);
  return verdict_of(trials, candidates.size());
}

}  // namespace showwork::separating_axis
