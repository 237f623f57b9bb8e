#include "output/figure/marks.hpp"

#include "core/base/strings.hpp"
#include "core/number/spelling.hpp"
#include "output/figure/style.hpp"

namespace showwork {
namespace {

std::string short_form(const Number& value, bool decimals) {
  constexpr std::size_t longest = 10;
  const bool is_one_term = value.surds().size() + (value.rational() == 0 ? 0 : 1) <= 1;
  std::string text = spell(value, {.decimals = decimals, .places = 2});
  const bool is_long_fraction = text.size() > longest && has(text, '/');
  if (!is_one_term || is_long_fraction) text = "≈" + spell_rounded(value, 2);
  return replace_all(text, "-", "−");
}

constexpr Spot frame_size{290, 170};
constexpr Lettering scale_lettering{.tint = Tint::grey, .small = true};

/// Widens the interval to multiples of a round step, and gives that step.
double widen(double& low, double& high, double most_steps) {
  const double least_span = std::max(std::abs(low), std::abs(high)) * 1e-6;
  if (high - low <= least_span) high = low + std::max(1.0, least_span);
  const double step = round_step((high - low) / most_steps);
  low = step * std::floor(low / step + 1e-9);
  high = step * std::ceil(high / step - 1e-9);
  return step;
}

}  // namespace

std::string label_of(const Number& value) { return short_form(value, true); }

std::string coordinates(const Vector& point) {
  const auto parts = mapped(point, [](const Number& one) { return short_form(one, false); });
  return "(" + join(parts, ", ") + ")";
}

std::string coordinates(const Point& point) { return coordinates(Vector(point)); }

Spot spot(const Vector& point) {
  return {point[0].to_double(), point.size() > 1 ? point[1].to_double() : 0};
}

bool is_legible(const Drawing& drawing) {
  constexpr double range = 1e9;
  const Extent whole = extent_of(drawing);
  const double farthest = std::max(size_of(whole.low), size_of(whole.high));
  return farthest < range && size_of(whole.size()) * range > std::max(farthest, 1.0);
}

Drawing on_paper(Drawing drawing, std::string title) {
  constexpr double usual_square = 20;
  constexpr double least_size = 50;
  const Spot size = extent_of(drawing).size();
  const double span = std::max(size.x, size.y);
  if (span >= 1) drawing.largest_unit = std::max(usual_square, least_size / span);
  drawing.graph_paper = true;
  drawing.title = std::move(title);
  return drawing;
}

std::vector<Spots> outlines_of(const Polygon& polygon) {
  std::vector<Spots> outlines{spots(polygon.outer)};
  append(outlines, mapped(polygon.holes, spots));
  return outlines;
}

void add_polygon(Drawing& drawing, const Polygon& polygon, Pen pen) {
  if (!polygon.is_segment()) return drawing.region(outlines_of(polygon), pen);
  drawing.line(spots(polygon.outer), {.line = Line::heavy, .tint = pen.tint});
}

void add_point(Drawing& drawing, Spot place, std::string label, Pen pen) {
  drawing.dot(place, pen);
  drawing.label_near(place, std::move(label));
}

void add_arrow(Drawing& drawing, Spot from, Spot to, std::string label, Pen pen) {
  pen.arrow = true;
  drawing.line({from, to}, pen);
  drawing.label_near(to, std::move(label), {.tint = pen.tint});
}

void label_point(Drawing& drawing, const Point& point) {
  drawing.label_near(spot(point), coordinates(point), {.small = true});
}

Spots arc(Spot center, double radius, double from, double to) {
  const int steps = 2 + static_cast<int>(std::abs(to - from) / 6);
  Spots places;
  for (int i = 0; i <= steps; ++i) {
    const double angle = to_radians(from + (to - from) * i / steps);
    places.push_back(center + radius * Spot{std::cos(angle), std::sin(angle)});
  }
  return places;
}

void mark_angle(Drawing& drawing, Spot corner, Spot a, Spot b, std::string label) {
  a = a - corner;
  b = b - corner;
  const double from = to_degrees(std::atan2(a.y, a.x));
  const double turn = to_degrees(std::atan2(cross(a, b), dot(a, b)));
  const Spots rim = arc(corner, 0.3 * std::min(size_of(a), size_of(b)), from, from + turn);
  drawing.line(rim, {.line = Line::thin});
  const std::size_t middle = rim.size() / 2;
  // The outside of the arc is on the left of the clockwise way.
  const auto [first, second] =
      turn > 0 ? std::pair(middle, middle - 1) : std::pair(middle - 1, middle);
  drawing.label_along(rim[first], rim[second], std::move(label), {.small = true});
}

Plot::Plot(const Extent& range, std::string across, std::string up)
    : range_(range),
      step_{widen(range_.low.x, range_.high.x, 10), widen(range_.low.y, range_.high.y, 8)},
      across_(std::move(across)),
      up_(std::move(up)) {}

Spot Plot::operator()(const Spot& values) const {
  const Spot offset = values - range_.low;
  return {frame_size.x * offset.x / range_.size().x, frame_size.y * offset.y / range_.size().y};
}

Spots Plot::operator()(Spots values) const {
  for (Spot& place : values) place = (*this)(place);
  return values;
}

Drawing Plot::axes() const {
  Drawing drawing;
  drawing.largest_unit = 1;
  const Spot first{std::round(range_.low.x / step_.x), std::round(range_.low.y / step_.y)};
  for (int i = 0; i <= std::lround(range_.size().x / step_.x); ++i) {
    const double value = (first.x + i) * step_.x;
    const double x = (*this)(Spot{value, 0}).x;
    drawing.line({{x, 0}, {x, frame_size.y}}, {Line::faint});
    drawing.label_at({x, -9}, axis_number(value), scale_lettering);
  }
  for (int i = 0; i <= std::lround(range_.size().y / step_.y); ++i) {
    const double value = (first.y + i) * step_.y;
    const double y = (*this)(Spot{0, value}).y;
    drawing.line({{0, y}, {frame_size.x, y}}, {Line::faint});
    drawing.label_at({-6 - text_width(axis_number(value), 8, false) / 2, y}, axis_number(value),
                     scale_lettering);
  }
  const Pen axis{.line = Line::thin, .arrow = true};
  drawing.line({{0, 0}, {frame_size.x + 14, 0}}, axis);
  drawing.line({{0, 0}, {0, frame_size.y + 14}}, axis);
  drawing.label_at({frame_size.x / 2, -23}, across_);
  drawing.label_at({0, frame_size.y + 24}, up_);
  return drawing;
}

}  // namespace showwork
