#pragma once

#include "core/base/error.hpp"

namespace showwork {

namespace limits {
inline constexpr std::size_t csv_cells = 10'000'000;
inline constexpr std::size_t csv_rows = 1'000'000;
}  // namespace limits

/// A column that a table does not have.
inline constexpr std::size_t no_column = std::string_view::npos;

struct CsvRow {
  std::vector<std::string> cells;
  std::size_t offset = 0;  // In the source.

  /// Without the space around it or the apostrophe that kept it text. Empty past the last.
  std::string_view operator[](std::size_t column) const;
};

struct CsvTable {
  std::optional<CsvRow> header;  // None if no row has a title that is known.
  std::vector<CsvRow> rows;      // The rows below the header, without the empty ones.

  /// The first with that title, as `title_key` spells it; or `no_column`.
  std::size_t column(std::string_view key) const;
};

/// A column's title without its case, spaces and signs: "sisloginid".
std::string title_key(std::string_view title);

/// Reads a table with commas, semicolons, tabs or bars between its cells. Its header is whichever
/// of its first rows has the most titles whose keys are `known`. Throws LocatedError.
CsvTable read_csv(const Source& source, const Callback<bool(std::string_view key)>& known);

/// One line, with commas. A cell that a spreadsheet would take for a formula gets an apostrophe,
/// and control characters are escaped.
std::string csv_line(const std::vector<std::string>& cells);

}  // namespace showwork
