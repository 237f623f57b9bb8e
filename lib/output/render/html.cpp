#include "core/base/json_writer.hpp"
#include "output/render/assets.hpp"
#include "output/render/blocks.hpp"
#include "output/render/formats.hpp"
#include "output/render/math.hpp"

namespace showwork {
namespace {

std::string html_atoms(const Atoms& atoms);

/// The unseen signs keep the meaning of what is copied or read aloud.
std::string html_group(const Atoms& atoms) {
  const std::string content = html_atoms(atoms);
  if (atoms.size() <= 1) return tagged("span", content);
  return tagged("span", "<span class=unseen>(</span>" + content + "<span class=unseen>)</span>");
}

std::string html_matrix(const Atoms& rows) {
  const auto entry = [](const Atom& one) { return tagged("span", html_atoms(one.inner) + " "); };
  const auto row = [&](const Atom& one) { return tagged("span", join_each(one.inner, entry)); };
  return tagged("span", join_each(rows, row), R"( class="matrix")");
}

std::string html_atom(const Atom& atom) {
  switch (atom.sort) {
    case Atom::Sort::matrix: return html_matrix(atom.inner);
    case Atom::Sort::variable: return tagged("var", atom.text);
    case Atom::Sort::code: return tagged("code", escape_markup(atom.text));
    case Atom::Sort::space: return atom.bracketed ? "&nbsp;" : " ";
    case Atom::Sort::subscript: return tagged("sub", html_atoms(atom.inner));
    case Atom::Sort::superscript: return tagged("sup", html_atoms(atom.inner));
    case Atom::Sort::ratio:
    case Atom::Sort::fraction:
      return fmt::format(R"(<span class="fraction{}">{}<span class=unseen>/</span>{}</span>)",
                         atom.sort == Atom::Sort::ratio ? " ratio" : "", html_group(atom.inner),
                         html_group(atom.bottom));
    case Atom::Sort::root: return tagged("span", "√" + html_group(atom.inner), R"( class="root")");
    default: return escape_markup(atom.text);
  }
}

std::string html_atoms(const Atoms& atoms) { return join_each(atoms, html_atom); }

std::string html_words(const Words& words) {
  if (words.role == Words::Role::line_break) return "<br>\n";
  if (words.role == Words::Role::indent) return replace_all(words.text, " ", "&ensp;");
  const std::string safe = replace_all(escape_markup(words.text), "  ", "&nbsp; ");
  return words.role == Words::Role::code ? tagged("code", safe) : safe;
}

/// What assets/picking.js needs to turn a click into a point or a name.
std::string panels_attribute(const Picture& picture) {
  std::vector<std::string> panels;
  for (const auto& [origin, unit, middle, square, places] : picture.panels) {
    const auto named = mapped(places, [](const Drawing::NamedPlace& place) {
      return fmt::format("[{},{},{}]", json_string(place.name), place.at.x, place.at.y);
    });
    panels.push_back(fmt::format(
        R"({{"origin":[{},{}],"unit":{},"middle":[{},{}],"square":{},"places":[{}]}})", origin.x,
        picture.height - origin.y, unit, middle.x, middle.y, square, join(named, ",")));
  }
  return fmt::format(R"( data-panels="[{}]")", escape_markup(join(panels, ",")));
}

class HtmlWriter {
 public:
  HtmlWriter(const Page& page, bool is_clickable)
      : style_{.decimals = page.decimals}, is_clickable_(is_clickable) {
    if (page.stationery) {
      write_head(page.title, *page.stationery);
    } else if (!page.title.empty()) {
      add("h1", verbatim(page.title));
    }
    for_each_block(page.steps, [this]<class Block>(const Block& block) {
      if (!std::is_same_v<Block, Paragraph> && !run_in_.empty()) write(Paragraph{});
      write(block);
      check_output_size(html_.size());
    });
  }

  const std::string& body() const { return html_; }
  bool has_traces() const { return traces_ > 0; }

 private:
  std::string set(const Text& text) const { return html_text(text, style_); }

  void add(std::string_view tag, const Text& text, std::string_view attributes = "") {
    html_ += tagged(tag, set(text), attributes) + '\n';
  }

  void write(const Heading& heading) {
    add(fmt::format("h{}", std::min(heading.level + 1, 6)), heading.text);
  }

