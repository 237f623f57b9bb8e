#include "marking/answers/readings.hpp"

namespace showwork {
namespace {

/// Whether each row of a table is an item, or each column.
constexpr Doubt table_orientation;

/// The tabs before the next token.
std::size_t tabs_before(const Reader& in) {
  return std::count(in.previous().typed.end(), in.peek().typed.begin(), '\t');
}

std::string_view separator_of(const Reader& line) {
  if (line.finds("|")) return "|";
  for (Reader ahead = line; ahead.skip_unit(), !ahead.done();) {
    if (tabs_before(ahead) > 0) return "\t";
  }
  for (const std::string_view sign : {"&", ";", ","}) {
    if (line.finds(sign)) return sign;
  }
  return " ";
}

/// How many cells end before the next token, in the one that begins at `cell`.
std::size_t ends_before(const Reader& in, const Reader& cell, std::string_view separator) {
  if (separator == "\t") return tabs_before(in);
  // The lexer takes `||` for one sign.
  if (in.peek().is(separator)) return is_word_in(in.peek().typed, "|| &&") ? 2 : 1;
  // A space may be within a cell: `1: s`, `3 : 7`, `3 (7)`, `5 *`.
  const bool is_within = (in.follows(":") && cell.peek().is_number()) || in.at(": * +") ||
                         in.follows("+") ||
                         (in.at("(") && in.previous().is_number() && !is_far_apart(in));
  return separator == " " && in.peek().spaced && in.size() < cell.size() && !is_within ? 1 : 0;
}

TypedRow cells_of(Reader line, std::string_view separator, bool is_framed) {
  TypedRow cells;
  line.is_item = true;
  if (is_framed) line.take("|");
  Reader cell = line;
  while (!line.done()) {
    for (std::size_t ends = ends_before(line, cell, separator); ends > 0; --ends) {
      cells.push_back(std::exchange(cell, line).until(line));
    }
    if (line.take(separator)) {
      cell = line;
    } else {
      line.skip_unit();
    }
  }
  if (!cell.done()) cells.push_back(cell);
  return cells;
}

/// The columns of the screen that a cell fills.
std::pair<std::size_t, std::size_t> extent_of(const Reader& cell, const Reader& line) {
  const std::string_view margin = line.previous().typed;
  const std::string_view typed = spanning(margin, cell.rest().back().typed).substr(margin.size());
  return {display_width(text_before(cell.peek().typed, typed)), display_width(typed)};
}

/// Puts each cell under the heading above it, if each has exactly one.
std::optional<TypedRow> aligned(const TypedRow& cells, const Reader& line, const TypedRow& header) {
  constexpr std::size_t widest = 100;
  const std::string_view typed = spanning(line.peek().typed, line.rest().back().typed);
  if (header.size() > widest || typed.find("  ") == nowhere) return std::nullopt;
  TypedRow row(header.size(), line.first(0));
  row[0] = cells[0];
  for (const Reader& cell : std::span(cells).subspan(1)) {
    const auto under = extent_of(cell, line);
    const std::vector<std::size_t> above = positions_where(header, [&](const Reader& heading) {
      const auto [begin, end] = extent_of(heading, header[0]);
      return begin < under.second && under.first < end;
    });
    if (above.size() != 1 || !row[above[0]].done()) return std::nullopt;
    row[above[0]] = cell;
  }
  return row;
}

/// The row with as many cells as the header. `is_spaced` if there are only spaces between them.
std::optional<TypedRow> fit_under(const TypedRow& header, TypedRow row, const Reader& line,
                                  bool is_spaced) {
  const std::size_t width = header.size();
  while (row.size() > width && row.back().done()) row.pop_back();
  if (row.size() > width) return row[width].fail("this row has more cells than the table's header");
  const bool has_gaps = is_spaced && row.size() > 1 && row.size() < width;
  if (auto lined_up = has_gaps ? aligned(row, line, header) : std::nullopt) return lined_up;
  row.insert(has_gaps ? row.begin() + 1 : row.end(), width - row.size(), line.first(0));
  if (!has_gaps || line.at("init initial h final")) return row;  // These have no f(u).
  return line.fail("it is not clear which column each value is in; put | between the cells");
}

bool is_heading(const Reader& cell) {
  if (cell.at_name() && !cell.sees(&Reader::take_own_title)) return false;
  const auto is_value = [](const Token& one) { return one.is_number() || one.is("inf"); };
  return none_of(cell.rest(), is_value) && none_of(cell.rest(), casts_doubt);
}

/// Whether the column, with its heading, only numbers the rows or comments on them.
bool is_beside_answer(const TypedRow& column) {
  if (column[0].at("note notes comment reason")) return true;
  std::optional<std::uint64_t> last;
  for (const Reader& cell : std::span(column).subspan(1)) {
    const auto number = cell.size() == 1 ? whole_number(cell.peek().text) : std::nullopt;
    if (!number || (last ? *number != *last + 1 : *number > 1)) return false;
    last = number;
  }
  return column[0].done() || column[0].at("# step stage iteration n no i k index order");
}

/// Of columns that have headings, those that hold the answer, after as many that hold its `keys`.
TypedTable answer_columns(TypedTable columns, std::size_t keys) {
  std::erase_if(columns, is_beside_answer);
  const TypedTable own = filtered(columns, [&](const TypedRow& column) {
    return &column < columns.data() + keys || column[0].sees(&Reader::take_own_title);
  });
  if (own.size() != keys + 1) return columns;
  // The column "vertex" only names the points whose coordinates are beside it.
  return own[0][0].shape().item().is_scalar() || own.back().back().at_bracket() ? own : columns;
}

/// The table as lines of text: `key: heading = cell, heading = cell`.
std::vector<Token> as_lines(const TypedTable& table, bool has_header, const Shape& shape) {
  const bool has_point_names = has_header && table[0].size() > 2 &&
                               shape.item().form == Form::tuple &&
                               table[0][0].at("vertex point corner name");
  const bool has_keys = shape.form == Form::map || shape.form == Form::rows || has_point_names ||
                        (shape.form == Form::record && !has_header);
  const std::size_t keys = has_keys ? 1 : 0;
  TypedTable columns = columns_as_rows(table);
  if (has_header) columns = answer_columns(columns, keys);
  std::vector<Token> lines;
  const auto add = [&](const char* sign, const Reader& cell) {
    lines.push_back({Token::Sort::sign, true, sign, cell.here().substr(0, 0)});
  };
  const auto copy = [&](const Reader& cell) {
    append(lines, cell.rest());
    if (!cell.done()) lines[lines.size() - cell.size()].spaced = true;
  };
  for (std::size_t row = has_header ? 1 : 0; row < table.size(); ++row) {
    add("\n", table[row][0]);
    for (std::size_t i = 0; i < columns.size(); ++i) {
      if (i > 0) add(i == keys ? ":" : ",", columns[i][row]);
      if (has_header && columns.size() > keys + 1 && i >= keys) {
        copy(columns[i][0]);
        add("=", columns[i][row]);
      }
      copy(columns[i][row]);
    }
  }
  return lines;
}

}  // namespace

std::optional<TypedTable> take_table(Reader& in) {
  const auto has_frame = [](const auto& row) { return row.at("|") && row.rest().back().is("|"); };
  const std::string_view separator = separator_of(in.up_to("\n"));
  const bool is_spaced = separator == " ";
  const bool is_framed = has_frame(in.up_to("\n"));
  TypedTable table;
  for (Reader next = in; !next.done(); in = next, next.take("\n")) {
    const Reader line = next.take_up_to("\n");
    TypedRow row = cells_of(line, separator, is_framed || (has_frame(line) && in.at("|")));
    if (row.empty() || (row.size() == 1 && !is_spaced && !line.at("|") && !line.at_name())) break;
    if (is_spaced && line.sees(take_prose) && !table.empty()) break;
    const auto fitted = table.empty() ? row : fit_under(table[0], row, line, is_spaced);
    if (!fitted) return std::nullopt;
    table.push_back(*fitted);
  }
  if (table.size() < 2) return std::nullopt;
  // A table that was copied from a spreadsheet may have empty columns on its left.
  while (table[0].size() > 1 && all_of(table, [](const TypedRow& row) { return row[0].done(); })) {
    for (TypedRow& row : table) row.erase(row.begin());
  }
  return table;
}

TypedTable columns_as_rows(const TypedTable& table) {
  return mapped_up_to(table[0].size(), [&](std::size_t column) {
    return mapped(table, [&](const TypedRow& row) { return row[column]; });
  });
}

Reading read_table(Reader& in) {
  const Shape& shape = in.shape();
  std::optional<TypedTable> table = shape.is_scalar() ? std::nullopt : take_table(in);
  if (!table) return std::nullopt;
  const bool is_turned = in.choose(table_orientation) == 1;
  if (is_turned) table = columns_as_rows(*table);
  const bool is_headed = all_of(table->front(), is_heading);
  const bool is_flat =
      shape.form == Form::tuple || (shape.form != Form::record && shape.item().is_scalar());
  // With no headings, only the keys of a map show which way a table runs.
  const bool needs_headings = is_turned || (is_flat && table->front().size() > 1);
  if (needs_headings && !is_headed && shape.form != Form::map) return std::nullopt;
  // A polygon's table is that of its corners.
  const Shape* rows = &shape;
  while (rows->form != Form::rows && rows->item().form == Form::record) rows = &rows->item();
  if (rows->form == Form::record && rows->item().form == Form::list) rows = &rows->item();
  const std::vector<Token> lines = as_lines(*table, is_headed, *rows);
  if (lines.size() < 2) return std::nullopt;
  Reader text(lines, in.field(), in.run());
  Reading value = in.notation().read ? text.attempt(in.notation().read) : std::nullopt;
  if (!value) value = read_value(text, shape);
  return text.done() ? value : std::nullopt;
}

}  // namespace showwork
