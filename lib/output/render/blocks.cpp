#include "output/render/blocks.hpp"

#include "core/base/strings.hpp"
#include "core/base/unicode.hpp"
#include "output/render/plain.hpp"

namespace showwork {
namespace {

bool fits_screen(const Table& table, const NumberStyle& style) {
  constexpr std::size_t page_columns = 100;
  constexpr std::size_t padding = 3;
  const std::vector<std::size_t> widths = natural_widths(table, style);
  return std::reduce(widths.begin(), widths.end()) + padding * widths.size() <= page_columns;
}

}  // namespace

bool are_lettered(const Run<Item>& items) {
  return all_of(items, [](const Item& item) {
    const std::string text = plain(item.text);
    const std::size_t close = text.find(") ");
    return !item.nested && text.starts_with('(') && (close == 2 || close == 3);
  });
}

std::vector<std::size_t> natural_widths(const Table& table, const NumberStyle& style) {
  std::vector<std::size_t> widths(table.header().size());
  const auto widen = [&](const Table::Row& row) {
    for (std::size_t i = 0; i < row.size(); ++i) {
      widths[i] = std::max(widths[i], display_width(plain(row[i].text, style)));
    }
  };
  widen(table.header());
  std::ranges::for_each(table.rows(), widen);
  return widths;
}

const Table& form_for_screen(const Table& table, const NumberStyle& style) {
  const Table* form = &table;
  while (form->narrow_form() != nullptr && !fits_screen(*form, style)) form = form->narrow_form();
  return *form;
}

Text table_note(const Table& table) {
  if (table.omitted() == 0) return table.caption();
  return compose("({} not shown.) {}", amount(table.omitted(), "more row"), table.caption());
}

Table as_table(const TableToFill& table) {
  const auto cells = [](const std::vector<Text>& row) {
    return Table::Row(row.begin(), row.end());
  };
  Table result(cells(table.rows.front()));
  for (std::size_t i = 1; i < table.rows.size(); ++i) result.add_row(cells(table.rows[i]));
  return result;
}

std::string hung_from(std::string_view label, std::string_view text, bool repeats_label) {
  while (text.starts_with('\n')) text.remove_prefix(1);
  while (text.ends_with('\n')) text.remove_suffix(1);
  std::string hung;
  for (const std::string_view line : split(text, '\n')) {
    if (hung.empty() || repeats_label) {
      hung += label;
    } else if (!line.empty()) {
      hung.append(display_width(label), ' ');
    }
    hung.append(line) += '\n';
  }
  return hung;
}

std::vector<std::string_view> lines_of(const Listing& listing) {
  std::vector<std::string_view> lines = split(listing.code, '\n');
  while (!lines.empty() && lines.back().empty()) lines.pop_back();
  return lines;
}

}  // namespace showwork
