#include "output/render/latex_table.hpp"

#include "core/base/strings.hpp"
#include "core/base/unicode.hpp"
#include "core/base/work.hpp"
#include "output/render/blocks.hpp"
#include "output/render/latex_characters.hpp"
#include "output/render/plain.hpp"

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
  double room = table_room;
};

constexpr auto type_sizes = std::to_array<TypeSize>(
    {{R"(\small)", 10, 6}, {R"(\small)", 10, 4}, {R"(\footnotesize)", 9.3, 3}});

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
    const auto* words = std::get_if<Words>(&span.content);
    const bool is_code = words != nullptr && words->role == Words::Role::code;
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
  double total = 0;
  for (const Column& column : columns) total += column.*width * size.em + 2 * size.padding;
  return total;
}

/// Takes width from the widest until they fit, but never the width of a column's longest word.
Columns wrapped(const Columns& columns, const TypeSize& size) {
  Columns narrower = columns;
  double most = size.room / size.em;
  while (most > 0 && points_of(narrower, &Column::width, size) > size.room) {
    for (Column& column : narrower) {
      column.width = std::max(column.least, std::min(column.width, most));
    }
    most -= 0.25;
  }
  return narrower;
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

enum class Cells { on_one_line, wrapped };

class TableSetter {
 public:
  TableSetter(const Table& table, Typesetter& typesetter)
      : table_(table), typesetter_(typesetter) {}

  std::string set(const Columns& columns, const TypeSize& size, Cells cells) {
    const bool wraps = cells == Cells::wrapped;
    double lines = 0;
    for (const Table::Row& row : table_.rows()) {
      const double height = wraps ? lines_in(row, columns) : 1;
      if (height > most_row_lines) return set_as_paragraphs(columns);
      lines += height;
    }
    const bool breaks = lines > most_unbroken_lines;
    const std::string_view environment = breaks ? "longtable" : "tabular";
    std::string source = fmt::format(
        "\\showworkTable{}\\setlength\\tabcolsep{{{}pt}}\n\\begin{{{}}}{{{}}}\n", size.command,
        size.padding, environment,
        wraps || breaks ? fixed_widths(columns, size) : std::string(columns.size(), 'l'));
    source += "\\toprule\n" + set_row(table_.header(), columns) + "\\midrule\n";
    if (breaks) source += "\\endhead\n";
    for (const Table::Row& row : table_.rows()) {
      source += set_row(row, columns);
      check_output_size(source.size());
    }
    return source + fmt::format("\\bottomrule\n\\end{{{}}}\\par\\endgroup\n", environment);
  }

 private:
  /// A longtable finds its own widths only on a second run.
  static std::string fixed_widths(const Columns& columns, const TypeSize& size) {
    const double total = points_of(columns, &Column::width, size);
    const double page = std::max(total, size.room);
    std::string widths;
    for (const Column& column : columns) {
      const double share = (column.width * size.em + 2 * size.padding) / page;
      // A thousandth less, rounded down, so that together they never pass the line.
      widths += fmt::format(R"(>{{\raggedright}}p{{\dimexpr{:.4f}\linewidth-2\tabcolsep}})",
                            std::floor(share * 9990) / 10000);
    }
    return widths;
  }

  double lines_in(const Table::Row& row, const Columns& columns) const {
    double lines = 1;
    for (const Column& column : columns) {
      const double width = measure(row[column.index], typesetter_.style()).width;
      lines = std::max(lines, std::ceil(width / column.width));
    }
    return lines;
  }

  std::string set_row(const Table::Row& row, const Columns& columns) {
    std::vector<std::string> cells;
    cells.reserve(columns.size());
    for (const Column& column : columns) {
      const Cell& cell = row[column.index];
      const std::string text = typesetter_.set(cell.text);
      cells.push_back(cell.highlighted ? R"(\showworkHighlight{)" + text + "}" : text);
    }
    // A bracket or a star would be taken for an argument of the command before it.
    return "\\relax " + join(cells, " & ") + " \\tabularnewline\n";
  }

  std::string set_as_paragraphs(const Columns& columns) {
    std::string source;
    for (const Table::Row& row : table_.rows()) {
      for (const Column& column : columns) {
        source += fmt::format("\\textbf{{{}:}} {}\\par\n",
                              typesetter_.set(table_.header()[column.index].text),
                              typesetter_.set(row[column.index].text));
      }
      check_output_size(source.size());
    }
    return source;
  }

  const Table& table_;
  Typesetter& typesetter_;
};

}  // namespace

std::string latex_table(const Table& table, Typesetter& typesetter, double indent) {
  const Columns columns = columns_of(table, typesetter.style());
  auto sizes = type_sizes;
  for (TypeSize& size : sizes) size.room -= indent;
  const auto* size = std::ranges::find_if(sizes, [&](const TypeSize& one) {
    return points_of(columns, &Column::width, one) <= one.room;
  });
  TableSetter setter(table, typesetter);
  std::string source;
  if (size != sizes.end()) {
    source = setter.set(columns, *size, Cells::on_one_line);
  } else if (table.narrow_form() != nullptr) {
    return latex_table(*table.narrow_form(), typesetter, indent);
  } else {
    for (const Columns& part : in_parts(columns, sizes.back())) {
      source += setter.set(wrapped(part, sizes.back()), sizes.back(), Cells::wrapped);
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
    std::vector<std::string> cells(columns);
    std::ranges::transform(row, cells.begin(),
                           [&](const Text& text) { return typesetter.set(text); });
    source += fmt::format("\\showworkRow {} \\tabularnewline\\hline\n", join(cells, " & "));
  }
  return source + "\\end{tabular}\\par\\endgroup\n";
}

}  // namespace showwork
