#include "output/figure/drawing.hpp"

#include <ranges>

namespace showwork {

Spot spot(const Point& point) { return {point.x.to_double(), point.y.to_double()}; }
Spot spot(const RealPoint& point) { return {point.x.to_double(), point.y.to_double()}; }

Spots spots(const std::vector<Point>& points) {
  return mapped(points, [](const Point& point) { return spot(point); });
}

void Drawing::line(Spots through, Pen pen) {
  if (through.size() > 1) marks_.push_back({Mark::Sort::line, {std::move(through)}, pen, frames_});
}

void Drawing::underlay(Spots through, Pen pen) {
  const auto last_fill = std::ranges::find_if(std::views::reverse(marks_), [](const Mark& mark) {
    return mark.sort == Mark::Sort::region && mark.pen.fill != Fill::none;
  });
  marks_.insert(last_fill.base(), {Mark::Sort::line, {std::move(through)}, pen, frames_});
}

void Drawing::region(std::vector<Spots> outlines, Pen pen) {
  marks_.push_back({Mark::Sort::region, std::move(outlines), pen, frames_});
}

void Drawing::disk(Spot center, double radius, Pen pen) {
  marks_.push_back({Mark::Sort::disk, {{center}}, pen, frames_, radius});
}

void Drawing::dot(Spot center, Pen pen) {
  marks_.push_back({Mark::Sort::dot, {{center}}, pen, frames_});
}

void Drawing::node(Spot center, std::string text, Pen pen) {
  named_places.push_back({text, center});
  marks_.push_back({Mark::Sort::node, {{center}}, pen, frames_, 0, std::move(text)});
}

void Drawing::label_near(Spot subject, std::string text, Lettering lettering) {
  named_places.push_back({text, subject});
  labels_.push_back({Label::Sort::near, {{subject}}, std::move(text), lettering, frames_});
}

void Drawing::label_along(Spot from, Spot to, std::string text, Lettering lettering) {
  labels_.push_back({Label::Sort::along, {{from, to}}, std::move(text), lettering, frames_});
}

void Drawing::label_within(std::vector<Spots> outlines, std::string text, Lettering lettering) {
  labels_.push_back(
      {Label::Sort::within, std::move(outlines), std::move(text), lettering, frames_});
}

void Drawing::label_at(Spot center, std::string text, Lettering lettering) {
  labels_.push_back({Label::Sort::at, {{center}}, std::move(text), lettering, frames_});
}

bool Drawing::operator==(const Drawing& other) const = default;

Extent extent_of(const Drawing& drawing) {
  Extent whole;
  for (const Drawing::Mark& mark : drawing.marks()) {
    for (const Spots& outline : mark.outlines) {
      for (const Spot& place : outline) whole.add(Extent::about(place, {mark.radius, mark.radius}));
    }
  }
  if (whole.empty()) whole.add(Spot{0, 0});
  const double size = std::max(whole.size().x, whole.size().y);
  return whole.grown(size == 0 ? std::max(0.5, size_of(whole.low) / 1e9) : size / 1e6);
}

}  // namespace showwork
