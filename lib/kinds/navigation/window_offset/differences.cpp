#include "kinds/navigation/window_offset/differences.hpp"

#include <cmath>
#include <cstdint>

namespace showwork::window_offset {
namespace {

bool before(const Mark& a, const Mark& b) { return std::is_lt(compare(a, b)); }

Number short_decimal_within(const Stretch& stretch) {
  constexpr std::int64_t finest = 1'000'000'000'000'000;
  const Number& from = stretch.from.fraction;
  const Number& to = stretch.to.fraction;
  Number middle = (from + to) / 2;
  for (std::int64_t scale = 10; scale <= finest; scale *= 10) {
    Number rounded = Rational(std::llround(middle.to_double() * static_cast<double>(scale)), scale);
    if (from < rounded && rounded < to) return rounded;
  }
  return middle;
}

}  // namespace

bool agree(const Window& window, const ClearStretches& clear) {
  if (!window.open) return clear.empty();
  return clear.size() == 1 && std::is_eq(compare(window.stretch.from, clear.front().from)) &&
         std::is_eq(compare(window.stretch.to, clear.front().to));
}

std::vector<Stretch> blocked_parts(const Window& window, const ClearStretches& clear) {
  if (!window.open) return {};
  const auto& [first, last] = window.stretch;
  std::vector<Stretch> parts;
  const Stretch* previous = nullptr;  // The latest clear stretch that meets the window.
  for (const Stretch& stretch : clear) {
    if (before(stretch.to, first) || before(last, stretch.from)) continue;
    if (previous != nullptr) {
      parts.push_back({previous->to, stretch.from});
    } else if (before(first, stretch.from)) {
      parts.push_back({first, stretch.from});
    }
    previous = &stretch;
  }
  if (previous == nullptr) return {window.stretch};
  if (before(previous->to, last)) parts.push_back({previous->to, last});
  return parts;
}

Witness witness_of(const Obstacles& obstacles, HalfEdge edge, const Stretch& blocked) {
  const Number fraction = short_decimal_within(blocked);
  return {fraction, obstacles.nearest(point_along(obstacles.mesh(), edge, fraction))};
}

std::vector<End> overcautious_ends(const Window& window, const ClearStretches& clear) {
  std::vector<End> ends;
  if (clear.empty()) return ends;
  if (before(clear.front().from, window.stretch.from)) ends.push_back(window.first);
  if (before(window.stretch.to, clear.back().to)) ends.push_back(window.last);
  return ends;
}

}  // namespace showwork::window_offset
