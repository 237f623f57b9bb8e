#include "output/render/text_page.hpp"

#include <algorithm>

#include "core/base/overloaded.hpp"
#include "core/base/strings.hpp"
#include "core/base/unicode.hpp"
#include "core/base/work.hpp"
#include "output/render/blocks.hpp"
#include "output/render/plain.hpp"
#include "output/render/stacked.hpp"
#include "output/render/terminal.hpp"
#include "output/render/text_table.hpp"

namespace showwork {

void TextPage::gap() {
  if (!page_.empty() && !page_.ends_with("\n\n")) page_ += '\n';
}

void TextPage::write(const Text& text, std::string_view first_indent, std::string_view indent) {
  Wrapping wrapping(style_);
  wrapping.add(text);
  write(wrapping, first_indent, indent);
}

void TextPage::write(const Wrapping& text, std::string_view first_indent, std::string_view indent) {
  const auto lines =
      text.lines(options_.width - first_indent.size(), options_.width - indent.size());
  for (const std::string& line : lines) {
    page_.append(&line == &lines.front() ? first_indent : indent).append(line) += '\n';
  }
  check_output_size(page_.size());
}

void TextPage::write_verbatim(std::string_view text) {
  for (const std::string_view line : split(text, '\n')) {
    if (trim(line).empty()) {
      gap();
    } else {
      write(verbatim(replace_all(replace_all(line, "\r", ""), "\t", "    ")));
    }
  }
}

void TextPage::write_heading(const Text& text, char underline) {
  std::size_t width = 0;
  for (const std::string& line : wrap(text, style_, options_.width, options_.width)) {
    page_ += inked(line, ink::heading, options_) + '\n';
    width = std::max(width, display_width(line));
  }
  page_.append(width, underline) += '\n';
}

void TextPage::write_warning(const Text& text) {
  constexpr std::string_view label = "Warning:";
  const std::size_t start = page_.size();
  write(text, std::string(label) + ' ', "  ");
  page_.replace(start, label.size(), inked(label, ink::warning, options_));
}

void TextPage::write_listing(const Listing& listing) {
  for (const std::string_view line : split(listing.code, '\n')) {
    if (!line.empty()) page_ += "    " + plain(verbatim(line), style_);
    page_ += '\n';
  }
}

void TextPage::write_formula(const Text& formula) {
  const std::string indent = "    ";
  const std::vector<std::string> lines = stacked(formula, style_, options_.width - indent.size());
  if (lines.empty()) return write(formula, indent, indent + indent);
  gap();
  for (const std::string& line : lines) page_ += (line.empty() ? "" : indent) + line + '\n';
  gap();
}

void TextPage::write_steps(const Steps& steps) {
  const Overloaded write_block{
      [&](const Heading& heading) { write_heading(heading.text, heading.level == 1 ? '-' : '~'); },
      [&](const Notice& notice) { write_warning(notice.text); },
      [&](const Room& room) { page_.append(room.lines, '\n'); },
      [&](const Blanks& blanks) {
        write(joined(blanks.labels, ": ____________________   ") + ": ____________________");
      },
      [](const Figure&) {},
      [&](const Paragraph& paragraph) { write(paragraph.text); },
      [&](const Run<Formula>& formulas) {
        for (const Formula& formula : formulas) write_formula(formula.text);
      },
      [&](const Run<Item>& items) {
        for (const Item& item : items) {
          write(item.text, item.nested ? "  - " : "- ", item.nested ? "    " : "  ");
        }
      },
      [&](const Listing& listing) { write_listing(listing); },
      [&](const Table& table) { page_ += render_table(table, style_, options_); },
  };
  for_each_block(steps, [&](const auto& block) {
    gap();
    write_block(block);
  });
}

}  // namespace showwork