  void write_head(const std::string& title, const Stationery& stationery) {
    html_ += "<header>\n";
    if (stationery.logo) {
      html_ += fmt::format("<img src=\"{}\" alt=\"\">\n", data_url(*stationery.logo->bitmap));
    }
    html_ += "<div>\n";
    add("span", verbatim(stationery.course));
    add("span", verbatim(stationery.term));
    add("h1", verbatim(title));
    add("span", verbatim(stationery.date));
    html_ += "</div>\n</header>\n";
  }

  void write(const Paragraph& paragraph) {
    html_ += tagged("p", std::exchange(run_in_, {}) + set(paragraph.text)) + '\n';
  }

  void write(const Division& division) {
    using enum Division::Sort;
    const std::string label = set(division.label);
    const std::string lead = division.lead.empty() ? "" : set(division.lead) + " ";
    if (division.sort == quotation) return open("<blockquote>", "</blockquote>");
    if (division.sort == item) {
      constexpr std::string_view end_of_list = "</li></ul>\n";
      const bool continues = html_.ends_with(end_of_list);
      if (continues) html_.resize(html_.size() - std::string_view("</ul>\n").size());
      const std::string_view entry = label.empty() ? "<li>" : R"(<li class="labelled">)";
      open(fmt::format("{}{}", continues ? "" : "<ul>", entry), "</li></ul>");
      if (!label.empty()) run_in_ = fmt::format(R"(<span class="label">{}</span> )", label);
    } else if (division.sort == solution) {
      open(R"(<section class="solution">)", "</section>");
      run_in_ = fmt::format("<strong>{}</strong> ", label);
    } else {
      open(fmt::format(R"(<section class="{}" data-id="{}">)",
                       division.sort == problem ? "problem" : "part", escape_markup(division.id)),
           "</section>");
      run_in_ = fmt::format(R"(<span class="label" role="heading" aria-level="{}">{}</span> {})",
                            end_tags_.size() + 1, label, lead);
    }
  }

  void open(std::string_view start_tag, std::string_view end_tag) {
    html_.append(start_tag) += '\n';
    end_tags_.push_back(end_tag);
  }

  void write(const DivisionEnd& /*end*/) {
    html_.append(end_tags_.back()) += '\n';
    end_tags_.pop_back();
  }

  void write(const TableToFill& table) {
    const Table cells = as_table(table);
    html_ += "<div class=\"table\"><table class=\"to-fill\">\n";
    write_row("th", cells.header());
    for (const Table::Row& row : cells.rows()) write_row("td", row);
    html_ += "</table></div>\n";
  }

  void write(const Image& image) {
    const std::string alt = escape_markup(plain(image.caption, style_));
    const std::string width = fmt::format(R"( style="width: {}%; max-height: none")", image.width);
    html_ += fmt::format("<figure>\n<img src=\"{}\" alt=\"{}\"{}>\n", data_url(*image.bitmap), alt,
                         image.width == 0 ? "" : width);
    add("figcaption", image.caption);
    html_ += "</figure>\n";
  }

  void write(const Notice& notice) {
    html_ += "<p class=\"notice\"><strong>Warning:</strong> " + set(notice.text) + "</p>\n";
  }

  void write(const Room& room) {
    html_ += fmt::format("<div class=\"room\" style=\"--lines: {}\"></div>\n", room.lines);
  }

  void write(const Blanks& blanks) {
    html_ += "<div class=\"blanks\">\n";
    for (const Text& one : blanks.labels) html_ += "<div><span>" + set(one) + ":</span></div>\n";
    html_ += "</div>\n";
  }

  void write(const StepRun<Formula>& formulas) {
    html_ += "<div class=\"formulas\">\n";
    for (const Formula& formula : formulas) add("p", formula.text);
    html_ += "</div>\n";
  }

  void write(const StepRun<Item>& items) {
    // An item is left open, as the next may belong within it.
    bool nested = false;
    html_ += are_lettered(items) ? "<ul class=\"lettered\">\n" : "<ul>\n";
    for (const Item& item : items) {
      if (item.nested != nested) html_ += item.nested ? "<ul>\n" : "</ul>\n";
      nested = item.nested;
      html_ += "<li>" + set(item.text) + '\n';
    }
    html_ += nested ? "</ul>\n</ul>\n" : "</ul>\n";
  }

  void write(const Listing& listing) {
    html_ += "<pre>\n";
    for (const std::string_view line : lines_of(listing)) html_ += escape_markup(line) + '\n';
    html_ += "</pre>\n";
  }

  void write_row(std::string_view tag, const Table::Row& row, std::string_view attributes = "") {
    html_ += fmt::format("<tr{}>\n", attributes);
    for (const Cell& cell : row) add(tag, cell.text, cell.highlighted ? R"( class="marked")" : "");
    html_ += "</tr>\n";
  }

