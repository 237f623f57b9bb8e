#include "output/render/text.hpp"

#include "output/render/blocks.hpp"
#include "output/solution/notation.hpp"

namespace showwork {
namespace {

/// The parameters of a terminal's "select graphic rendition" sequence.
namespace ink {
inline constexpr std::string_view heading = "1";       // Bold.
inline constexpr std::string_view highlight = "1;36";  // Bold cyan.
inline constexpr std::string_view warning = "1;33";    // Bold yellow.
}  // namespace ink

/// `text` in that ink, if the options allow colour.
std::string inked(std::string_view text, std::string_view ink, const RenderOptions& options) {
  if (!options.color || text.empty()) return std::string(text);
  return fmt::format("\x1b[{}m{}\x1b[0m", ink, text);
}

using Widths = std::vector<std::size_t>;

/// With a space on each side of a cell, and a bar between cells.
std::size_t total_width(const Widths& widths) { return total_of(widths) + 3 * widths.size() - 1; }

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
  const auto cells = mapped(row, [&](const Cell& cell, std::size_t i) {
    return wrap(cell.text, style, widths[i], widths[i]);
  });
  std::size_t height = 1;
  for (const auto& lines : cells) height = std::max(height, lines.size());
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

class TextWriter : public TextPage {
 public:
  using TextPage::TextPage;

  std::string render(const Solution& solution) && {
    /// Enough that an approximation in the key is right at any precision that a problem may ask
    /// for.
    constexpr int answer_places = 10;
    if (!solution.title.empty()) write_heading(verbatim(solution.title), '=');
    gap();
    Steps statement = solution.statement.steps;
    number_images({&statement});
    write_steps(statement);
    write_steps(solution.steps);
    gap();
    for (const Warning& warning : solution.warnings) set(Notice{warning.text});
    gap();
    set(Heading{"Answers"});
    style_.places = answer_places;
    for (const Solution::Answer& answer : solution.answers) write_answer(answer);
    return std::move(*this).finish();
  }

  std::string render(const Page& page) && {
    if (!page.title.empty()) write_heading(verbatim(page.title), '=');
    if (!occasion_of(page).empty()) write(verbatim(occasion_of(page)));
    write_steps(page.steps);
    return std::move(*this).finish();
  }

 private:
  void write_steps(const Steps& steps) {
    bool after_end = false;
    for_each_block(steps, [&]<class Block>(const Block& block) {
      const bool is_next_item = std::is_same_v<Block, Division> && after_end;
      after_end = std::is_same_v<Block, DivisionEnd>;
      if (!is_next_item && !after_end) gap();
      set(block);
    });
  }

  void write_answer(const Solution::Answer& answer) {
    const Text label = verbatim(answer.name) + ":";
    if (answer.shape.is_code) {
      write(label);
      set(Listing{answer.value.text()});
    } else if (const auto lines = notate_lines(answer.value, answer.shape); !lines.empty()) {
      write(label);
      for (const Text& line : lines) write(line, "  ", "      ");
    } else {
      std::string line = glued(label + " ", style_);
      notate(answer.value, answer.shape, [&](const Text& piece) { line += glued(piece, style_); });
      write_glued(line, "", "    ");
    }
  }

  void write_heading(const Text& text, char underline) {
    std::size_t width = 0;
    for (const std::string& line : wrap(text, style_, options_.width, options_.width)) {
      page_ += inked(line, ink::heading, options_) + '\n';
      width = std::max(width, display_width(line));
    }
    page_.append(width, underline) += '\n';
  }

  void set(const Heading& heading) { write_heading(heading.text, heading.level == 1 ? '-' : '~'); }
  void set(const Room& room) { page_.append(room.lines, '\n'); }
  void set(const Figure& /*figure*/) {}
  void set(const Image& image) { write(compose("[{}]", image.caption)); }
  void set(const Table& table) { page_ += render_table(table, style_, options_); }
  void set(const TableToFill& table) { set(as_table(table)); }

