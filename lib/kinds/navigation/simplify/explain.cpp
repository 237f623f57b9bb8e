#include "kinds/navigation/simplify/kind.hpp"

namespace showwork::simplify {
namespace {

constexpr std::size_t most_points_drawn = 2'000;
constexpr std::size_t most_points_named = 30;
/// With more points, the table of every distance at every step is too wide.
constexpr std::size_t most_points_compared = 12;
constexpr Pen result_pen{.line = Line::heavy, .tint = Tint::blue};

/// A hollow dot and a name for each; points in the same place share them.
void name_points(Drawing& drawing, const Instance& instance) {
  std::map<Point, std::string> names;
  for (std::size_t i = 0; i < instance.points.size(); ++i) {
    std::string& text = names[instance.points[i]];
    text += (text.empty() ? "" : " = ") + label(i);
  }
  for (const auto& [point, text] : names) add_point(drawing, spot(point), text, pens::hollow);
}

/// Each segment is heavy from the step that makes it to the one that splits it.
void add_steps(Drawing& drawing, const Instance& instance, const Simplification& result) {
  const auto at = [&](std::size_t point) { return spot(instance.points[point]); };
  std::map<std::size_t, int> made;  // The step that made the segment from each point on.
  for (int step = 0; const Deviation& one : result.added) {
    const Segment span{instance.points[one.from], instance.points[one.to]};
    const Spot below = spot(foot(instance.points[one.point], span, instance.measure));
    drawing.during({made[one.from], step});
    drawing.line({at(one.from), at(one.to)}, result_pen);
    made[one.from] = made[one.point] = ++step;
    drawing.during({step});
    const auto [first, last] = std::minmax({at(one.from), at(one.to), below});
    drawing.line({first, last}, {.line = Line::dashed, .tint = Tint::grey});
    drawing.line({at(one.point), below}, {.line = Line::dotted, .tint = Tint::red});
    drawing.dot(at(one.point));
  }
  for (std::size_t i = 1; i < result.kept.size(); ++i) {
    drawing.during({made[result.kept[i - 1]]});
    drawing.line({at(result.kept[i - 1]), at(result.kept[i])}, result_pen);
  }
  drawing.during({});
  drawing.dot(at(0));
  drawing.dot(at(instance.last()));
}

std::optional<Figure> curve_figure(const Instance& instance) {
  if (instance.points.size() > most_points_named) return std::nullopt;
  Drawing drawing;
  drawing.graph_paper = true;
  drawing.line(spots(instance.points));
  name_points(drawing, instance);
  return if_legible({{std::move(drawing)}, "The curve."});
}

std::optional<Figure> result_figure(const Instance& instance, const Simplification& result) {
  if (instance.points.size() > most_points_drawn) return std::nullopt;
  Drawing drawing;
  drawing.graph_paper = true;
  drawing.line(spots(instance.points), {Line::thin});
  Text caption = "The curve is thin, and the simplified curve is heavy.";
  if (instance.points.size() > most_points_named) {
    drawing.line(spots(*answers_of(instance, result).simplified), result_pen);
    return if_legible({{std::move(drawing)}, caption});
  }
  name_points(drawing, instance);
  add_steps(drawing, instance, result);
  const bool has_steps = !result.added.empty();
  caption += " Kept points are solid.";
  caption +=
      when(has_steps,
           " A dotted line is an added point's distance from the dashed segment that it split.");
  return if_legible(
      {.panels = {std::move(drawing)}, .caption = caption, .follows_table = has_steps});
}

Text point_in_full(const Instance& instance, std::size_t point) {
  return compose("${} = {}$", point_name(point), instance.points[point]);
}

/// It lists at most `most` points.
void state_curve(const Instance& instance, std::size_t most, Steps& steps) {
  const auto points = mapped_up_to(instance.points.size(), [&](std::size_t i) {
    return i <= most ? point_in_full(instance, i) : Text();
  });
  steps.say("A polygonal curve runs through {}.", listed(points, most));
}

/// The end of its segment that a point is measured to, if it is not measured at right angles.
std::optional<std::size_t> end_measured_to(const Instance& instance, const Deviation& one) {
  const Point& point = instance.points[one.point];
  const Point& from = instance.points[one.from];
  const Point way = instance.points[one.to] - from;
  if (way == Point{}) return one.from;
  if (instance.measure == Measure::line) return std::nullopt;
  const Rational along = dot(point - from, way);
  if (along < 0) return one.from;
  return along > squared_length(way) ? std::optional(one.to) : std::nullopt;
}

Text distance_filled_in(const Instance& instance, const Deviation& one) {
  const std::vector<Point>& at = instance.points;
  const Text value = equals(one.distance());
  const auto end = end_measured_to(instance, one);
  if (end) return compose("$‖{} − {}‖ {}$", point_name(one.point), point_name(*end), value);
  const Point way = at[one.to] - at[one.from];
  const Rational area = abs(cross(way, at[one.point] - at[one.from]));
  return compose("${} {}$", fraction(area, square_root(squared_length(way))), value);
}

void explain_distance(const Instance& instance, const std::vector<Deviation>& shown, Steps& steps) {
  const std::vector<Point>& at = instance.points;
  steps.say("The distance from a point $p$ to the line through $a$ and $b$ is");
  steps.formula("d = {}", fraction("|(b − a) × (p − a)|", "‖b − a‖"));
  if (instance.measure == Measure::segment) {
    steps.say(
        "That is also the distance to the segment, if $0 ≤ (p − a)·(b − a) ≤ ‖b − a‖²$. Otherwise "
        "$p$ lies beyond one end of the segment, and its distance is measured to that end.");
  }
  if (any_of(shown, [&](const auto& one) { return at[one.from] == at[one.to]; })) {
    steps.say("If $a = b$, as on a closed curve, there is no line, and $d = ‖p − a‖$.");
  }
  const auto is_plain = [&](const Deviation& one) { return !end_measured_to(instance, one); };
  const Deviation* plain = first_where(shown, is_plain);
  if (plain == nullptr) return;
  const Point way = at[plain->to] - at[plain->from];
  steps.say("For example, with {} between {} and {}:", point_in_full(instance, plain->point),
            point_in_full(instance, plain->from), point_in_full(instance, plain->to));
  const Text area = compose("|{} × {}|", way, at[plain->point] - at[plain->from]);
  steps.formula("d = {} = {}", fraction(area, compose("‖{}‖", way)),
                distance_filled_in(instance, *plain));
}

Table comparison_table(const Instance& instance, const std::vector<Deviation>& shown) {
  Table::Row header{"Step"};
  for (std::size_t i = 1; i < instance.last(); ++i) header.emplace_back(point_name(i));
  Table table(std::move(header));
  Outline outline(instance);
  for (const Deviation& farthest : shown) {
    Table::Row row{table.rows().size() + 1};
    for (std::size_t i = 1; i < instance.last(); ++i) {
      const Text cell = outline.keeps(i) ? "kept" : rounded(outline.deviation(i).distance(), 3);
      row.push_back(i == farthest.point ? highlighted(cell + "*") : Cell(cell));
    }
    table.add_row(std::move(row));
    outline.add(farthest);
  }
  table.set_caption("Each point's distance at each step, rounded. A * marks the farthest point.");
  return table;
}

Table step_table(const Instance& instance, const std::vector<Deviation>& shown, std::size_t added) {
  const auto row = [&](const Deviation& one, std::size_t step) -> Table::Row {
    const Text verdict = step < added ? "$d > ε$: add" : "$d ≤ ε$: stop";
    return {step + 1, point_in_full(instance, one.point),
            point_name(one.from) + " to " + point_name(one.to), distance_filled_in(instance, one),
            instance.epsilon ? verdict : compose("add: {} vertices", step + 3)};
  };
  return tabulate({"Step", "Farthest point", "Spanned by", "Distance $d$", "Outcome"}, shown, row,
                  Framing::by_row);
}

void conclude(const Instance& instance, const Simplification& result, Steps& steps) {
  const std::optional<Deviation>& dropped = result.farthest_dropped;
  if (!dropped) return steps.say("Every point of the curve is kept.");
  steps.say("That keeps {} of the {} points: {}.", result.kept.size(), instance.points.size(),
            joined(abridged(result.kept, point_name)));
  if (instance.epsilon) return;  // The table's last row says it.
  steps.say("The farthest of the dropped points is {}, at a distance of {}.",
            point_name(dropped->point), with_decimal(dropped->distance()));
}

}  // namespace

Text rule(const Instance& instance) {
  const Text enough =
      compose("there are {} vertices, including the ends{}", instance.keep,
              when(instance.keep > instance.points.size(), ", or when no point is left"));
  return compose(
      "Start from the two ends. Each step adds the point of the whole curve that is farthest from "
      "{} that currently spans it. In a tie, the point with the lowest index is added. Stop when "
      "{}.",
      instance.measure == Measure::line ? "the line of the segment" : "the segment",
      instance.epsilon ? compose("no distance is greater than $ε = {}$", *instance.epsilon)
                       : enough);
}

Answers solve_and_explain(const Instance& instance, Steps& steps) {
  const Simplification result = simplified(instance);
  state_curve(instance, most_points_named, steps);
  steps.add(Paragraph{rule(instance)});
  std::vector<Deviation> shown = result.added;
  if (result.farthest_dropped && instance.epsilon) shown.push_back(*result.farthest_dropped);
  if (!shown.empty()) {
    explain_distance(instance, shown, steps);
    if (instance.last() < most_points_compared) steps.add(comparison_table(instance, shown));
    steps.add(step_table(instance, shown, result.added.size()));
  }
  steps.illustrate([&] { return result_figure(instance, result); });
  conclude(instance, result, steps);
  return answers_of(instance, result);
}

Question question(const Instance& instance, const Asked& /*asked*/) {
  const std::size_t count = instance.points.size();
  Question result{.figure = curve_figure(instance),
                  .room = 4 + static_cast<int>(std::min<std::size_t>(2 * count, 24))};
  state_curve(instance, count, result.data);
  result.task.say("Use the Ramer-Douglas-Peucker algorithm. {}", rule(instance));
  if (instance.points.front() == instance.points.back()) {
    result.task.say("The first segment has length 0, so measure distances to its single point.");
  }
  return result;
}

}  // namespace showwork::simplify
