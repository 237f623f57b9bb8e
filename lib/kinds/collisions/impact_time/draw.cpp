#include <algorithm>
#include <cmath>

#include "core/number/functions.hpp"
#include "kinds/collisions/impact_time/kind.hpp"
#include "output/figure/extent.hpp"
#include "output/figure/marks.hpp"

namespace showwork::impact_time {
namespace {

/// The ball seen along the plane, which is the x-axis. Its centre starts above the origin.
struct SideView {
  double radius;
  double gap;
  /// Of length 1, or 0 for a ball at rest.
  Spot heading;

  Spot center() const { return {0, gap + radius}; }
};

Spot heading_of(const Number& along, const Number& closing) {
  const Spot velocity{along.to_double(), -closing.to_double()};
  return size_of(velocity) == 0 ? velocity : direction_of(velocity);
}

SideView side_view(const Motion& motion) {
  const Approach approach = approach_of(motion);
  const double gap = approach.gap().to_double();
  if (const auto* given = std::get_if<ByAngle>(&motion)) {
    const double any_radius = gap > 0 ? 0.4 * gap : 1 - 2 * gap;
    const double radius = given->radius ? given->radius->to_double() : any_radius;
    return {radius, gap, heading_of(given->speed * cos_degrees(given->angle), approach.rate)};
  }
  const auto& given = std::get<ByVectors>(motion);
  const Number along = length(given.velocity - projection(given.velocity, given.normal));
  return {given.radius.to_double(), gap, heading_of(along, approach.closing_speed())};
}

/// `arrival` is where the centre is at contact.
Drawing scene(const SideView& view, std::optional<Spot> arrival, bool has_angle) {
  const Spot center = view.center();
  const double unit = std::max(center.y, view.radius);
  const Spot tip = center + (view.radius + 0.6 * unit) * view.heading;
  const Spot end = arrival.value_or(tip);
  const double left = std::min({0.0, tip.x, end.x}) - view.radius - 0.5 * unit;
  const double right = std::max({0.0, tip.x, end.x}) + view.radius + 0.5 * unit;

  Drawing drawing;
  drawing.disk(center, view.radius, {.line = Line::thin, .fill = Fill::light});
  drawing.line({{left, 0}, {right, 0}}, {Line::heavy});
  drawing.dot(center);
  if (view.gap > 0) {
    // On the side that the ball moves away from.
    const double x = (view.heading.x < 0 ? 1 : -1) * (view.radius + 0.15 * unit);
    drawing.line({{0, view.gap}, {x, view.gap}}, {Line::dotted});
    drawing.line({{x, view.gap}, {x, 0}}, {.line = Line::thin, .arrow = true});
    drawing.label_along({x, 0}, {x, view.gap}, "x");
  }
  if (arrival) {
    drawing.disk(end, view.radius, {Line::dashed});
    drawing.line({center, end}, {Line::dotted});
    drawing.dot(end, pens::hollow);
  }
  if (size_of(view.heading) == 0) return drawing;
  const Spot arrow = arrival ? center + 0.7 * (end - center) : tip;
  drawing.line({center, arrow}, {.tint = Tint::blue, .arrow = true});
  drawing.label_near(arrow, "v", {.tint = Tint::blue});
  if (has_angle && view.heading.y != 0) {
    // From the rim, so that the arc is clear of the ball.
    const Spot corner = center + view.radius * view.heading;
    const Spot level{1.3 * unit, 0};
    drawing.line({corner, corner + 0.5 * level}, {Line::dotted});
    drawing.line({arrow, tip}, {Line::dotted});
    mark_angle(drawing, corner, corner + level, corner + level.x * view.heading, "α");
  }
  return drawing;
}

}  // namespace

Figure question_figure(const Motion& motion) {
  const bool has_angle = std::holds_alternative<ByAngle>(motion);
  const SideView sketch{1, 2, direction_of(Spot{4, -3})};
  Drawing drawing = scene(sketch, {}, has_angle);
  drawing.largest_unit = 26;
  if (!has_angle) {
    const Spot p{4.2, 0};
    drawing.line({sketch.center(), sketch.center() + Spot{0, 1}}, {Line::thin});
    drawing.line({p, p + Spot{0, 1.3}}, {.arrow = true});
    drawing.label_along(sketch.center() + Spot{0, 1}, sketch.center(), "r");
    drawing.label_near(sketch.center(), "c");
    drawing.label_near(p + Spot{0, 1.3}, "n");
    add_point(drawing, p, "p");
  }
  return {{drawing},
          "A sketch of what the symbols mean, with the plane edge on and the gap $x$. It does not "
          "show where this ball is, or which way it goes."};
}

std::optional<Figure> contact_figure(const Motion& motion) {
  constexpr double longest_run = 8;
  const Approach approach = approach_of(motion);
  const SideView view = side_view(motion);
  if (view.center().y <= 0 && view.radius <= 0) return std::nullopt;
  std::optional<Spot> arrival;
  if (approach.ever_touches() && !approach.touches_at_once()) {
    const double run = view.gap * view.heading.x / -view.heading.y;
    if (!std::isfinite(run) || std::abs(run) > longest_run * view.center().y) return std::nullopt;
    arrival = {run, view.radius};
  }
  Drawing drawing = scene(view, arrival, std::holds_alternative<ByAngle>(motion));
  if (!is_legible(drawing)) return std::nullopt;
  drawing.largest_unit = 110 / (view.center().y + view.radius);
  return Figure{{drawing},
                compose("Seen along the plane, which is the heavy line. The ball is shaded at "
                        "time 0{}.",
                        arrival ? ", and dashed at contact" : "")};
}

std::optional<Figure> halving_figure(const Interval& start, const std::vector<Interval>& intervals,
                                     const std::optional<Number>& contact) {
  if (intervals.size() > limits::halvings_drawn) return std::nullopt;
  constexpr double pitch = 0.075;
  const auto place = [&](const Number& t) { return ((t - start.low) / start.width()).to_double(); };
  Drawing drawing;
  double y = 0;
  for (std::size_t i = 0; i <= intervals.size(); ++i) {
    const Interval& interval = i == 0 ? start : intervals[i - 1];
    y = -pitch * static_cast<double>(i);
    drawing.during({static_cast<int>(i)});
    drawing.line({{0, y}, {1, y}}, {Line::faint});
    drawing.line({{place(interval.low), y}, {place(interval.high), y}}, {Line::heavy});
    drawing.label_at({-0.09, y}, i == 0 ? "start" : std::to_string(i), {.small = true});
  }
  drawing.during({});
  drawing.label_at({0, pitch / 2}, label_of(start.low), {.small = true});
  drawing.label_at({1, pitch / 2}, label_of(start.high), {.small = true});
  Text caption = "The interval at the start, and after each halving.";
  if (contact && place(*contact) >= 0 && place(*contact) <= 1) {
    drawing.line({{place(*contact), 0}, {place(*contact), y - pitch / 2}},
                 {.line = Line::dashed, .tint = Tint::red});
    caption += " The dashed line is the time of contact.";
  }
  return Figure{{drawing}, caption, true};
}

}  // namespace showwork::impact_time