  void set(const Blanks& blanks) {
    write(joined(blanks.labels, ": ____________________   ") + ": ____________________");
  }

  void set(const Notice& notice) {
    constexpr std::string_view label = "Warning:";
    const std::size_t start = page_.size();
    write(notice.text, std::string(label) + ' ', "  ");
    page_.replace(start, label.size(), inked(label, ink::warning, options_));
  }

  void set(const Listing& listing) {
    for (const std::string_view line : split(listing.code, '\n')) {
      if (!line.empty()) page_ += "    " + plain(verbatim(line), style_);
      page_ += '\n';
    }
  }

  void set(const StepRun<Item>& items) {
    for (const Item& item : items) {
      write(item.text, item.nested ? "  - " : "- ", item.nested ? "    " : "  ");
    }
  }

  void set(const StepRun<Formula>& formulas) {
    for (const Formula& formula : formulas) write_formula(formula.text);
  }

  void write_formula(const Text& formula) {
    const std::string indent = "    ";
    const std::vector<std::string> lines = stacked(formula, style_, options_.width - indent.size());
    if (lines.empty()) return write(formula, indent, indent + indent);
    gap();
    for (const std::string& line : lines) page_ += (line.empty() ? "" : indent) + line + '\n';
    gap();
  }

  void set(const Paragraph& paragraph) {
    constexpr std::size_t deepest = 40;
    Text line;
    std::string indent;
    for (const Span& span : paragraph.text.spans()) {
      if (span.is(Words::Role::line_break)) {
        write(std::exchange(line, {}), indent, indent);
        indent.clear();
      } else if (span.is(Words::Role::indent)) {
        indent =
            std::get<Words>(span.content).text.substr(0, std::min(deepest, options_.width / 2));
      } else {
        line += Text(span);
      }
    }
    write(line, indent, indent);
  }

  void set(const Division& division) {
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

  void set(const DivisionEnd& /*end*/) {
    options_.width += nests_.back().label.size();
    nests_.back().close(page_);
    nests_.pop_back();
  }

  std::vector<Nest> nests_;
};

}  // namespace

void TextPage::gap() {
  if (!page_.empty() && !page_.ends_with("\n\n")) page_ += '\n';
}

void TextPage::write(const Text& text, std::string_view first_indent, std::string_view indent) {
  write_glued(glued(text, style_), first_indent, indent);
}

void TextPage::write_glued(std::string_view text, std::string_view first_indent,
                           std::string_view indent) {
  const std::size_t width = options_.width;
  const auto lines = wrap_glued(text, width - first_indent.size(), width - indent.size());
  for (const std::string& line : lines) {
    page_.append(&line == &lines.front() ? first_indent : indent).append(line) += '\n';
  }
  check_output_size(page_.size());
}

std::string render_table(const Table& table, const NumberStyle& style,
                         const RenderOptions& options) {
  Widths widths = natural_widths(table, style);
  if (total_width(widths) > options.width && table.narrow_form() != nullptr) {
    return render_table(*table.narrow_form(), style, options);
  }
  widths = narrowed(std::move(widths), options.width);

  std::string text = render_row(table.header(), widths, style, options);
  const auto rule = [](std::size_t width) { return std::string(width + 2, '-'); };
  text += join_each(widths, rule, "+") + '\n';
  for (const Table::Row& row : table.rows()) {
    text += render_row(row, widths, style, options);
    check_output_size(text.size());
  }
  if (table.omitted() > 0) text += " (" + counted(table.omitted(), "more row") + " not shown)\n";
  const std::size_t room = options.width - 1;
  const std::vector<std::string> caption = wrap(table.caption(), style, room, room);
  for (const std::string& line : caption) text += ' ' + line + '\n';
  return text;
}

std::string render_text(const Solution& solution, const RenderOptions& options) {
  return TextWriter(options, solution.decimals).render(solution);
}

std::string render_text(const Page& page, const RenderOptions& options) {
  return TextWriter(options, page.decimals).render(page);
}

}  // namespace showwork
