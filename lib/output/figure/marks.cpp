#include "output/figure/marks.hpp"

#include "core/base/strings.hpp"
#include "core/number/spelling.hpp"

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

}  // namespace showwork
