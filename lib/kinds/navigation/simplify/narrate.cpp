// The working and the question.

#include <algorithm>

#include "kinds/framework/legacy.hpp"
#include "kinds/navigation/simplify/kind.hpp"
#include "output/solution/abridging.hpp"

namespace showwork::simplify {
namespace {

/// Past this, the table of every distance at every step is too wide.
constexpr std::size_t most_points_compared = 12;

Text point_name(std::size_t point) { return name(label(point)); }

Text point_in_full(const Instance& instance, std::size_t point) {
  return compose("${} = {}$", point_name(point), instance.points[point]);
}

/// Past `most` points it lists only the first.
void state_curve(const Instance& instance, std::size_t most, Steps& steps) {
  std::vector<Text> points(instance.points.size());
  for (std::size_t i = 0; i < std::min(points.size(), most + 1); ++i) {
    points[i] = point_in_full(instance, i);
  }
  steps.say("A polygonal curve runs through {}.", listed(std::move(points), most));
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
  if (const auto end = end_measured_to(instance, one)) {
    return compose("$‖{} − {}‖ {}$", point_name(one.point), point_name(*end),
                   equals(one.distance()));
  }
  const Point way = at[one.to] - at[one.from];
  const Rational area = abs(cross(way, at[one.point] - at[one.from]));
  return compose("${} {}$", fraction(area, square_root(squared_length(way))),
                 equals(one.distance()));
}

void explain_distance(const Instance& instance, const std::vector<Deviation>& shown, Steps& steps) {
  const std::vector<Point>& at = instance.points;
  steps.say("The distance from a point $p$ to the line through $a$ and $b$ is");
  steps.formula("d = {}", fraction("|(b − a) × (p − a)|", "‖b − a‖"));
  if (instance.measure == Measure::segment) {
    steps.say(
        "That is also its distance to the segment, if $0 ≤ (p − a)·(b − a) ≤ ‖b − a‖²$. Otherwise "
        "$p$ lies beyond an end, and is measured to that end.");
  }
  if (std::ranges::any_of(shown, [&](const auto& one) { return at[one.from] == at[one.to]; })) {
    steps.say("Where $a = b$, as on a closed curve, there is no line, and $d = ‖p − a‖$.");
  }
  const auto plain = std::ranges::find_if(
      shown, [&](const Deviation& one) { return !end_measured_to(instance, one); });
  if (plain == shown.end()) return;
  const Point way = at[plain->to] - at[plain->from];
  steps.say("For example, with {} between {} and {}:", point_in_full(instance, plain->point),
            point_in_full(instance, plain->from), point_in_full(instance, plain->to));
  steps.formula(
      "d = {} = {}",
      fraction(compose("|{} × {}|", way, at[plain->point] - at[plain->from]), compose("‖{}‖", way)),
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
    outline.add(farthest.point);
  }
  table.set_caption("Each point's distance at each step, rounded. The farthest has a *.");
  return table;
}

Table step_table(const Instance& instance, const std::vector<Deviation>& shown, std::size_t added) {
  const auto outcome = [&](std::size_t step) -> Text {
    if (!instance.epsilon) return compose("add: {} vertices", step + 3);
    return step < added ? "$d > ε$: add" : "$d ≤ ε$: stop";
  };
  const auto row = [&](std::size_t step) -> Table::Row {
    const Deviation& one = shown[step];
    return {step + 1, point_in_full(instance, one.point),
            compose("{} to {}", point_name(one.from), point_name(one.to)),
            distance_filled_in(instance, one), outcome(step)};
  };
  return tabulate({"Step", "Farthest point", "Spanned by", "Distance $d$", "Outcome"}, shown.size(),
                  row, Framing::by_row);
}

void conclude(const Instance& instance, const Simplification& result, Steps& steps) {
  if (!result.farthest_dropped) {
    steps.say("Every point of the curve is kept.");
    return;
  }
  steps.say("That keeps {} of the {} points: {}.", result.kept.size(), instance.points.size(),
            joined(abridged(result.kept, point_name)));
  if (instance.epsilon) return;  // The table's last row says it.
  steps.say("Of those that are dropped, the farthest is {}, at a distance of {}.",
            point_name(result.farthest_dropped->point),
            with_decimal(result.farthest_dropped->distance()));
}

}  // namespace

Text rule(const Instance& instance) {
  return compose(
      "Start from the two ends. Each step adds the point of the whole curve that is farthest from "
      "{} that now spans it; a tie goes to the lowest index. {}",
      instance.measure == Measure::line ? "the line of the segment" : "the segment",
      instance.epsilon
          ? compose("Stop when no distance exceeds $ε = {}$.", *instance.epsilon)
          : compose("Stop at {} vertices, the ends included{}.", instance.keep,
                    instance.keep > instance.points.size() ? ", or when no point is left" : ""));
}

void narrate(const Instance& instance, const Simplification& result, Steps& steps) {
  constexpr std::size_t most_stated = 30;
  state_curve(instance, most_stated, steps);
  steps.add(Paragraph{rule(instance)});
  std::vector<Deviation> shown = result.added;
  if (result.farthest_dropped && instance.epsilon) shown.push_back(*result.farthest_dropped);
  if (!shown.empty()) {
    explain_distance(instance, shown, steps);
    if (instance.points.size() <= most_points_compared) {
      steps.add(comparison_table(instance, shown));
    }
    steps.add(step_table(instance, shown, result.added.size()));
  }
  steps.illustrate([&] { return result_figure(instance, result); });
  conclude(instance, result, steps);
}

Question question(const Instance& instance, const Asked& asked) {
  const std::size_t count = instance.points.size();
  Question result{.figure = curve_figure(instance),
                  .room = 4 + static_cast<int>(std::min<std::size_t>(2 * count, 24))};
  state_curve(instance, count, result.data);
  result.task.say("Simplify it by the Ramer-Douglas-Peucker algorithm.");
  result.task.add(Paragraph{rule(instance)});
  if (instance.points.front() == instance.points.back()) {
    result.task.say("The first segment has no length, so measure to its one point.");
  }
  result.task.append(task_of(
      asked,
      {{"added", "List the indices of the points that are added, in the order that they are."},
       {"distances", "Give the distance of each added point at the step that adds it."},
       {"simplified", "List the vertices of the simplified curve, from first to last."}}));
  return result;
}

}  // namespace showwork::simplify
