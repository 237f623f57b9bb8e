#include "output/render/blocks.hpp"
#include "output/render/formats.hpp"
#include "output/render/math.hpp"

namespace showwork {
namespace {

std::string escape_markdown(std::string_view text) {
  constexpr std::string_view signs = "\\`*_[]<>&|~#";
  std::string safe;
  for (std::size_t i = 0; i < text.size(); ++i) {
    const char c = text[i];
    const bool links = text.substr(i).starts_with("://") || (c == '.' && safe.ends_with("www"));
    // In an address that became a link, the backslashes would show.
    if (links || signs.find(c) != nowhere) safe += '\\';
    // GitHub finds mathematics after it has undone the backslashes.
    safe += c == '$' ? "<span>$</span>" : text.substr(i, 1);
  }
  return safe;
}

/// `line` with no sign at its start that would make it a list, a rule or code.
std::string as_block(std::string_view line) {
  std::string safe(trim(line));
  const std::size_t at = safe.find_first_not_of("0123456789");
  if (at == nowhere) return safe;
  const std::string_view signs = at == 0 ? "-+=" : ".)";
  if (signs.find(safe[at]) != nowhere) safe.insert(at, "\\");
  return safe;
}

std::string repeated(std::string_view text, std::size_t times) {
  return join(std::vector(times, std::string(text)), "");
}

std::string percent_encoded(std::string_view text) {
  constexpr std::string_view unreserved = "-._~/=:,";
  return join_each(text, [&](char c) {
    const bool is_safe = is_letter(c) || is_digit(c) || unreserved.find(c) != nowhere;
    return is_safe ? std::string{c} : fmt::format("%{:02X}", static_cast<unsigned char>(c));
  });
}

class MarkdownWriter {
 public:
  MarkdownWriter(const Page& page, std::string_view stem)
      : style_{.decimals = page.decimals}, stem_(stem) {
    if (!page.title.empty()) add_line("# " + set(verbatim(page.title)));
    if (!occasion_of(page).empty()) write_block(Paragraph{verbatim(occasion_of(page))});
    for_each_block(page.steps, [this](const auto& block) { write_block(block); });
  }

  Markdown finish() && {
    if (!references_.empty()) {
      add_line(
          "\n<!-- GitHub shows these figures only as files, which showwork writes with -o. -->");
      add_line("\n" + join(references_, "\n"));
    }
    return std::move(result_);
  }

 private:
  void add_line(std::string_view line) {
    result_.text.append(line) += '\n';
    check_output_size(result_.text.size());
  }

  template <class Block>
  void write_block(const Block& block) {
    if (!std::is_same_v<Block, Paragraph> && !run_in_.empty()) write_block(Paragraph{});
    if (!result_.text.empty() && !result_.text.ends_with("\n\n")) add_line("");
    write(block);
  }

  /// Stars would not be read as emphasis next to a space or within punctuation, and tags always
  /// are.
  std::string set(const Text& text) const {
    return join_each(emphasis_runs(text), [this](std::span<const Span> run) {
      const std::string piece = run.front().italic ? tagged("em", set_run(run)) : set_run(run);
      return run.front().bold ? tagged("strong", piece) : piece;
    });
  }

  std::string set_tex(const Tex& tex) const {
    const auto set_words = [this](const Text& words) {
      std::string text = without(plain(words, style_),
                                 [](char c) { return std::string_view("\\{}$<`").find(c) < 6; });
      return text;
    };
    // A bar would end a table's cell.
    const std::string source = replace_all(
        replace_all(tex_as_latex(*tex.root, set_words), "\\|", "\\Vert "), "|", "\\vert ");
    return fmt::format("{0}{1}{0}", tex.displayed ? "$$" : "$", trim(source));
  }

  std::string set_run(std::span<const Span> spans) const {
    std::string line;
    bool raised = false;
    for (const Span& span : spans) {
      const std::string spelled = plain(span, style_);
      std::string piece = escape_markdown(spelled);
      if (span.is(Words::Role::code) && !spelled.empty()) {
        const bool simple = spelled.find_first_of("`|") == nowhere && !line.ends_with('`');
        piece = simple ? fmt::format("`{}`", spelled) : tagged("code", piece);
      }
      if (span.is(Words::Role::line_break)) piece = "<br>";
      if (span.is(Words::Role::indent)) piece = repeated("&ensp;", spelled.size());
      if (const auto* tex = std::get_if<Tex>(&span.content)) piece = set_tex(*tex);
      if (std::exchange(raised, false)) piece = tagged("sup", piece);
      if (span.math && span.is(Words::Role::prose)) raised = raise_exponents(piece);
      line += piece;
    }
    return line;
  }

  /// Says whether the exponent of a last `^` is still to come.
  static bool raise_exponents(std::string& math) {
    for (std::size_t at = 0; (at = math.find('^', at)) < math.size(); ++at) {
      if (at + 1 == math.size()) {
        math.pop_back();
        return true;
      }
      if (is_letter(math[at + 1])) math.replace(at, 2, fmt::format("<sup>{}</sup>", math[at + 1]));
    }
    return false;
  }

