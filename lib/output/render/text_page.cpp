#include "output/render/text_page.hpp"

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

void TextPage::write_paragraph(const Text& text) {
  constexpr std::size_t deepest = 40;
  Text line;
  std::string indent;
  for (const Span& span : text.spans()) {
    const auto* words = std::get_if<Words>(&span.content);
    if (words != nullptr && words->role == Words::Role::line_break) {
      write(std::exchange(line, {}), indent, indent);
      indent.clear();
    } else if (words != nullptr && words->role == Words::Role::indent) {
      indent = words->text.substr(0, std::min(deepest, options_.width / 2));
    } else {
      line += Text(span);
    }
  }
  write(line, indent, indent);
}

void TextPage::open(const Division& division) {
  std::string label;
  if (division.sort == Division::Sort::quotation) {
    label = "> ";
  } else if (division.sort == Division::Sort::item) {
    label = (division.label.empty() ? "-" : plain(division.label, style_).substr(0, 5)) + ' ';
  } else {
    write(division.label + " " + division.lead);
  }
  options_.width -= label.size();
  nests_.push_back({page_.size(), std::move(label)});
}

void TextPage::close() {
  const auto [start, label] = std::move(nests_.back());
  nests_.pop_back();
  options_.width += label.size();
  if (label.empty()) return;
  page_.replace(start, std::string::npos, hung_from(label, page_.substr(start), label == "> "));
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
      [&](const Image& image) { write(compose("[{}]", image.caption)); },
      [&](const Division& division) { open(division); },
      [&](const DivisionEnd&) { close(); },
      [&](const TableToFill& table) { page_ += render_table(as_table(table), style_, options_); },
      [&](const Paragraph& paragraph) { write_paragraph(paragraph.text); },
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
  bool after_end = false;
  for_each_block(steps, [&]<class Block>(const Block& block) {
    const bool is_next_item = std::is_same_v<Block, Division> && after_end;
    after_end = std::is_same_v<Block, DivisionEnd>;
    if (!is_next_item && !after_end) gap();
    write_block(block);
  });
}

}  // namespace showwork
