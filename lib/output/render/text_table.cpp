#include "output/render/text_table.hpp"

#include "core/base/strings.hpp"
#include "core/base/unicode.hpp"
#include "core/base/work.hpp"
#include "output/render/blocks.hpp"
#include "output/render/terminal.hpp"
#include "output/render/wrapping.hpp"

namespace showwork {
namespace {

using Widths = std::vector<std::size_t>;

/// With a space on each side of a cell, and a bar between cells.
std::size_t total_width(const Widths& widths) {
  return std::reduce(widths.begin(), widths.end()) + 3 * widths.size() - 1;
}

/// Takes columns from the widest until the table fits, or none can spare more.
Widths narrowed(Widths widths, std::size_t page) {
  constexpr std::size_t narrowest = 12;
  for (std::size_t& width : widths) width = std::min(width, page);
  while (total_width(widths) > page) {
    std::size_t& widest = *std::ranges::max_element(widths);
    if (widest <= narrowest) break;
    --widest;
  }
  return widths;
}

std::string render_row(const Table::Row& row, const Widths& widths, const NumberStyle& style,
                       const RenderOptions& options) {
  std::vector<std::vector<std::string>> cells;
  std::size_t height = 1;
  for (std::size_t i = 0; i < row.size(); ++i) {
    cells.push_back(wrap(row[i].text, style, widths[i], widths[i]));
    height = std::max(height, cells.back().size());
  }
  std::string text;
  for (std::size_t line = 0; line < height; ++line) {
    for (std::size_t i = 0; i < row.size(); ++i) {
      const std::string_view piece = line < cells[i].size() ? cells[i][line] : std::string_view();
      text += i == 0 ? " " : " | ";
      text += row[i].highlighted ? inked(piece, ink::highlight, options) : std::string(piece);
      text.append(widths[i] - std::min(widths[i], display_width(piece)), ' ');
    }
    text.erase(text.find_last_not_of(' ') + 1);
    text += '\n';
  }
  return text;
}

}  // namespace

std::string render_table(const Table& table, const NumberStyle& style,
                         const RenderOptions& options) {
  Widths widths = natural_widths(table, style);
  if (total_width(widths) > options.width && table.narrow_form() != nullptr) {
    return render_table(*table.narrow_form(), style, options);
  }
  widths = narrowed(std::move(widths), options.width);

  std::string text = render_row(table.header(), widths, style, options);
  std::vector<std::string> rules;
  for (const std::size_t width : widths) rules.emplace_back(width + 2, '-');
  text += join(rules, "+") + '\n';
  for (const Table::Row& row : table.rows()) {
    text += render_row(row, widths, style, options);
    check_output_size(text.size());
  }
  if (table.omitted() > 0) text += " (" + counted(table.omitted(), "more row") + " not shown)\n";
  for (const std::string& line :
       wrap(table.caption(), style, options.width - 1, options.width - 1)) {
    text += ' ' + line + '\n';
  }
  return text;
}

}  // namespace showwork
