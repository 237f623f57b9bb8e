#include "marking/answers/table.hpp"

#include "core/base/strings.hpp"
#include "core/base/unicode.hpp"
#include "marking/answers/words.hpp"

namespace showwork {
namespace {

using Form = Shape::Form;
using Row = TypedTable::Row;

/// Whether each row of a table is an item, or each column.
constexpr Doubt orientation;

/// The tabs before the next token.
std::size_t tabs_before(const Reader& in) {
  return std::count(in.previous().typed.end(), in.peek().typed.begin(), '\t');
}

std::string_view separator_of(const Reader& line) {
  if (line.up_to("|").rest().size() < line.rest().size()) return "|";
  for (Reader ahead = line; !ahead.done(); ahead.skip_unit()) {
    if (ahead.position() != line.position() && tabs_before(ahead) > 0) return "\t";
  }
  for (const std::string_view sign : {"&", ";", ","}) {
    if (line.up_to(sign).rest().size() < line.rest().size()) return sign;
  }
  return " ";
}

/// Whether the space before the next token is within a cell: `1: s`, `3 : 7`, `3 (7)`, `5 *`.
bool is_within_cell(const Reader& in, const Token& first) {
  return (in.previous().is(":") && first.is_number()) || in.peek().is_any(": * +") ||
         in.previous().is("+") || (in.peek().is("(") && in.previous().is_number());
}

Row cells_of(Reader line, std::string_view separator, bool is_framed) {
  Row cells;
  const auto add = [&](const Token* start) {
    cells.push_back(line);
    cells.back().move_to(start);
    cells.back().end_at(line.position());
    cells.back().is_item = true;
  };
  if (is_framed) line.take("|");
  const Token* start = line.position();
  while (!line.done()) {
    std::size_t gaps = separator == "\t" ? tabs_before(line) : 0;
    if (separator == " " && line.peek().spaced && line.position() != start) {
      gaps = is_within_cell(line, *start) ? 0 : 1;
    }
    for (; gaps > 0; --gaps, start = line.position()) add(start);
    if (!line.peek().is(separator)) {
      line.skip_unit();
      continue;
    }
    // The lexer takes `||` for one sign.
    for (std::size_t bars = line.peek().typed == "||" || line.peek().typed == "&&" ? 2 : 1;
         bars > 0; --bars) {
      add(std::exchange(start, line.position()));
    }
    line.skip();
    start = line.position();
  }
  if (line.position() != start) add(start);
  return cells;
}

/// The columns of the screen that a cell fills.
std::pair<std::size_t, std::size_t> extent_of(const Reader& cell, const Reader& line) {
  const std::string_view margin = line.previous().typed;
  const auto width_to = [&](const char* end) {
    return display_width({margin.data() + margin.size(), end});
  };
  const std::string_view last = cell.rest().back().typed;
  return {width_to(cell.peek().typed.data()), width_to(last.data() + last.size())};
}

/// Puts each cell under the heading above it, if each has exactly one.
std::optional<Row> aligned(const Row& cells, const Reader& line, const Row& header,
                           const Reader& header_line, const Reader& blank) {
  constexpr std::size_t widest = 100;
  if (header.size() > widest ||
      spanning(line.peek().typed, line.rest().back().typed).find("  ") == nowhere) {
    return std::nullopt;
  }
  Row row(header.size(), blank);
  row[0] = cells[0];
  for (const Reader& cell : std::span(cells).subspan(1)) {
    const auto is_above = [&, under = extent_of(cell, line)](const Reader& heading) {
      const auto [begin, end] = extent_of(heading, header_line);
      return begin < under.second && under.first < end;
    };
    const auto column = std::ranges::find_if(header, is_above) - header.begin();
    if (count_if(header, is_above) != 1 || !row[column].done()) return std::nullopt;
    row[column] = cell;
  }
  return row;
}

/// A row that has too few cells, and only spaces between them.
std::optional<Row> filled_out(Row row, const Reader& line, const Row& header,
                              const Reader& header_line, const Reader& blank) {
  if (auto lined_up = aligned(row, line, header, header_line, blank)) return lined_up;
  if (!line.peek().is_any("init initial h final")) {  // These have no f(u).
    return line.fail("it is not clear which column each value is in; put | between the cells");
  }
  row.insert(row.begin() + 1, header.size() - row.size(), blank);
  return row;
}

/// A table that was copied from a spreadsheet may have empty columns on its left.
void drop_margin(TypedTable& table) {
  while (table.rows[0].size() > 1 &&
         all_of(table.rows, [](const Row& row) { return row[0].done(); })) {
    for (Row& row : table.rows) row.erase(row.begin());
  }
}

bool is_heading(Reader cell) {
  if (cell.at_name() && !cell.sees([&](Reader& in) { return take_title(in, in.field()); })) {
    return false;
  }
  return none_of(cell.rest(), [](const Token& token) {
    return token.is_number() || is_hedge(token) || is_negation(token) || token.is("inf");
  });
}

/// Whether the column only numbers the rows.
bool is_numbering(const TypedTable& table, std::size_t column) {
  const Reader& heading = table.rows.front()[column];
  std::optional<std::uint64_t> last;
  for (const Row& row : std::span(table.rows).subspan(1)) {
    const auto number =
        row[column].rest().size() == 1 ? whole_number(row[column].peek().text) : std::nullopt;
    if (!number || (last ? *number != *last + 1 : *number > 1)) return false;
    last = number;
  }
  return heading.done() || heading.peek().is_any("# step stage iteration n no i k index order");
}

/// The columns that hold the answer. With a header, the others are left out.
std::vector<std::size_t> columns_of(const TypedTable& table, bool has_header, bool has_keys) {
  const Row& header = table.rows.front();
  std::vector<std::size_t> all;
  std::vector<std::size_t> own;
  for (std::size_t column = 0; column < header.size(); ++column) {
    Reader heading = header[column];
    if (has_header &&
        (is_numbering(table, column) || heading.peek().is_any("note notes comment reason"))) {
      continue;
    }
    const bool is_key = has_keys && all.empty();
    all.push_back(column);
    if (is_key || (has_header && take_title(heading, heading.field()) != nullptr)) {
      own.push_back(column);
    }
  }
  const bool has_one_value = table.rows[0][0].field().shape.item().is_scalar();
  return has_one_value && own.size() == (has_keys ? 2U : 1U) ? own : all;
}

/// The table as lines of text: `key: heading = cell, heading = cell`.
std::vector<Token> as_lines(const TypedTable& table, bool has_header, const Shape& shape) {
  const Row& header = table.rows.front();
  const bool has_point_names = has_header && header.size() > 2 &&
                               shape.item().form == Form::tuple &&
                               header[0].peek().is_any("vertex point corner name");
  const bool has_keys = shape.form == Form::map || shape.form == Form::rows || has_point_names ||
                        (shape.form == Form::record && !has_header);
  const std::vector<std::size_t> columns = columns_of(table, has_header, has_keys);
  const bool has_labels = has_header && columns.size() > (has_keys ? 2U : 1U);
  std::vector<Token> lines;
  const auto add = [&](const char* sign, const Reader& cell) {
    lines.push_back({Token::Sort::sign, true, sign, cell.here().substr(0, 0)});
  };
  const auto copy = [&](const Reader& cell) {
    lines.insert(lines.end(), cell.rest().begin(), cell.rest().end());
    if (!cell.done()) lines[lines.size() - cell.rest().size()].spaced = true;
  };
  for (const Row& row : std::span(table.rows).subspan(has_header ? 1 : 0)) {
    add("\n", row.front());
    for (std::size_t i = 0; i < columns.size(); ++i) {
      const Reader& cell = row[columns[i]];
      if (i > 0) add(has_keys && i == 1 ? ":" : ",", cell);
      if (has_labels && (!has_keys || i > 0)) {
        copy(header[columns[i]]);
        add("=", cell);
      }
      copy(cell);
    }
  }
  return lines;
}

}  // namespace

std::optional<TypedTable> take_table(Reader& in) {
  const Reader header_line = in.up_to("\n");
  const std::string_view separator = separator_of(header_line);
  const bool is_framed = in.peek().is("|") && header_line.rest().back().is("|");
  TypedTable table;
  for (Reader next = in; !next.done(); in = next, next.take("\n")) {
    const Reader line = next.up_to("\n");
    Reader blank = line;
    blank.end_at(line.position());
    Row row = cells_of(
        line, separator,
        is_framed || (line.peek().is("|") && line.rest().back().is("|") && in.peek().is("|")));
    if (row.empty() || (row.size() == 1 && separator != " " && !is_framed && !line.at_name())) {
      break;
    }
    if (separator == " " && next.sees(take_prose) && !table.rows.empty()) break;
    const std::size_t width = table.rows.empty() ? row.size() : table.rows.front().size();
    while (row.size() > width && row.back().done()) row.pop_back();
    if (row.size() > width) {
      return row[width].fail("this row has more cells than the table's header");
    }
    if (separator == " " && row.size() > 1 && row.size() < width) {
      auto filled = filled_out(row, line, table.rows.front(), header_line, blank);
      if (!filled) return std::nullopt;
      row = *std::move(filled);
    }
    row.resize(width, blank);
    table.rows.push_back(std::move(row));
    next.skip(line.rest().size());
  }
  if (table.rows.size() < 2) return std::nullopt;
  drop_margin(table);
  return table;
}

TypedTable transposed(const TypedTable& table) {
  TypedTable turned{std::vector<Row>(table.rows.front().size())};
  for (const Row& row : table.rows) {
    for (std::size_t column = 0; column < row.size(); ++column) {
      turned.rows[column].push_back(row[column]);
    }
  }
  return turned;
}

Reading read_table(Reader& in) {
  const Shape& shape = in.field().shape;
  std::optional<TypedTable> table = shape.is_scalar() ? std::nullopt : take_table(in);
  if (!table) return std::nullopt;
  const bool is_turned = in.choose(orientation) == 1;
  if (is_turned) table = transposed(*table);
  const bool is_headed = all_of(table->rows.front(), is_heading);
  // With no headings, only the keys of a map show which way a table runs.
  if (is_turned && !is_headed && shape.form != Form::map) return std::nullopt;
  const bool is_flat =
      shape.form == Form::tuple ||
      (shape.form != Form::map && shape.form != Form::record && shape.item().is_scalar());
  if (is_flat && !is_headed && table->rows.front().size() > 1) return std::nullopt;
  // A polygon's table is that of its corners.
  const Shape* rows = &shape;
  while (rows->form != Form::rows && rows->item().form == Form::record) rows = &rows->item();
  if (rows->form == Form::record && rows->item().form == Form::list) rows = &rows->item();
  const std::vector<Token> lines = as_lines(*table, is_headed, *rows);
  if (lines.size() < 2) return std::nullopt;
  Reader text = in.over(lines);
  const Rule& own = in.notation().read;
  Reading value = own ? text.attempt(own) : std::nullopt;
  if (!value) value = read_value(text, shape);
  return text.done() ? value : std::nullopt;
}

}  // namespace showwork
