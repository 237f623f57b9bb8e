// Between answers and the game's own types.

#include <algorithm>

#include "kinds/motion/dodge/kind.hpp"

namespace showwork::dodge {
namespace {

Interval interval_in(const Value& ends) {
  const auto [low, high] = std::minmax(ends[0].number(), ends[1].number());
  return {low, high};
}

}  // namespace

Value rectangles_value(const std::vector<Rectangle>& rectangles) {
  return list_of(rectangles, [](const Rectangle& one) {
    return Record{{"t", List{one.t.low, one.t.high}}, {"x", List{one.x.low, one.x.high}}};
  });
}

std::vector<Rectangle> rectangles_in(const Value& value) {
  std::vector<Rectangle> rectangles;
  rectangles.reserve(value.list().size());
  for (const Value& one : value.list()) {
    rectangles.push_back({interval_in(one["t"]), interval_in(one["x"])});
  }
  return rectangles;
}

Value path_value(const std::optional<Path>& path) {
  if (!path) return {};
  return list_of(*path, [](const Corner& corner) { return List{corner.t, corner.x}; });
}

Path path_in(const Value& value) {
  Path path;
  path.reserve(value.list().size());
  for (const Value& corner : value.list()) path.push_back({corner[0].number(), corner[1].number()});
  return path;
}

}  // namespace showwork::dodge
