#include "render/blocks.hpp"

#include <algorithm>

#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "render/plain.hpp"

namespace showwork {
namespace {

bool fits_screen(const Table& table, const NumberStyle& style) {
  constexpr std::size_t page_columns = 100;
  constexpr std::size_t padding = 3;
  std::size_t total = 0;
  for (std::size_t i = 0; i < table.header().size() && total <= page_columns; ++i) {
    std::size_t width = display_width(plain(table.header()[i].text, style));
    for (const Table::Row& row : table.rows()) {
      width = std::max(width, display_width(plain(row[i].text, style)));
    }
    total += width + padding;
  }
  return total <= page_columns;
}

}  // namespace

bool are_lettered(const Run<Item>& items) {
  return std::ranges::all_of(items, [](const Item& item) {
    const std::string text = plain(item.text);
    const std::size_t close = text.find(") ");
    return !item.nested && text.starts_with('(') && (close == 2 || close == 3);
  });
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

std::vector<std::string_view> lines_of(const Listing& listing) {
  std::vector<std::string_view> lines = split(listing.code, '\n');
  while (!lines.empty() && lines.back().empty()) lines.pop_back();
  return lines;
}

}  // namespace showwork
