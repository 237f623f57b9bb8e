#include "kinds/collisions/grid_line/kind.hpp"
#include "marking/judges/numbering.hpp"

namespace showwork::grid_line {
namespace {

/// No larger grid is walked by hand.
constexpr std::int64_t most_lanes_by_hand = 1'000;

/// At each corner that is passed through: one of the two squares that are touched, or both.
std::vector<Squares> with_touched(const Squares& squares) {
  std::vector<Squares> variants(4);
  for (std::size_t k = 0; k < squares.size(); ++k) {
    if (k > 0 && squares[k].i != squares[k - 1].i && squares[k].j != squares[k - 1].j) {
      const Square beside{squares[k].i, squares[k - 1].j};
      const Square over{squares[k - 1].i, squares[k].j};
      variants[0].push_back(beside);
      variants[1].push_back(over);
      append(variants[2], {beside, over});
      append(variants[3], {over, beside});
    }
    for (Squares& variant : variants) variant.push_back(squares[k]);
  }
  return variants;
}

/// Only the first square of each column, or only the last.
std::vector<Squares> one_per_column(const Squares& squares) {
  Squares first;
  Squares last;
  for (const Square& square : squares) {
    if (first.empty() || first.back().i != square.i) first.push_back(square);
    last.resize(first.size());
    last.back() = square;
  }
  return {first, last};
}

}  // namespace

void marking(const Instance& instance, Rubric& rubric) {
  rubric.conventions = {convention(instance)};
  // Any two lines across a small grid share many squares, but few steps from one to the next.
  rubric[&Answers::squares].judge = judge::exactly(judge::path(same, "square"));
  rubric[&Answers::squares].illustrate = drawn_on_question(instance, [](const Value& squares) {
    const auto centre = [](const Value& square) { return spot(square.vector()) + Spot{0.5, 0.5}; };
    return steps_through(mapped(squares.list(), centre));
  });
  rubric[&Answers::squares].conventions.push_back(
      {.mistake = {"listed-backwards", "The squares are listed from the other end."},
       .translate = in_reverse,
       .is_fixed = true});
  rubric[&Answers::square].judge = judge::exactly(judge::whole());
  rubric[&Answers::corners].judge = judge::set("corner");
  // The corners of [0, 0] take no work.
  const auto is_attempt = [&instance](const std::optional<Square>& own) {
    return own && own != Square() && std::max(own->i, own->j) <= instance.n;
  };
  const auto corners = [&instance](const auto& own) { return corners_of(instance, *own); };
  follow(rubric, &Answers::corners, from(&Answers::square), corners, is_attempt);
}

void mistakes(const Instance& instance, Mistakes<Answers>& found) {
  if (instance.n > most_lanes_by_hand) return;
  const Squares right = squares_of(instance);
  const auto add = [&](const char* id, const char* explanation, const std::vector<Squares>& lists) {
    const auto answers_of = [](const Squares& all) { return Answers{all, all.front()}; };
    // An empty list is too little to tell a method by.
    const auto tells = [](const Squares& all) { return !all.empty(); };
    found.add(id, explanation, filtered(lists, tells, answers_of));
  };
  add("touched-squares", "A square that is only touched at a corner was listed.",
      with_touched(right));
  if (instance.form == Form::line) {
    add("course-walk",
        "This is the result of the walk that only steps right or up. That walk does not work for "
        "this line.",
        {course_walk(instance)});
  }
  add("one-per-column", "Only one square of each column was listed. A column may have several.",
      one_per_column(right));
  Instance unit = changed(instance, &Instance::cell, 1);
  if (instance.form == Form::line) unit.path.to = unit.path.from + unit.path.way() / instance.cell;
  add("ignored-cell-size", "Coordinates were not divided by $Δ$, the side length of a square.",
      {squares_of(unit)});
  if (instance.is_point()) {
    const RealPoint nudged = instance.path.from + RealPoint{instance.cell, instance.cell} / 2;
    add("rounded",
        "The quotients were rounded to the nearest whole number. They must be rounded down.",
        {squares_of(changed(instance, &Instance::path, Path{nudged, nudged}))});
  }
  add("row-first", "The row was written first. In $[i, j]$, $i$ is the column.",
      {mapped(right, [](Square square) { return Square{square.j, square.i}; })});
  add("counted-from-one", "Columns and rows were counted from 1. They must be counted from 0.",
      {mapped(right, [](Square square) { return Square{square.i + 1, square.j + 1}; })});
}

}  // namespace showwork::grid_line
