#include "output/render/html.hpp"

#include "core/base/json_writer.hpp"
#include "core/base/strings.hpp"
#include "core/base/unicode.hpp"
#include "core/base/work.hpp"
#include "output/figure/picture.hpp"
#include "output/render/assets.hpp"
#include "output/render/blocks.hpp"
#include "output/render/html_text.hpp"
#include "output/render/plain.hpp"
#include "output/render/svg.hpp"

namespace showwork {
namespace {

/// What assets/picking.js needs to turn a click into a point or a name.
std::string panels_attribute(const Picture& picture) {
  std::vector<std::string> panels;
  for (const auto& [origin, unit, middle, square, places] : picture.panels) {
    std::vector<std::string> named;
    named.reserve(places.size());
    for (const auto& [name, at] : places) {
      named.push_back(fmt::format("[{},{},{}]", json_string(name), at.x, at.y));
    }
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
  void add(std::string_view tag, const Text& text, std::string_view attributes = "") {
    html_ += fmt::format("<{0}{1}>{2}</{0}>\n", tag, attributes, html_text(text, style_));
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
    html_ +=
        fmt::format("<p>{}{}</p>\n", std::exchange(run_in_, {}), html_text(paragraph.text, style_));
  }

  void write(const Division& division) {
    using enum Division::Sort;
    const std::string label = html_text(division.label, style_);
    const std::string lead = division.lead.empty() ? "" : html_text(division.lead, style_) + " ";
    if (division.sort == quotation) return open("<blockquote>", "</blockquote>");
    if (division.sort == item) {
      constexpr std::string_view end_of_list = "</li></ul>\n";
      const bool continues = html_.ends_with(end_of_list);
      if (continues) html_.resize(html_.size() - std::string_view("</ul>\n").size());
      open(fmt::format("{}<li{}>", continues ? "" : "<ul>",
                       label.empty() ? "" : R"( class="labelled")"),
           "</li></ul>");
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
    html_ += "<div class=\"table\"><table class=\"to-fill\">\n<tr>\n";
    write_cells("th", cells.header());
    for (const Table::Row& row : cells.rows()) {
      html_ += "<tr>\n";
      write_cells("td", row);
    }
    html_ += "</table></div>\n";
  }

  void write(const Image& image) {
    html_ += fmt::format(
        "<figure>\n<img src=\"{}\" alt=\"{}\"{}>\n", data_url(*image.bitmap),
        escape_markup(plain(image.caption, style_)),
        image.width == 0 ? ""
                         : fmt::format(R"( style="width: {}%; max-height: none")", image.width));
    add("figcaption", image.caption);
    html_ += "</figure>\n";
  }

  void write(const Notice& notice) {
    html_ += fmt::format("<p class=\"notice\"><strong>Warning:</strong> {}</p>\n",
                         html_text(notice.text, style_));
  }

  void write(const Room& room) {
    html_ += fmt::format("<div class=\"room\" style=\"--lines: {}\"></div>\n", room.lines);
  }

  void write(const Blanks& blanks) {
    html_ += "<div class=\"blanks\">\n";
    for (const Text& label : blanks.labels) {
      html_ += fmt::format("<div><span>{}:</span></div>\n", html_text(label, style_));
    }
    html_ += "</div>\n";
  }

  void write(const Run<Formula>& formulas) {
    html_ += "<div class=\"formulas\">\n";
    for (const Formula& formula : formulas) add("p", formula.text);
    html_ += "</div>\n";
  }

  void write(const Run<Item>& items) {
    // An item is left open, as the next may belong within it.
    bool nested = false;
    html_ += are_lettered(items) ? "<ul class=\"lettered\">\n" : "<ul>\n";
    for (const Item& item : items) {
      if (item.nested != nested) html_ += item.nested ? "<ul>\n" : "</ul>\n";
      nested = item.nested;
      html_ += "<li>" + html_text(item.text, style_) + '\n';
    }
    html_ += nested ? "</ul>\n</ul>\n" : "</ul>\n";
  }

  void write(const Listing& listing) {
    html_ += "<pre>\n";
    for (const std::string_view line : lines_of(listing)) html_ += escape_markup(line) + '\n';
    html_ += "</pre>\n";
  }

  void write_cells(std::string_view tag, const Table::Row& row) {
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
    html_ += "><table>\n<thead><tr>\n";
    write_cells("th", table.header());
    html_ += "</thead>\n<tbody>\n";
    for (std::size_t i = 0; i < table.rows().size(); ++i) {
      const auto frame = std::ranges::upper_bound(starts, i) - starts.begin();
      html_ += after_trace_ ? fmt::format("<tr data-frame=\"{}\">\n", frame) : "<tr>\n";
      write_cells("td", table.rows()[i]);
      check_output_size(html_.size());
    }
    html_ += "</tbody></table></div>\n";
    if (const Text note = table_note(table); !note.empty()) add("p", note, R"( class="note")");
  }

  void write(const Figure& figure) {
    const bool follows = figure.follows_table && after_trace_;
    const Picture picture = lay_out(figure.panels, figure.zoom);
    html_ += follows ? fmt::format("<figure data-follows=\"{}\">\n", traces_)
                     : fmt::format("<figure{}>\n", is_clickable_ ? panels_attribute(picture) : "");
    html_ += svg_element(picture, plain(figure.caption, style_),
                         follows ? Animation::frames : Animation::still);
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
  std::string safe = "\"";
  for (const char c : printable(text)) {
    const bool is_plain = is_letter(c) || is_digit(c) || c == ' ' || !is_ascii_byte(c);
    safe += is_plain ? std::string(1, c) : fmt::format("\\{:x} ", static_cast<int>(c));
  }
  return safe + '"';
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
  return fmt::format(R"(<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{}</title>
<link rel="icon" href="data:,">
<style>{}{}{}</style>
</head>
<body>
<main>
{}</main>
{}</body>
</html>
)",
                     page.title.empty() ? "showwork" : escape_markup(page.title), page_css,
                     form.empty() ? "" : form_css, style_of_paper(page), writer.body(), script);
}

}  // namespace showwork
