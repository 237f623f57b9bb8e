#include "output/render/html.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "core/base/work.hpp"
#include "output/figure/picture.hpp"
#include "output/render/blocks.hpp"
#include "output/render/html_assets.hpp"
#include "output/render/html_text.hpp"
#include "output/render/plain.hpp"
#include "output/render/svg.hpp"

namespace showwork {
namespace {

class HtmlWriter {
 public:
  explicit HtmlWriter(const Page& page) : style_{.decimals = page.decimals} {
    if (!page.title.empty()) add("h1", verbatim(page.title));
    for_each_block(page.steps, [this](const auto& block) {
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

  void write(const Paragraph& paragraph) { add("p", paragraph.text); }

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
    html_ += follows ? fmt::format("<figure data-follows=\"{}\">\n", traces_) : "<figure>\n";
    html_ += svg_element(lay_out(figure.panels), plain(figure.caption, style_),
                         follows ? Animation::frames : Animation::still);
    if (!figure.caption.empty()) add("figcaption", figure.caption);
    html_ += "</figure>\n";
  }

  NumberStyle style_;
  std::string html_;
  int traces_ = 0;
  /// Whether the last table has frames.
  bool after_trace_ = false;
};

}  // namespace

std::string render_html(const Page& page) {
  const HtmlWriter writer(page);
  return fmt::format(R"(<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{}</title>
<link rel="icon" href="data:,">
<style>{}</style>
</head>
<body>
<main>
{}</main>
{}</body>
</html>
)",
                     page.title.empty() ? "showwork" : escape_markup(page.title), html_style,
                     writer.body(),
                     writer.has_traces() ? fmt::format("<script>{}</script>\n", html_script) : "");
}

}  // namespace showwork
