#include <algorithm>
#include <array>

#include "figure/marks.hpp"
#include "figure/plot.hpp"
#include "kinds/collisions/broad_phase/kind.hpp"

namespace showwork::broad_phase {
namespace {

struct Stroke {
  Pen pen;
  const char* word;
};

constexpr std::array<Stroke, 4> strokes{{
    {{.tint = Tint::blue}, "solid"},
    {{.line = Line::dashed, .tint = Tint::red}, "dashed"},
    {{.line = Line::dotted}, "dotted"},
    {{.line = Line::heavy, .tint = Tint::green}, "heavy"},
}};

bool fits_an_axis(double size) { return size > 1e-4 && size < 1e9; }

}  // namespace

std::optional<Figure> cost_figure(const Instance& instance) {
  const std::vector<Bound>& bounds = instance.bounds;
  if (bounds.size() > strokes.size()) return std::nullopt;
  const std::optional<Number> tie =
      bounds.size() == 2 ? break_even(line_of(bounds[0]), line_of(bounds[1])) : std::nullopt;
  const Number furthest = std::max(instance.narrow_cost.value_or(0), tie.value_or(0));
  const double wanted = furthest == 0 ? 10 : 1.4 * furthest.to_double();
  if (!fits_an_axis(wanted)) return std::nullopt;

  // The axis is widened to a round number, and the lines run to its end.
  const double width = Plot({{0, 0}, {wanted, 1}}, "", "").range().high.x;
  const auto place_on = [](const Bound& bound, double x) {
    const CostLine line = line_of(bound);
    return Spot{x, line.fixed.to_double() + x * line.slope.to_double()};
  };
  double height = 0;
  for (const Bound& bound : bounds) height = std::max(height, place_on(bound, width).y);
  if (!fits_an_axis(height)) return std::nullopt;

  const Plot plot({{0, 0}, {wanted, height}}, "narrow-phase cost", "cost of a pair");
  Drawing drawing = plot.axes();
  std::vector<Text> legend;
  for (std::size_t i = 0; i < bounds.size(); ++i) {
    const Spot end = plot(place_on(bounds[i], width));
    drawing.line({plot(place_on(bounds[i], 0)), end}, strokes[i].pen);
    drawing.label_near(end, bounds[i].name, {.tint = strokes[i].pen.tint});
    legend.push_back(compose("{} ({})", name(bounds[i].name), strokes[i].word));
  }
  Text caption = compose("The cost of a pair with {}.", listed(std::move(legend)));
  if (instance.narrow_cost) {
    const double x = instance.narrow_cost->to_double();
    drawing.line(plot(Spots{{x, 0}, {x, plot.range().high.y}}), {Line::thin});
    for (const Bound& bound : bounds) drawing.dot(plot(place_on(bound, x)));
    caption += " The upright line and its dots are at the given narrow-phase cost.";
  }
  if (tie) {
    drawing.dot(plot(place_on(bounds[0], tie->to_double())), pens::hollow);
    caption += " The hollow dot is where they break even.";
  }
  return Figure{{std::move(drawing)}, std::move(caption)};
}

}  // namespace showwork::broad_phase
