#include "kinds/collisions/grid_line/kind.hpp"

namespace showwork::grid_line {
namespace {

/// The nearest grid lines at or around a coordinate. A coordinate far outside the grid is clamped.
struct Level {
  std::int64_t below;
  std::int64_t above;
};

/// `coordinate` is in squares.
Level level_of(const Number& coordinate, std::int64_t n) {
  const Number near = std::clamp<Number>(coordinate, -1, n + 1);
  // An approximation that cannot be told from the bounds is not clamped, however large it may be.
  const std::int64_t below = std::clamp<Rational>(floor(near), -1, n + 1).to_integer().value();
  return {below, near == below ? below : below + 1};
}

/// The columns or rows whose inside is met between two coordinates.
struct Lanes {
  std::int64_t first;
  std::int64_t last;

  Lanes(const Level& a, const Level& b, std::int64_t n)
      : first(std::max<std::int64_t>(std::min(a.below, b.below), 0)),
        last(std::min(std::max(a.above, b.above), n) - 1) {}

  std::int64_t count() const { return last - first + 1; }
  std::int64_t at(std::int64_t position, bool backwards) const {
    return backwards ? last - position : first + position;
  }
};

}  // namespace

Squares course_walk(const Instance& instance) {
  const std::int64_t n = instance.n;
  const Number slope = instance.slope();
  const Number intercept = instance.path.from.y / instance.cell;
  std::vector<Level> heights;  // At each vertical grid line so far.
  // Negative if the square is beneath the line, positive if it is above, and 0 if it is crossed.
  const auto classify = [&](std::size_t i, std::int64_t j) {
    while (heights.size() < i + 2) {
      heights.push_back(level_of(slope * heights.size() + intercept, n));
    }
    if (j < std::min(heights[i].below, heights[i + 1].below)) return -1;
    return j >= std::max(heights[i].above, heights[i + 1].above) ? 1 : 0;
  };
  Squares squares;
  Square at;
  while (at.j < n && classify(0, at.j) < 0) ++at.j;
  while (at.i < n && at.j < n) {
    squares.push_back(at);
    ++(classify(at.i + 1, at.j) == 0 ? at.i : at.j);
  }
  return squares;
}

Squares squares_of(const Instance& instance) {
  const std::int64_t n = instance.n;
  const Path whole = instance.in_squares();
  if (instance.is_point()) {
    const Square square{level_of(whole.from.x, n).below, level_of(whole.from.y, n).below};
    const auto [least, most] = std::minmax(square.i, square.j);
    return least >= 0 && most < n ? Squares{square} : Squares();
  }
  const std::optional<Path> path = within(whole, 0, n);
  if (!path) return {};
  const auto& [from, to] = *path;
  const Level end = level_of(to.y, n);
  Level entry = level_of(from.y, n);
  const Lanes columns(level_of(from.x, n), level_of(to.x, n), n);
  const std::int64_t span = std::max(columns.count(), Lanes(entry, end, n).count());
  if (span > longest_span) {
    throw Error("this spans {} squares of the grid, but the limit is {}; use larger squares",
                grouped(span), grouped(longest_span));
  }

  const bool leftwards = to.x < from.x;
  const bool downwards = to.y < from.y;
  const Number slope = columns.count() > 1 ? instance.slope() : 0;
  const Number intercept = whole.from.y - slope * whole.from.x;
  Squares squares;
  for (std::int64_t k = 0; k < columns.count(); ++k) {
    const std::int64_t i = columns.at(k, leftwards);
    const bool is_last = k + 1 == columns.count();
    const Level exit = is_last ? end : level_of(slope * (leftwards ? i : i + 1) + intercept, n);
    const Lanes rows(entry, exit, n);
    for (std::int64_t m = 0; m < rows.count(); ++m) squares.push_back({i, rows.at(m, downwards)});
    entry = exit;
  }
  return squares;
}

std::vector<RealPoint> corners_of(const Instance& instance, const Square& square) {
  const auto corner = [&](int b, int c) {
    return instance.cell * RealPoint{square.i + b, square.j + c};
  };
  return {corner(0, 0), corner(0, 1), corner(1, 0), corner(1, 1)};
}

std::optional<Path> within(const Path& path, const Number& low, const Number& high) {
  Path part = path;
  const RealPoint way = path.way();
  for (const auto axis : {&RealPoint::x, &RealPoint::y}) {
    if (std::max(part.from.*axis, part.to.*axis) < low) return std::nullopt;
    if (std::min(part.from.*axis, part.to.*axis) > high) return std::nullopt;
    for (RealPoint* end : {&part.from, &part.to}) {
      const Number bound = std::clamp(end->*axis, low, high);
      if (bound == end->*axis) continue;
      *end = path.from + ((bound - path.from.*axis) / way.*axis) * way;
      end->*axis = bound;
    }
  }
  return part;
}

Answers solve(const Instance& instance) {
  const Squares squares = squares_of(instance);
  if (instance.is_point()) {
    if (squares.empty()) return {.square = std::nullopt, .corners = std::nullopt};
    return {.square = squares.front(), .corners = corners_of(instance, squares.front())};
  }
  const Squares walk = instance.form == Form::line ? course_walk(instance) : squares;
  if (walk == squares) return {squares};
  const Text warning = walk_warning(instance, squares, walk);
  return {.squares = squares, .warnings = {{"course-method-differs", warning}}};
}

}  // namespace showwork::grid_line
