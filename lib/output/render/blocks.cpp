#include "output/render/blocks.hpp"

namespace showwork {

bool are_lettered(const StepRun<Item>& items) {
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
  constexpr std::size_t page_columns = 100;
  constexpr std::size_t padding = 3;
  const Table* form = &table;
  for (; form->narrow_form() != nullptr; form = form->narrow_form()) {
    const std::vector<std::size_t> widths = natural_widths(*form, style);
    if (total_of(widths) + padding * widths.size() <= page_columns) break;
  }
  return *form;
}

Text table_note(const Table& table) {
  if (table.omitted() == 0) return table.caption();
  return compose("({} not shown.) {}", amount(table.omitted(), "more row"), table.caption());
}

Table as_table(const TableToFill& table) {
  const auto cells = [](const auto& row) { return Table::Row(row.begin(), row.end()); };
  Table result(cells(table.rows.front()));
  for (std::size_t i = 1; i < table.rows.size(); ++i) result.add_row(cells(table.rows[i]));
  return result;
}

Picture still_of(const Figure& figure) {
  Picture picture = lay_out(figure.panels, figure.zoom);
  const auto keep_last_frame = [](auto& marks) {
    std::erase_if(marks, [](const auto& mark) { return mark.frames.to != Frames::last; });
    for (auto& mark : marks) mark.frames = {};
  };
  keep_last_frame(picture.shapes);
  keep_last_frame(picture.inscriptions);
  return picture;
}

void Nest::close(std::string& text) const {
  if (label.empty()) return;
  std::string_view content = std::string_view(text).substr(start);
  while (content.starts_with('\n')) content.remove_prefix(1);
  while (content.ends_with('\n')) content.remove_suffix(1);
  std::string hung;
  for (const std::string_view line : split(content, '\n')) {
    if (hung.empty() || label == "> ") {
      hung += label;
    } else if (!line.empty()) {
      hung.append(display_width(label), ' ');
    }
    hung.append(line) += '\n';
  }
  text.replace(start, nowhere, hung);
}

std::vector<std::string_view> lines_of(const Listing& listing) {
  std::vector<std::string_view> lines = split(listing.code, '\n');
  while (!lines.empty() && lines.back().empty()) lines.pop_back();
  return lines;
}

}  // namespace showwork