  void write(const Heading& heading) {
    add_line(std::string(std::min(heading.level + 1, 6), '#') + " " + set(heading.text));
  }

  void write(const Paragraph& paragraph) {
    add_line(as_block(set(std::exchange(run_in_, {}) + paragraph.text)));
  }

  void write(const Division& division) {
    const std::string label = plain(division.label, style_);
    std::string marker;
    if (division.sort == Division::Sort::problem) {
      write(Heading{division.label + " " + division.lead});
    } else if (division.sort == Division::Sort::quotation) {
      marker = "> ";
    } else if (division.sort != Division::Sort::item) {
      run_in_ = in_bold(division.label) + " " + division.lead + (division.lead.empty() ? "" : " ");
    } else if (label.ends_with('.')) {
      marker = label + " ";
    } else {
      marker = "- ";
      if (!label.empty()) run_in_ = division.label + " ";
    }
    nests_.push_back({result_.text.size(), std::move(marker)});
  }

  void write(const DivisionEnd& /*end*/) {
    nests_.back().close(result_.text);
    nests_.pop_back();
  }

  void write(const TableToFill& table) { write(as_table(table)); }
  void write(const Notice& notice) { add_line("> **Warning:** " + set(notice.text)); }
  void write(const Room& room) { add_line(repeated("<br>", room.lines)); }

  void write(const StepRun<Formula>& formulas) {
    const auto stacks = mapped(formulas, [this](const Formula& formula) {
      return join(stacked(formula.text, style_, RenderOptions().width), "\n");
    });
    if (!all_of(stacks, &std::string::empty)) {
      // Only in a block of code do the rows of a matrix line up.
      return write(Listing{join_each(formulas, [&](const Formula& formula, std::size_t i) {
        return (stacks[i].empty() ? plain(formula.text, style_) : stacks[i]) + "\n\n";
      })});
    }
    for (const Formula& formula : formulas) {
      const auto& spans = formula.text.spans();
      const bool is_own = spans.size() == 1 && std::holds_alternative<Tex>(spans.front().content);
      const char* end = &formula == &formulas.back().get() ? "" : "\\";
      add_line(is_own ? set(formula.text) + '\n' : "> " + as_block(set(formula.text)) + end);
    }
  }

  void write(const StepRun<Item>& items) {
    for (const Item& one : items) add_line((one.nested ? "  - " : "- ") + as_block(set(one.text)));
  }

  void write(const Blanks& blanks) {
    const Text rule = verbatim(": " + std::string(24, '_') + " ");
    add_line(as_block(set(joined(blanks.labels, rule) + rule)));
  }

  void write(const Listing& listing) {
    std::string fence = "```";
    while (listing.code.find(fence) != nowhere) fence += '`';
    add_line(fence);
    for (const std::string_view line : lines_of(listing)) add_line(printable(line));
    add_line(fence);
  }

  void write(const Table::Row& row) {
    const auto set_cell = [this](const Cell& cell) {
      const std::string text(trim(set(cell.text)));
      return fmt::format(" {0}{1}{0} |", cell.highlighted && !text.empty() ? "**" : "", text);
    };
    add_line("|" + join_each(row, set_cell));
  }

  void write(const Table& whole) {
    const Table& table = form_for_screen(whole, style_);
    write(table.header());
    add_line("|" + repeated(":--|", table.header().size()));
    for (const Table::Row& row : table.rows()) write(row);
    if (const Text note = table_note(table); !note.empty()) add_line("\n" + as_block(set(note)));
  }

  void write(const Figure& figure) {
    std::string svg = svg_element(still_of(figure), plain(figure.caption, style_));
    const std::string url = stem_.empty() ? "data:image/svg+xml," + percent_encoded(svg) : "";
    add_picture(std::move(svg), "svg", url, figure.caption);
  }

  void write(const Image& image) {
    const Bitmap& bitmap = *image.bitmap;
    add_picture(bitmap.bytes, bitmap.type, stem_.empty() ? data_url(bitmap) : "", image.caption);
  }

  void add_picture(std::string content, std::string_view extension, std::string_view url,
                   const Text& caption) {
    const std::size_t number = result_.figures.size() + references_.size() + 1;
    if (stem_.empty()) {
      add_line(fmt::format("![Figure {0}][figure-{0}]", number));
      references_.push_back(fmt::format("[figure-{}]: {}", number, url));
    } else {
      std::string file = fmt::format("{}.figure-{}.{}", stem_, number, extension);
      add_line(fmt::format("![Figure {}](./{})", number, percent_encoded(file)));
      result_.figures.push_back({std::move(file), std::move(content)});
    }
    if (!caption.empty()) add_line("\n" + as_block(set(caption)));
  }

  NumberStyle style_;
  std::string_view stem_;
  Markdown result_;
  std::vector<std::string> references_;
  /// The label of a part, which waits for its first paragraph.
  Text run_in_;
  std::vector<Nest> nests_;
};

}  // namespace

Markdown render_markdown(const Page& page, std::string_view stem) {
  return MarkdownWriter(page, stem).finish();
}

}  // namespace showwork
