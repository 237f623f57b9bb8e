#include "core/documents/formats.hpp"

namespace showwork {
namespace documents {
namespace {

constexpr std::string_view html_blocks =
    "p div li ul ol dl dt dd pre blockquote h1 h2 h3 h4 h5 h6 hr section article caption figure";

/// What the reading of a page depends on, of an element's CSS.
struct Styling {
  Look look;
  bool preformatted = false;

  static Styling of(std::string_view css) {
    std::string text = without(fold_case(css), is_space);
    const auto has = [&](std::string_view words) { return text.find(words) != nowhere; };
    Look look{.struck = has("line-through"), .hidden = has("display:none")};
    if (has("vertical-align:super")) look.rise = 1;
    if (has("vertical-align:sub")) look.rise = -1;
    return {look, has("white-space:pre")};
  }

  void add(const Styling& other) {
    look = {look.struck || other.look.struck, look.hidden || other.look.hidden,
            other.look.rise != 0 ? other.look.rise : look.rise};
    preformatted = preformatted || other.preformatted;
  }
};

class PageReader {
 public:
  Transcript read(const Element& page) && {
    title_ = trim(page["head"]["title"].all_text());
    page.for_each("style", [&](const Element& sheet) { take_classes(sheet.all_text()); });
    walk(page["body"], {});
    return std::move(out_).finish();
  }

 private:
  /// What an element inherits.
  struct Context {
    Marks marks;
    bool preformatted = false;
  };

  /// Google Docs and Word set powers and strike-outs with a class for each.
  void take_classes(std::string_view sheet) {
    for (const std::string_view rule : split(sheet, '}')) {
      const std::size_t open = rule.find('{');
      if (open == nowhere || rule.find('@') < open) continue;
      const Styling styling = Styling::of(rule.substr(open));
      for (const std::string_view selector : split(rule.substr(0, open), ',')) {
        const std::size_t dot = selector.find('.');
        if (dot != nowhere) classes_[std::string(trim(selector.substr(dot + 1)))].add(styling);
      }
    }
  }

  Styling styling_of(const Element& element) const {
    Styling styling{.look = {.struck = element.is_any("s del strike")},
                    .preformatted = element.is_any("pre textarea")};
    if (element.is_any("sup sub")) styling.look.rise = element.name == "sup" ? 1 : -1;
    for (const std::string_view name : split_words(element.attribute("class"))) {
      if (const Styling* of_class = lookup(classes_, name)) styling.add(*of_class);
    }
    styling.add(Styling::of(element.attribute("style")));
    return styling;
  }

  void write_text(std::string_view text, const Context& context) {
    if (context.preformatted) return out_.write(text, context.marks);
    std::string collapsed;
    for (const char c : text) {
      const bool after_space = collapsed.empty() ? out_.ends_in_space() : collapsed.back() == ' ';
      if (!is_space(c) || !after_space) collapsed += is_space(c) ? ' ' : c;
    }
    out_.write(collapsed, context.marks);
  }

  void walk(const Element& element, Context context) {
    if (!element.exists() && element.children.empty()) return write_text(element.text, context);
    Styling styling = styling_of(element);
    // Canvas repeats its title as a heading.
    if (styling.look.hidden || element.is_any("script style title") ||
        (element.name == "h1" && trim(element.all_text()) == title_)) {
      return;
    }
    if (context.marks.find('~') != nowhere) styling.look.struck = false;
    context.marks += styling.look.marks();
    context.preformatted = context.preformatted || styling.preformatted;

    if (element.name == "br") return out_.break_line();
    if (element.name == "math") return write_mathml(out_, element, context.marks);
    if (element.is_any("img svg canvas")) {
      // Canvas's equation editor keeps the LaTeX there.
      const std::string_view latex = element.attribute("data-equation-content");
      return latex.empty() ? out_.leave_out("a picture") : write_latex(out_, latex, context.marks);
    }
    if (element.is_any("video audio iframe object embed input select")) {
      return out_.leave_out("an embedded object");
    }
    const std::string_view target = element.name == "a" ? element.attribute("href") : "";
    if (!target.empty() && !target.starts_with('#') && !target.starts_with("mailto:")) {
      out_.leave_out("a link");
    }
    walk_within(element, context);
  }

  void walk_within(const Element& element, const Context& context) {
    const bool block = element.is_any(html_blocks);
    // An item's first paragraph stays on the line of its number.
    if (block && !after_number_) out_.end_line();
    if (element.name == "table") out_.open_table();
    std::size_t number = element.count("start", 1);
    for (const Element& child : element.children) {
      if (child.name == "caption") continue;
      if (child.name == "li") {
        number = child.count("value", number);
        begin_item(element, number++);
      }
      walk(child, context);
      after_number_ = after_number_ && !child.exists() && trim(child.text).empty();
    }
    if (element.is_any("td th")) out_.end_cell(element.count("colspan", 1));
    if (element.count("rowspan", 1) > 1) out_.leave_out("a table cell that spans several rows");
    if (element.name == "tr") out_.end_row();
    if (element.name == "table") {
      out_.close_table();
      walk(element["caption"], context);
    }
    if (block) out_.end_line();
  }

  void begin_item(const Element& list, std::size_t number) {
    out_.end_line();
    out_.write(list.name == "ol" ? list_number(number, list.attribute("type")) + ". " : "• ");
    after_number_ = true;
  }

  Transcriber out_;
  std::string title_;
  std::map<std::string, Styling, std::less<>> classes_;
  bool after_number_ = false;
};

}  // namespace
}  // namespace documents

Transcript transcribe_html(std::string_view page) {
  return documents::PageReader().read(documents::parse_html(page));
}

}  // namespace showwork
