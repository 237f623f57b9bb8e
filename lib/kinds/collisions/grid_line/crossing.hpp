#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "core/number/point.hpp"

namespace showwork::grid_line {

namespace limits {
inline constexpr std::int64_t squares_a_side = 1'000'000'000;
/// The columns, and the rows, that a line or a segment may span.
inline constexpr std::int64_t span = 100'000;
}  // namespace limits

enum class Form { line, segment, point };

/// A closed segment, in its direction of travel.
struct Course {
  RealPoint from;
  RealPoint to;

  RealPoint way() const { return to - from; }
};

struct Instance {
  std::int64_t n = 0;
  Number cell;
  Form form = Form::line;
  /// Of a line, the part from x = 0 to x = nΔ. Of a point, both ends are that point.
  Course course;

  /// The course in units of one square.
  Course in_squares() const { return {course.from / cell, course.to / cell}; }
  /// The course must not be vertical.
  Number slope() const { return course.way().y / course.way().x; }
};

struct Square {
  std::int64_t i = 0;
  std::int64_t j = 0;

  bool operator==(const Square&) const = default;
};

using Squares = std::vector<Square>;

/// Those whose interior the course meets, in order. Throws Error past the limit on the span.
Squares crossed_squares(const Instance& instance);

/// What the course's walk puts out for a line, right or wrong.
Squares course_walk(const Instance& instance);

/// The square that holds a point, its left and lower sides included.
std::optional<Square> square_of(const Instance& instance, const RealPoint& point);

/// Lower left, upper left, lower right, upper right.
std::vector<RealPoint> corners_of(const Instance& instance, const Square& square);

/// The part of the course whose coordinates are both from `low` to `high`.
std::optional<Course> within(const Course& course, const Number& low, const Number& high);

}  // namespace showwork::grid_line
