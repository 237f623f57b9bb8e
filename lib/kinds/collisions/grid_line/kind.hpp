#pragma once

#include "kinds/framework/toolkit.hpp"

namespace showwork::grid_line {

/// The most columns, and the most rows, that a line or a segment may span.
inline constexpr std::int64_t longest_span = 100'000;

enum class Form { line, segment, point };

/// A closed segment, in its direction of travel.
struct Path {
  RealPoint from;
  RealPoint to;

  RealPoint way() const { return to - from; }
};

struct Instance {
  std::int64_t n = 0;
  Number cell;
  Form form = Form::line;
  /// For a line, its part across the grid. For a point, both ends are that point.
  Path path;

  bool is_point() const { return form == Form::point; }
  /// The part of y = rise·x + intercept from x = 0 to x = nΔ.
  Path line(const Number& rise, const Number& intercept) const {
    return {{0, intercept}, {n * cell, rise * (n * cell) + intercept}};
  }
  /// The path in units of one square.
  Path in_squares() const { return {path.from / cell, path.to / cell}; }
  /// The path must not be vertical.
  Number slope() const { return path.way().y / path.way().x; }
};

struct Square {
  std::int64_t i = 0;
  std::int64_t j = 0;

  bool operator==(const Square&) const = default;
};

using Squares = std::vector<Square>;

struct Answers {
  Answer<Squares, "squares"> squares;
  Answer<std::optional<Square>, "square"> square;
  Answer<std::optional<std::vector<RealPoint>>, "corners"> corners;
  std::vector<Warning> warnings;
};

/// What the walk that is taught in the course gives for a line, right or wrong.
Squares course_walk(const Instance& instance);
/// Why that walk does not give `squares`, and where it first goes wrong.
Text walk_warning(const Instance& instance, const Squares& squares, const Squares& walk);
/// Those whose interior the path meets, in order; or the one that holds a point, if any does. A
/// square includes its left and lower sides. Throws Error past `longest_span`.
Squares squares_of(const Instance& instance);
/// Lower left, upper left, lower right, upper right.
std::vector<RealPoint> corners_of(const Instance& instance, const Square& square);
/// The part of the path whose coordinates are both from `low` to `high`.
std::optional<Path> within(const Path& path, const Number& low, const Number& high);
/// The sentence that says what counts as being in a square.
Text convention(const Instance& instance);

Answers solve(const Instance& instance);
void explain(const Instance& instance, const Answers& answers, Steps& steps);
Question question(const Instance& instance, const Asked& asked);
void marking(const Instance& instance, Rubric& rubric);
void mistakes(const Instance& instance, Mistakes<Answers>& found);
Generator generator();
Declaration declare();

}  // namespace showwork::grid_line

template <>
struct showwork::AnswerType<showwork::grid_line::Square> {
  static Shape shape() { return shape::point(); }
  static Value to_value(const grid_line::Square& square) { return List{square.i, square.j}; }
  static grid_line::Square from_value(const Value& value) {
    const auto [i, j] = value_as<std::array<std::size_t, 2>>(value);
    return {static_cast<std::int64_t>(i), static_cast<std::int64_t>(j)};
  }
};
