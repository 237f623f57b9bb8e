#pragma once

#include <cstddef>

#include "kinds/motion/cobstacle/instance.hpp"
#include "kinds/motion/cobstacle/limits.hpp"
#include "planning/free_space.hpp"
#include "solution/steps.hpp"

// What the parts of the working have in common.

namespace showwork::cobstacle {

/// "(0, 0), (2, 0), (0, 1)"; of a long ring, only the beginning.
Text corners(const Ring& ring);

/// "corners (0, 0), (2, 0), (0, 1), and area 1", with any holes in between.
Text outline(const Polygon& polygon);

/// "Q₁", given "Q" and 0.
Text numbered(const char* letter, std::size_t position);

/// "C(P1)". That of the walls is "C(outside)".
Text cobstacle_name(const Instance& instance, ObstacleId id);

/// "the robot overlaps P1 and P2, and is not within the workspace".
Text collision(const Instance& instance, const Contacts& contacts);

/// Whether each row of a table is a frame of the figure after it.
enum class Rows { plain, framed };

/// A table of `row(0)` to `row(count - 1)`, or of the first few if they are many.
template <class MakeRow>
Table tabulate(Table::Row header, std::size_t count, MakeRow row, Rows rows = Rows::plain) {
  Table table(std::move(header));
  for (std::size_t i = 0; i < count && i < limits::rows_shown; ++i) {
    if (rows == Rows::framed) table.begin_frame();
    table.add_row(row(i));
  }
  table.omit_rows(count - table.rows().size());
  return table;
}

}  // namespace showwork::cobstacle
