#include "output/figure/plot.hpp"

#include "output/figure/style.hpp"

namespace showwork {
namespace {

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
