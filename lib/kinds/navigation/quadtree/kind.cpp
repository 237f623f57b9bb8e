#include "kinds/navigation/quadtree/kind.hpp"

#include <bit>

namespace showwork::quadtree {
namespace {

struct EndKeys : KeySet {
  Type cell = type::tuple({type::integer(), type::integer()}).shown_as("[column, row]");
  Key start =
      optional("start", cell, "The cell where a path begins, counted from 0 at the top left.");
  Key goal = optional("goal", cell, "The cell where it ends.");
};

Grid read_rows(Node rows) {
  Grid grid;
  for (const Node row : rows) row.blame([&] { grid.add_row(row.text()); });
  rows.require(grid.width() == grid.height(), "this map has {} of {}; a quadtree needs a square",
               counted(grid.height(), "row"), counted(grid.width(), "cell"));
  rows.require(std::has_single_bit(rows.size()),
               "this map's side is {}, which is not a power of two; add cells until it is {}",
               rows.size(), std::bit_ceil(rows.size()));
  return grid;
}

void read_cells(Node problem, const EndKeys& keys, Instance& instance) {
  for (const auto& end : {problem.find(keys.start), problem.find(keys.goal)}) {
    if (!end || instance.grid.contains((*end)[0].integer(), (*end)[1].integer())) continue;
    end->fail("this cell is outside the map, whose columns and rows go from 0 to {}",
              instance.grid.width() - 1);
  }
  instance.ends = read_ends(problem, keys.start, keys.goal);
}

}  // namespace

Declaration declare() {
  Define<Instance, Answers> k;
  const Type rows = type::list(type::text()).with_at_least(1).with_at_most(512);
  k.key("rows", &Instance::grid, rows, read_rows,
        "The map from the top down, with . for a free cell and # for a blocked one. It is a square "
        "whose side is a power of two.");
  k.keys(read_cells);

  k.answer(&Answers::leaves, 4,
           "List the leaves depth first, in the order NW, NE, SW, SE. Give the top left cell of "
           "each, its size, and whether it is free.",
           "(32, 0): size=16, free=yes\n(48, 0): size=16, free=no");
  k.answer(&Answers::free_count, 1, "How many leaves are free?", "120", {"free leaves"});
  k.answer(&Answers::depth, 0, "Give the depth of the tree. A single leaf has the depth 0.", "12",
           {"height"});
  k.answers_if("With `start` and `goal`", &Instance::ends);
  k.answer(&Answers::path, 3,
           "Give a shortest path from the start to the goal, as the top left cell of each leaf on "
           "it, or say that there is none.",
           "(32, 0) -> (32, 16) -> (48, 16)", {"shortest path", "route"})
      .written_as(shape::path(shape::point()).or_else("no path"));
  k.answer(&Answers::length, 1, "Give the length of a shortest path from the start to the goal.",
           "40 + 3*sqrt(7)", {"path length", "cost"})
      .or_else("no path");
  return k.build(generator());
}

}  // namespace showwork::quadtree
