#include "output/render/blocks.hpp"
#include "output/render/characters.hpp"
#include "output/render/latex_text.hpp"

namespace showwork {
namespace {

/// In points, a little less than the width of the text.
constexpr double table_room = 460;
/// A table of more lines than this may break across pages.
constexpr double most_unbroken_lines = 18;
/// A row cannot break across pages, so none may have more lines than this.
constexpr double most_row_lines = 40;

struct TypeSize {
  std::string_view command;
  double em;
  double padding;
  /// The width that the table may have.
  double room;
};

/// Widths are in ems.
struct Column {
  std::size_t index = 0;
  double width = 0;
  /// That of its longest word.
  double least = 0;
};

using Columns = std::vector<Column>;

/// A little more than it takes in Computer Modern, with the space that mathematics puts round it.
double ems_of(char32_t character) {
  const auto is_in = [&](std::u32string_view set) { return set.find(character) < set.size(); };
  if (is_in(U" .,:;il'|[]")) return 0.33;
  if (is_in(U"()jt")) return 0.41;
  if (is_in(U"mwMW%&@→↔∞√")) return 1.05;
  if (is_in(U"+-=<>#") || (character >= 'A' && character <= 'Z')) return 0.82;
  if (character < 0x80) return 0.56;
  return latex_character(character) ? 0.85 : 3.5;  // The box that stands in for it.
}

/// Its columns at their widest, with no space between them at which a line could break.
std::string widest_row(const Array& matrix, const NumberStyle& style) {
  std::vector<std::string> widest;
  for (const std::vector<Text>& row : matrix.rows) {
    widest.resize(std::max(widest.size(), row.size()));
    for (std::size_t j = 0; j < row.size(); ++j) {
      widest[j] = std::ranges::max(widest[j], plain(row[j], style), {}, display_width);
    }
  }
  // The doubled brackets allow for the width of its tall ones.
  return "((" + replace_all(join(widest, "   "), " ", ".") + "))";
}

/// Of a matrix or a short fraction, which are stacked, only the widest line.
std::string widest_line(const Span& span, const NumberStyle& style) {
  constexpr std::size_t surely_stacked = 40;
  if (const auto* matrix = std::get_if<Array>(&span.content)) return widest_row(*matrix, style);
  std::string whole = plain(span, style);
  const auto* parts = std::get_if<Fraction>(&span.content);
  if (parts == nullptr || whole.size() > surely_stacked) return whole;
  return std::ranges::max(plain(parts->top, style), plain(parts->bottom, style), {}, display_width);
}

Column measure(const Cell& cell, const NumberStyle& style) {
  constexpr double bold_weight = 1.16;
  constexpr double typewriter_ems = 0.53;
  const double weight = cell.highlighted ? bold_weight : 1;
  Column column;
  double word = 0;
  for (const Span& span : cell.text.spans()) {
    const bool is_code = span.is(Words::Role::code);
    const std::string spelled = widest_line(span, style);
    for (std::string_view rest = spelled; !rest.empty();) {
      const char32_t character = take_character(rest);
      const double ems = is_code && character < 0x80 ? typewriter_ems : weight * ems_of(character);
      column.width += ems;
      word = character == ' ' ? 0 : word + ems;
      column.least = std::max(column.least, word);
    }
  }
  return column;
}

Columns columns_of(const Table& table, const NumberStyle& style) {
  constexpr double longest_uncut = 18;
  constexpr double slack = 0.6;
  Columns columns(table.header().size());
  const auto widen = [&](const Table::Row& row) {
    for (std::size_t i = 0; i < row.size(); ++i) {
      const Column cell = measure(row[i], style);
      columns[i] = {i, std::max(columns[i].width, cell.width + slack),
                    std::max(columns[i].least, std::min(cell.least + slack, longest_uncut))};
    }
  };
  widen(table.header());
  std::ranges::for_each(table.rows(), widen);
  return columns;
}

double points_of(const Columns& columns, double Column::* width, const TypeSize& size) {
  return total_of(columns,
                  [&](const Column& one) { return one.*width * size.em + 2 * size.padding; });
}

/// Takes width from the widest until they fit, but never the width of a column's longest word.
Columns wrapped(Columns columns, const TypeSize& size) {
  double most = size.room / size.em;
  while (most > 0 && points_of(columns, &Column::width, size) > size.room) {
    for (Column& one : columns) one.width = std::max(one.least, std::min(one.width, most));
    most -= 0.25;
  }
  return columns;
}

/// As few parts as can each be wrapped to fit. Each begins with the first column.
std::vector<Columns> in_parts(const Columns& columns, const TypeSize& size) {
  std::vector<Columns> parts(1);
  for (const Column& column : columns) {
    Columns& part = parts.back();
    part.push_back(column);
    if (part.size() <= 2 || points_of(part, &Column::least, size) <= size.room) continue;
    part.pop_back();
    parts.push_back({columns.front(), column});
  }
  return parts;
}

/// A longtable finds its own widths only on a second run.
std::string fixed_widths(const Columns& columns, const TypeSize& size) {
  const double page = std::max(points_of(columns, &Column::width, size), size.room);
  return join_each(columns, [&](const Column& column) {
    const double share = (column.width * size.em + 2 * size.padding) / page;
    // A thousandth less, rounded down, so that together they never pass the line.
    return fmt::format(R"(>{{\raggedright}}p{{\dimexpr{:.4f}\linewidth-2\tabcolsep}})",
                       std::floor(share * 9990) / 10000);
  });
}

double lines_in(const Table::Row& row, const Columns& columns, const NumberStyle& style) {
  double lines = 1;
  for (const Column& column : columns) {
    lines = std::max(lines, std::ceil(measure(row[column.index], style).width / column.width));
  }
  return lines;
}

std::string set_row(const Table::Row& row, const Columns& columns, Typesetter& typesetter) {
  const auto set_cell = [&](const Column& column) {
    const std::string text = typesetter.set(row[column.index].text);
    return row[column.index].highlighted ? R"(\showworkHighlight{)" + text + "}" : text;
  };
  // A bracket or a star would be taken for an argument of the command before it.
  return "\\relax " + join_each(columns, set_cell, " & ") + " \\tabularnewline\n";
}

std::string set_as_paragraphs(const Table& table, const Columns& columns, Typesetter& typesetter) {
  std::string source;
  for (const Table::Row& row : table.rows()) {
    for (const Column& column : columns) {
      source += "\\textbf{" + typesetter.set(table.header()[column.index].text) + ":} ";
      source += typesetter.set(row[column.index].text) + "\\par\n";
    }
    check_output_size(source.size());
  }
  return source;
}

std::string set_columns(const Table& table, const Columns& columns, const TypeSize& size,
                        bool wraps, Typesetter& typesetter) {
  double lines = 0;
  for (const Table::Row& row : table.rows()) {
    const double height = wraps ? lines_in(row, columns, typesetter.style()) : 1;
    if (height > most_row_lines) return set_as_paragraphs(table, columns, typesetter);
    lines += height;
  }
  const bool breaks = lines > most_unbroken_lines;
  const std::string_view environment = breaks ? "longtable" : "tabular";
  std::string source =
      fmt::format("\\showworkTable{}\\setlength\\tabcolsep{{{}pt}}\n\\begin{{{}}}{{{}}}\n",
                  size.command, size.padding, environment,
                  wraps || breaks ? fixed_widths(columns, size) : std::string(columns.size(), 'l'));
  source += "\\toprule\n" + set_row(table.header(), columns, typesetter) + "\\midrule\n";
  if (breaks) source += "\\endhead\n";
  for (const Table::Row& row : table.rows()) {
    source += set_row(row, columns, typesetter);
    check_output_size(source.size());
  }
  return source + fmt::format("\\bottomrule\n\\end{{{}}}\\par\\endgroup\n", environment);
}

}  // namespace

std::string latex_table(const Table& table, Typesetter& typesetter, double indent) {
  const Columns columns = columns_of(table, typesetter.style());
  const double room = table_room - indent;
  const TypeSize smallest{R"(\footnotesize)", 9.3, 3, room};
  const std::array<TypeSize, 3> sizes{
      {{R"(\small)", 10, 6, room}, {R"(\small)", 10, 4, room}, smallest}};
  const auto fits = [&](auto& size) { return points_of(columns, &Column::width, size) <= room; };
  std::string source;
  if (const TypeSize* size = first_where(sizes, fits)) {
    source = set_columns(table, columns, *size, false, typesetter);
  } else if (table.narrow_form() != nullptr) {
    return latex_table(*table.narrow_form(), typesetter, indent);
  } else {
    for (const Columns& part : in_parts(columns, smallest)) {
      source += set_columns(table, wrapped(part, smallest), smallest, true, typesetter);
    }
  }
  const Text note = table_note(table);
  return note.empty() ? source : source + R"(\showworkNote{)" + typesetter.set(note) + "}\n";
}

std::string latex_table(const TableToFill& table, Typesetter& typesetter) {
  const std::size_t columns = table.rows.front().size();
  std::string source = fmt::format(
      "\\showworkTable\\showworkRows{{{1}}}\n\\begin{{tabular}}{{|*{{{0}}}"
      "{{>{{\\centering}}p{{\\dimexpr\\linewidth/{0}-3pt}}|}}}}\\hline\n",
      columns, table.rows.size());
  for (const std::vector<Text>& row : table.rows) {
    auto cells = mapped(row, [&](const Text& text) { return typesetter.set(text); });
    cells.resize(columns);
    source += fmt::format("\\showworkRow {} \\tabularnewline\\hline\n", join(cells, " & "));
  }
  return source + "\\end{tabular}\\par\\endgroup\n";
}

}  // namespace showwork
