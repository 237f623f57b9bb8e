#include "output/figure/view.hpp"

namespace showwork {
namespace {

/// From 0 to 1: how much is left of the line or the plane that is foreshortened most.
double openness(const Spot3& eye, std::span<const Spot3> lines, std::span<const Spot3> normals) {
  double least = 1;
  for (const Spot3& line : lines) {
    if (dot(line, line) > 0) least = std::min(least, 1 - std::abs(dot(direction_of(line), eye)));
  }
  for (const Spot3& normal : normals) {
    least = std::min(least, std::abs(dot(direction_of(normal), eye)));
  }
  return least;
}

}  // namespace

Spot3 spot3(const Vector& point) {
  const Vector whole = point.resized(3);
  return {whole[0].to_double(), whole[1].to_double(), whole[2].to_double()};
}

double size_of(const Spot3& vector) { return std::hypot(vector.x, vector.y, vector.z); }

Spot3 direction_of(const Spot3& vector) {
  const double size = size_of(vector);
  return size == 0 ? Spot3{0, 0, 1} : 1 / size * vector;
}

View::View(std::span<const Spot3> lines, std::span<const Spot3> normals) {
  constexpr double open_enough = 0.33;
  double best = -1;
  for (const double height : {22.0, 38.0, 54.0}) {
    for (const double around : {28.0, 62.0, -28.0, -62.0, 118.0, 152.0}) {
      const Spot3 right{-std::sin(to_radians(around)), std::cos(to_radians(around)), 0};
      const Spot3 eye = std::cos(to_radians(height)) * Spot3{right.y, -right.x, 0} +
                        Spot3{0, 0, std::sin(to_radians(height))};
      const double open = std::min(openness(eye, lines, normals), open_enough);
      if (open <= best) continue;
      best = open;
      right_ = right;
      up_ = cross(eye, right);
    }
  }
}

Spots View::circle(const Spot3& center, const Spot3& normal, double radius) const {
  constexpr int steps = 60;
  const Spot3 axis = direction_of(normal);
  const Spot3 u =
      direction_of(cross(axis, std::abs(axis.x) < 0.5 ? Spot3{1, 0, 0} : Spot3{0, 1, 0}));
  const Spot3 v = cross(axis, u);
  Spots rim(steps);
  for (int i = 0; i < steps; ++i) {
    const double angle = 2 * std::numbers::pi * i / steps;
    rim[i] = (*this)(center + radius * (std::cos(angle) * u + std::sin(angle) * v));
  }
  return rim;
}

void View::add_axes(Drawing& drawing, const Spot3& origin, double length) const {
  const auto add = [&](const Spot3& way, const char* letter) {
    const Spot tip = (*this)(origin + length * way);
    drawing.line({(*this)(origin), tip}, {.line = Line::thin, .tint = Tint::grey, .arrow = true});
    drawing.label_near(tip, letter, {.tint = Tint::grey, .small = true});
  };
  add({1, 0, 0}, "x");
  add({0, 1, 0}, "y");
  add({0, 0, 1}, "z");
}

void View::add_box(Drawing& drawing, const Spot3& center, const std::array<Spot3, 3>& reach,
                   Pen pen) const {
  const auto faces_away = [&](const Spot3& out) { return dot(out, toward_viewer()) < 0; };
  for (std::size_t i = 0; i < reach.size(); ++i) {
    for (const auto& [p, q] : {std::pair(1, 1), {1, -1}, {-1, 1}, {-1, -1}}) {
      const Spot3 u = p * reach[(i + 1) % 3];
      const Spot3 v = q * reach[(i + 2) % 3];
      Pen edge = pen;
      if (faces_away(u) && faces_away(v)) edge.line = Line::dotted;
      drawing.line({(*this)(center + u + v - reach[i]), (*this)(center + u + v + reach[i])}, edge);
    }
  }
}

void add_compass(Drawing& drawing, const View& view) {
  const Extent whole = extent_of(drawing);
  const double length = 0.14 * std::max(whole.size().x, whole.size().y);
  const Spot place = whole.low + Spot{-2 * length, 0.5 * length};
  // The rows of a parallel projection are perpendicular, so its transpose undoes it.
  const auto along = [&](const Spot3& axis) { return dot(view(axis), place); };
  view.add_axes(drawing, {along({1, 0, 0}), along({0, 1, 0}), along({0, 0, 1})}, length);
}

}  // namespace showwork
