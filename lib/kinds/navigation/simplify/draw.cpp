#include "kinds/navigation/simplify/kind.hpp"
#include "output/figure/marks.hpp"

namespace showwork::simplify {
namespace {

constexpr std::size_t most_points_drawn = 2'000;
constexpr std::size_t most_points_named = 30;

/// A hollow dot and a name for each; points in one place share theirs.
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
  const Pen heavy{.line = Line::heavy, .tint = Tint::blue};
  std::map<std::size_t, int> made;  // The step that made the segment from each point on.
  int step = 0;
  for (const Deviation& one : result.added) {
    const Segment span{instance.points[one.from], instance.points[one.to]};
    const Spot below = spot(foot(instance.points[one.point], span, instance.measure));
    drawing.during({made[one.from], step});
    drawing.line({at(one.from), at(one.to)}, heavy);
    made[one.from] = made[one.point] = ++step;
    drawing.during({step});
    const auto [first, last] = std::minmax({at(one.from), at(one.to), below});
    drawing.line({first, last}, {.line = Line::dashed, .tint = Tint::grey});
    drawing.line({at(one.point), below}, {.line = Line::dotted, .tint = Tint::red});
    drawing.dot(at(one.point));
  }
  for (std::size_t i = 1; i < result.kept.size(); ++i) {
    drawing.during({made[result.kept[i - 1]]});
    drawing.line({at(result.kept[i - 1]), at(result.kept[i])}, heavy);
  }
  drawing.during({});
  drawing.dot(at(0));
  drawing.dot(at(instance.last()));
}

}  // namespace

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
  Text caption = "The curve is thin, and the simplified curve heavy.";
  if (instance.points.size() > most_points_named) {
    Spots kept;
    for (const std::size_t point : result.kept) kept.push_back(spot(instance.points[point]));
    drawing.line(std::move(kept), {.line = Line::heavy, .tint = Tint::blue});
    return if_legible({{std::move(drawing)}, std::move(caption)});
  }
  name_points(drawing, instance);
  add_steps(drawing, instance, result);
  caption += " Kept points are solid.";
  const bool has_steps = !result.added.empty();
  if (has_steps) {
    caption += " A dotted line is an added point's distance from the dashed segment that it split.";
  }
  return if_legible(
      {.panels = {std::move(drawing)}, .caption = std::move(caption), .follows_table = has_steps});
}

}  // namespace showwork::simplify
