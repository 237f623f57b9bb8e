#include "marking/answers/sheet_table.hpp"

#include <algorithm>

#include "core/base/strings.hpp"
#include "core/base/unicode.hpp"

namespace showwork {
namespace {

char separator_of(std::string_view header) {
  for (const char separator : {'|', '\t', '&', ';', ','}) {
    if (find_loose(header, {&separator, 1}) != nowhere) return separator;
  }
  return ' ';
}

/// Empty cells are kept.
Pieces split_cells(std::string_view line, char separator, bool framed) {
  if (framed && trim(line).starts_with(separator)) line = trim(line).substr(1);
  Pieces cells;
  for (std::size_t end = 0; end != nowhere; line.remove_prefix(std::min(end + 1, line.size()))) {
    end = find_loose(line, {&separator, 1});
    std::string_view cell = trim(line.substr(0, end));
    if (cell.starts_with("**") && cell.ends_with("**")) cell = strip(cell, "*");
    cells.push_back(separator == '|' ? cell : strip(cell, "\""));
  }
  while (!cells.empty() && cells.back().empty()) cells.pop_back();
  return cells;
}

bool is_framed(std::string_view header) { return trim(header).starts_with('|'); }

/// The words, with `1: s`, `3 : 7` and `5 *` each kept as one.
Pieces split_at_spaces(std::string_view line) {
  Pieces cells;
  for (const std::string_view word : split_loose(line, " \t")) {
    const bool joins =
        !cells.empty() && ((cells.back().ends_with(':') && is_digit(cells.back().front())) ||
                           word.starts_with(':') || word == "*");
    if (joins) {
      cells.back() = spanning(cells.back(), word);
    } else {
      cells.push_back(word);
    }
  }
  return cells;
}

struct Extent {
  std::size_t begin;
  std::size_t end;

  Extent(std::string_view line, std::string_view cell)
      : begin(display_width(before(cell, line))), end(begin + display_width(cell)) {}
  bool overlaps(const Extent& other) const { return begin < other.end && other.begin < end; }
};

/// Puts each word under the heading above it, if each word has exactly one.
std::optional<Pieces> align(std::string_view line, const Pieces& words,
                            std::string_view header_line, const Pieces& header) {
  constexpr std::size_t widest = 1000;
  if (trim(line).find("  ") == nowhere || line.size() + header_line.size() > widest) {
    return std::nullopt;
  }
  Pieces cells(header.size(), line.substr(line.size()));
  for (const std::string_view& word : words) {
    const auto is_above = [&](std::string_view heading) {
      return Extent(header_line, heading).overlaps(Extent(line, word));
    };
    const bool first = &word == &words.front();
    const auto column = first ? 0 : std::ranges::find_if(header, is_above) - header.begin();
    if ((!first && std::ranges::count_if(header, is_above) != 1) || !cells[column].empty()) {
      return std::nullopt;
    }
    cells[column] = word;
  }
  return cells;
}

SheetTable::Row read_row(std::string_view line, std::string_view header_line,
                         const Pieces& header) {
  const char separator = separator_of(header_line);
  SheetTable::Row row{line, separator == ' '
                                ? split_at_spaces(line)
                                : split_cells(line, separator, is_framed(header_line))};
  if (row.cells.size() > header.size()) {
    throw Misreading(row.cells[header.size()], "this row has more cells than the table's header");
  }
  const std::string_view blank = line.substr(line.size());
  if (separator == ' ' && row.cells.size() > 1 && row.cells.size() < header.size()) {
    const auto aligned = align(line, row.cells, header_line, header);
    row.sure = aligned.has_value();
    row.cells.insert(row.cells.begin() + 1, header.size() - row.cells.size(), blank);
    row.cells = aligned.value_or(row.cells);
  }
  row.cells.resize(header.size(), blank);
  return row;
}

/// A table that was copied from a spreadsheet may have empty columns on its left.
void drop_margin(SheetTable& table) {
  const auto filled_from = [](const Pieces& cells) {
    return std::ranges::find_if_not(cells, &std::string_view::empty) - cells.begin();
  };
  auto margin = filled_from(table.header);
  for (const auto& row : table.rows) margin = std::min(margin, filled_from(row.cells));
  if (table.rows.empty() || margin == std::ssize(table.header)) return;
  table.header.erase(table.header.begin(), table.header.begin() + margin);
  for (auto& row : table.rows) row.cells.erase(row.cells.begin(), row.cells.begin() + margin);
}

}  // namespace

Pieces header_cells(std::string_view line) {
  const char separator = separator_of(line);
  return separator == ' ' ? split_loose(line, " ") : split_cells(line, separator, is_framed(line));
}

SheetTable read_table(std::span<const std::string_view> lines) {
  SheetTable table{header_cells(lines.front())};
  for (const std::string_view line : lines.subspan(1)) {
    if (!is_rule(line) && !strip(line, ",;").empty()) {
      table.rows.push_back(read_row(line, lines.front(), table.header));
    }
  }
  drop_margin(table);
  return table;
}

bool shares_separator(std::string_view header, std::string_view line) {
  const char separator = separator_of(header);
  return (separator == '|' || separator == '\t' || separator == '&') &&
         line.find(separator) != nowhere;
}

}  // namespace showwork