  void write(const Table& whole) {
    const Table& table = form_for_screen(whole, style_);
    const std::vector<std::size_t>& starts = table.frame_starts();
    after_trace_ = !starts.empty();
    html_ += R"(<div class="table")";
    if (after_trace_) {
      html_ += fmt::format(R"( data-trace="{}" data-frames="{}")", ++traces_, starts.size());
    }
    html_ += "><table>\n<thead>";
    write_row("th", table.header());
    html_ += "</thead>\n<tbody>\n";
    for (std::size_t i = 0; i < table.rows().size(); ++i) {
      const auto frame = std::ranges::upper_bound(starts, i) - starts.begin();
      write_row("td", table.rows()[i],
                after_trace_ ? fmt::format(R"( data-frame="{}")", frame) : "");
      check_output_size(html_.size());
    }
    html_ += "</tbody></table></div>\n";
    if (const Text note = table_note(table); !note.empty()) add("p", note, R"( class="note")");
  }

  void write(const Figure& figure) {
    const bool follows = figure.follows_table && after_trace_;
    const Picture picture = follows ? lay_out(figure.panels, figure.zoom) : still_of(figure);
    html_ += follows ? fmt::format("<figure data-follows=\"{}\">\n", traces_)
                     : fmt::format("<figure{}>\n", is_clickable_ ? panels_attribute(picture) : "");
    html_ += svg_element(picture, plain(figure.caption, style_));
    if (!figure.caption.empty()) add("figcaption", figure.caption);
    html_ += "</figure>\n";
  }

  NumberStyle style_;
  bool is_clickable_;
  std::string html_;
  /// The label of a division, which waits for its first paragraph.
  std::string run_in_;
  std::vector<std::string_view> end_tags_;
  int traces_ = 0;
  /// Whether the last table has frames.
  bool after_trace_ = false;
};

std::string css_string(std::string_view text) {
  const auto spell_byte = [](char c) {
    const bool is_plain = is_letter(c) || is_digit(c) || c == ' ' || !is_ascii_byte(c);
    return is_plain ? std::string(1, c) : fmt::format("\\{:x} ", static_cast<int>(c));
  };
  return '"' + join_each(printable(text), spell_byte) + '"';
}

/// The running head in print, and then the author's own rules.
std::string style_of_paper(const Page& page) {
  if (!page.stationery) return "";
  const Stationery& paper = *page.stationery;
  return fmt::format(
      "{}@page {{ size: {}; @top-left {{ content: {}; }} @top-right {{ content: {}; }} }}\n{}",
      assets::paper_css, paper.size == Stationery::Size::a4 ? "A4" : "letter",
      css_string(page.title),
      css_string((paper.asks_name ? "Name: ______________________  " : "") + paper.owner),
      replace_all(paper.stylesheet, "</", "<\\/"));
}

}  // namespace

std::string html_text(const Text& text, const NumberStyle& style) {
  const WordSetter set = [&](const Text& words) { return html_text(words, style); };
  const Overloaded convert{[](const Words& words) { return html_words(words); },
                           [](const Atoms& atoms) { return html_atoms(atoms); },
                           [&](const Tex& tex) { return tex_as_mathml(tex, set); }};
  const auto set_passage = [&](const Passage& passage) { return std::visit(convert, passage); };
  return total_of(emphasis_runs(text), [&](std::span<const Span> run) {
    std::string piece = total_of(passages_of(run, style), set_passage);
    if (run.front().italic) piece = tagged("em", piece);
    return run.front().bold ? tagged("strong", piece) : piece;
  });
}

std::string html_content(const Page& page) { return HtmlWriter(page, true).body(); }

std::string render_html(const Page& page, std::string_view form) {
  using namespace assets;
  const HtmlWriter writer(page, !form.empty());
  std::string script;
  if (writer.has_traces()) {
    script = fmt::format("<script>{}addSteppers(document.body);</script>\n", stepper_js);
  }
  if (!form.empty()) {
    script +=
        fmt::format("<script>{}{}{}{}{}{}{}makeForm({});</script>\n", dom_js, values_js, picking_js,
                    controls_js, tables_js, fields_js, form_js, replace_all(form, "<", "\\u003c"));
  }
  return fmt::format(fmt::runtime(assets::page_html_in),
                     page.title.empty() ? "showwork" : escape_markup(page.title), page_css,
                     form.empty() ? "" : form_css, style_of_paper(page), writer.body(), script);
}

}  // namespace showwork
