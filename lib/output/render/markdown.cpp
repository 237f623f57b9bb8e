#include "output/render/markdown.hpp"

#include "core/base/strings.hpp"
#include "core/base/unicode.hpp"
#include "core/base/work.hpp"
#include "output/figure/picture.hpp"
#include "output/render/blocks.hpp"
#include "output/render/math.hpp"
#include "output/render/options.hpp"
#include "output/render/plain.hpp"
#include "output/render/stacked.hpp"
#include "output/render/svg.hpp"
#include "output/render/tex_output.hpp"

namespace showwork {
namespace {

std::string escape_markdown(std::string_view text) {
  constexpr std::string_view signs = "\\`*_[]<>&|~#";
  std::string safe;
  for (std::size_t i = 0; i < text.size(); ++i) {
    const char c = text[i];
    // GitHub finds mathematics after it has undone the backslashes.
    if (c == '$') {
      safe += "<span>$</span>";
      continue;
    }
    // In an address that became a link, the backslashes would show.
    const bool links = text.substr(i).starts_with("://") || (c == '.' && safe.ends_with("www"));
    if (links || signs.find(c) != std::string_view::npos) safe += '\\';
    safe += c;
  }
  return safe;
}

/// `line` with no sign at its start that would make it a list, a rule or code.
std::string as_block(std::string_view line) {
  std::string safe(trim(line));
  const std::size_t at = safe.find_first_not_of("0123456789");
  if (at == std::string::npos) return safe;
  const std::string_view signs = at == 0 ? "-+=" : ".)";
  if (signs.find(safe[at]) != std::string_view::npos) safe.insert(at, "\\");
  return safe;
}

std::string repeated(std::string_view text, std::size_t times) {
  std::string all;
  while (times-- > 0) all += text;
  return all;
}

std::string percent_encoded(std::string_view text) {
  constexpr std::string_view unreserved = "-._~/=:,";
  std::string url;
  for (const char c : text) {
    if (is_letter(c) || is_digit(c) || unreserved.find(c) != std::string_view::npos) {
      url += c;
    } else {
      url += fmt::format("%{:02X}", static_cast<unsigned char>(c));
    }
  }
  return url;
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
    if constexpr (!std::is_same_v<Block, Paragraph>) {
      if (!run_in_.empty()) write_block(Paragraph{});
    }
    if (!result_.text.empty() && !result_.text.ends_with("\n\n")) add_line("");
    write(block);
  }

  /// Stars would not be read as emphasis next to a space or within punctuation, and tags always
  /// are.
  std::string set(const Text& text) const {
    std::string line;
    for (const std::span<const Span> run : emphasis_runs(text)) {
      std::string piece = set_run(run);
      if (run.front().italic) piece = fmt::format("<em>{}</em>", piece);
      line += run.front().bold ? fmt::format("<strong>{}</strong>", piece) : piece;
    }
    return line;
  }

  std::string set_tex(const Tex& tex) const {
    const auto set_words = [this](const Text& words) {
      std::string text = plain(words, style_);
      std::erase_if(text, [](char c) { return std::string_view("\\{}$<`").find(c) < 6; });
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
      const auto* words = std::get_if<Words>(&span.content);
      const auto is = [&](Words::Role role) { return words != nullptr && words->role == role; };
      const std::string spelled = plain(span, style_);
      std::string piece = escape_markdown(spelled);
      if (is(Words::Role::code) && !spelled.empty()) {
        const bool simple =
            spelled.find_first_of("`|") == std::string::npos && !line.ends_with('`');
        piece = simple ? fmt::format("`{}`", spelled) : fmt::format("<code>{}</code>", piece);
      }
      if (is(Words::Role::line_break)) piece = "<br>";
      if (is(Words::Role::indent)) piece = repeated("&ensp;", spelled.size());
      if (const auto* tex = std::get_if<Tex>(&span.content)) piece = set_tex(*tex);
      if (std::exchange(raised, false)) piece = fmt::format("<sup>{}</sup>", piece);
      if (span.math && is(Words::Role::prose)) raised = raise_exponents(piece);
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
    nests_.emplace_back(result_.text.size(), std::move(marker));
  }

  void write(const DivisionEnd& /*end*/) {
    const auto [start, marker] = std::move(nests_.back());
    nests_.pop_back();
    if (marker.empty()) return;
    std::string& text = result_.text;
    text.replace(start, std::string::npos, hung_from(marker, text.substr(start), marker == "> "));
  }

  void write(const TableToFill& table) { write(as_table(table)); }
  void write(const Notice& notice) { add_line("> **Warning:** " + set(notice.text)); }
  void write(const Room& room) { add_line(repeated("<br>", room.lines)); }

  /// Only in a block of code do the rows of a matrix line up.
  Listing as_listing(const Run<Formula>& formulas) const {
    Listing listing;
    for (const Formula& formula : formulas) {
      const auto lines = stacked(formula.text, style_, RenderOptions().width);
      listing.code += (lines.empty() ? plain(formula.text, style_) : join(lines, "\n")) + "\n\n";
    }
    return listing;
  }

  void write(const Run<Formula>& formulas) {
    const auto has_matrix = [&](const Formula& formula) {
      return !stacked(formula.text, style_, RenderOptions().width).empty();
    };
    if (any_of(formulas, has_matrix)) return write(as_listing(formulas));
    for (const Formula& formula : formulas) {
      const auto& spans = formula.text.spans();
      if (spans.size() == 1 && std::holds_alternative<Tex>(spans.front().content)) {
        add_line(set(formula.text) + '\n');
        continue;
      }
      add_line("> " + as_block(set(formula.text)) +
               (&formula == &formulas.back().get() ? "" : "\\"));
    }
  }

  void write(const Run<Item>& items) {
    for (const Item& item : items) {
      add_line((item.nested ? "  - " : "- ") + as_block(set(item.text)));
    }
  }

  void write(const Blanks& blanks) {
    const Text rule = verbatim(": " + std::string(24, '_') + " ");
    add_line(as_block(set(joined(blanks.labels, rule) + rule)));
  }

  void write(const Listing& listing) {
    std::string fence = "```";
    while (listing.code.find(fence) != std::string::npos) fence += '`';
    add_line(fence);
    for (const std::string_view line : lines_of(listing)) add_line(printable(line));
    add_line(fence);
  }

  void write(const Table::Row& row) {
    std::string line = "|";
    for (const Cell& cell : row) {
      const std::string text(trim(set(cell.text)));
      line += fmt::format(" {0}{1}{0} |", cell.highlighted && !text.empty() ? "**" : "", text);
    }
    add_line(line);
  }

  void write(const Table& whole) {
    const Table& table = form_for_screen(whole, style_);
    write(table.header());
    add_line("|" + repeated(":--|", table.header().size()));
    for (const Table::Row& row : table.rows()) write(row);
    if (const Text note = table_note(table); !note.empty()) add_line("\n" + as_block(set(note)));
  }

  void write(const Figure& figure) {
    std::string svg =
        svg_element(lay_out(figure.panels, figure.zoom), plain(figure.caption, style_));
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
  /// Where each open division begins, and what its lines hang from.
  std::vector<std::pair<std::size_t, std::string>> nests_;
};

}  // namespace

Markdown render_markdown(const Page& page, std::string_view stem) {
  return MarkdownWriter(page, stem).finish();
}

}  // namespace showwork
