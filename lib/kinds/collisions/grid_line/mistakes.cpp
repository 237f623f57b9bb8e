#include <utility>

#include "core/base/changed.hpp"
#include "kinds/collisions/grid_line/kind.hpp"

namespace showwork::grid_line {
namespace {

/// No larger grid is walked by hand.
constexpr std::int64_t most_lanes_by_hand = 1'000;

/// The right squares: of a point, one or none.
Squares squares_of(const Instance& instance) {
  if (instance.form != Form::point) return crossed_squares(instance);
  const auto square = square_of(instance, instance.course.from);
  return square ? Squares{*square} : Squares();
}

/// An empty list is left out, as no method is needed to explain it.
Method listing(const Instance& instance, const std::vector<Squares>& variants) {
  std::vector<Record> records;
  for (const Squares& squares : variants) {
    if (squares.empty()) continue;
    records.push_back(instance.form == Form::point
                          ? Record{{"square", square_value(squares.front())}}
                          : Record{{"squares", list_of(squares, square_value)}});
  }
  return giving(std::move(records));
}

/// At each corner that is passed through: one of the two squares that are touched, or both.
std::vector<Squares> with_touched(const Squares& squares) {
  std::vector<Squares> variants(4);
  for (std::size_t k = 0; k < squares.size(); ++k) {
    if (k > 0 && squares[k].i != squares[k - 1].i && squares[k].j != squares[k - 1].j) {
      const Square beside{squares[k].i, squares[k - 1].j};
      const Square over{squares[k - 1].i, squares[k].j};
      variants[0].push_back(beside);
      variants[1].push_back(over);
      variants[2].insert(variants[2].end(), {beside, over});
      variants[3].insert(variants[3].end(), {over, beside});
    }
    for (Squares& variant : variants) variant.push_back(squares[k]);
  }
  return variants;
}

/// Only the first square of each column, or only the last.
std::vector<Squares> one_per_column(const Squares& squares) {
  std::vector<Squares> variants(2);
  for (std::size_t k = 0; k < squares.size(); ++k) {
    if (k == 0 || squares[k - 1].i != squares[k].i) variants[0].push_back(squares[k]);
    if (k + 1 == squares.size() || squares[k + 1].i != squares[k].i) {
      variants[1].push_back(squares[k]);
    }
  }
  return variants;
}

/// The same line, segment or point on as many squares of side 1.
Instance with_unit_squares(const Instance& instance) {
  Instance result = changed(instance, &Instance::cell, 1);
  Course& course = result.course;
  if (instance.form == Form::line) course.to = course.from + course.way() / instance.cell;
  return result;
}

}  // namespace

std::vector<Mistake> mistakes(const Instance& instance) {
  if (instance.n > most_lanes_by_hand) return {};
  const Squares right = squares_of(instance);
  Squares swapped = right;
  Squares shifted = right;
  for (Square& square : swapped) std::swap(square.i, square.j);
  for (Square& square : shifted) square = {square.i + 1, square.j + 1};

  std::vector<Mistake> found;
  const auto add = [&](const char* id, const char* explanation, const std::vector<Squares>& lists) {
    found.push_back({id, explanation, listing(instance, lists)});
  };
  add("touched-squares", "A square that is only touched at a corner was listed.",
      with_touched(right));
  if (instance.form == Form::line) {
    add("course-walk",
        "This is what the walk that only steps right or up gives. Its assumptions do not hold for "
        "this line.",
        {course_walk(instance)});
  }
  add("one-per-column", "Only one square of each column was listed. A column may have several.",
      one_per_column(right));
  add("ignored-cell-size", "Coordinates were not divided by $Δ$, the side of a square.",
      {squares_of(with_unit_squares(instance))});
  if (instance.form == Form::point) {
    const RealPoint half{instance.cell / 2, instance.cell / 2};
    const RealPoint nudged = instance.course.from + half;
    add("rounded", "The quotients were rounded to the nearest whole number. They are rounded down.",
        {squares_of(changed(instance, &Instance::course, Course{nudged, nudged}))});
  }
  add("row-first", "The row was written first. In $[i, j]$, $i$ is the column.", {swapped});
  add("counted-from-one", "Columns and rows were counted from 1. They are counted from 0.",
      {shifted});
  return found;
}

}  // namespace showwork::grid_line
