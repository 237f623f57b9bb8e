#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "marking/answers/scan.hpp"

namespace showwork {

/// A table as a student typed or pasted it: with `|`, tabs, `&`, `;` or commas between its cells,
/// or only spaces.
struct SheetTable {
  struct Row {
    std::string_view line;
    /// One for each column.
    Pieces cells;
    /// False if it has too few cells, parted only by spaces that do not line up with the header's.
    /// They are then put in the last columns.
    bool sure = true;
  };

  Pieces header;
  std::vector<Row> rows;
};

/// The cells of a line, if it were a table's header.
Pieces header_cells(std::string_view line);

/// `lines` begin with the header. Throws Misreading for a row that is too long.
SheetTable read_table(std::span<const std::string_view> lines);

/// Whether `line` has the separator that `header` has.
bool shares_separator(std::string_view header, std::string_view line);

}  // namespace showwork
