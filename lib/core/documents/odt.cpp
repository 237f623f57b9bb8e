#include "core/documents/formats.hpp"

namespace showwork::documents {
namespace {

/// "super 58%", "-33% 58%" or "0% 100%".
int rise_of(std::string_view position) {
  if (position.starts_with("sub") || position.starts_with('-')) return -1;
  return position.starts_with("0%") ? 0 : 1;
}

std::string label_of(const Element& level, std::size_t number) {
  const std::string_view style = level.attribute("num-format");
  if (style.empty()) return "• ";
  return fmt::format("{}{}{} ", level.attribute("num-prefix"), list_number(number, style),
                     level.attribute("num-suffix"));
}

class OpenDocumentReader {
 public:
  explicit OpenDocumentReader(Package& package) : package_(package) {
    for (const Element* root : {&shared_styles_, &content_}) {
      for (const std::string_view sort : {"style", "list-style"}) {
        root->for_each(sort, [&](const Element& one) { styles_[one.attribute("name")] = &one; });
      }
    }
  }

  Transcript read() && {
    const Element& text = content_["body"]["text"];
    if (!text.exists()) {
      throw Error("the office document is not a text document; save it as .odt or plain text");
    }
    walk(text, {});
    return std::move(out_).finish();
  }

 private:
  /// What an element inherits.
  struct Context {
    Look look;
    bool in_paragraph = false;
    const Element* list_style = nullptr;
    std::size_t list_depth = 0;
  };

  const Element* style_named(std::string_view name) const {
    const auto found = styles_.find(name);
    return name.empty() || found == styles_.end() ? nullptr : found->second;
  }

  void apply_style(Look& look, std::string_view name, int parents_left = 20) const {
    const Element* style = style_named(name);
    if (style == nullptr || parents_left == 0) return;
    apply_style(look, style->attribute("parent-style-name"), parents_left - 1);
    for (const auto& [property, value] : (*style)["text-properties"].attributes) {
      if (property == "text-line-through-style") look.struck = value != "none";
      if (property == "text-position") look.rise = rise_of(value);
      if (property == "display") look.hidden = value == "none";
    }
  }

  void walk(const Element& element, Context context) {
    if (element.is_any("p h span")) apply_style(context.look, element.attribute("style-name"));
    if (context.look.hidden || element.is_any("tracked-changes forms")) return;
    if (!element.exists() && !context.in_paragraph) return;
    const Marks marks = context.look.marks();
    if (!element.exists()) return out_.write(replace_all(element.text, "\n", " "), marks);
    if (element.name == "s") return out_.write(std::string(element.count("c", 1), ' '), marks);
    if (element.name == "tab") return out_.write("\t");
    if (element.name == "line-break") return out_.break_line();
    if (element.name == "list") return walk_list(element, context);
    if (element.is_any("note annotation")) return out_.leave_out("a footnote or a comment");
    if (element.name == "frame" || !element.attribute("anchor-type").empty()) {
      return write_drawing(element, marks);
    }
    walk_within(element, context);
  }

  void walk_within(const Element& element, Context context) {
    context.in_paragraph = context.in_paragraph || element.is_any("p h");
    if (element.name == "table") out_.open_table();
    for (const Element& child : element.children) walk(child, context);
    if (element.is_any("table-cell covered-table-cell")) {
      const std::size_t repeats = element.count("number-columns-repeated", 1);
      if (repeats > 1 && !trim(element.all_text()).empty()) out_.leave_out("a repeated table cell");
      out_.end_cell(repeats);
    }
    if (element.is_any("p h")) out_.break_line();
    if (element.name == "table-row") out_.end_row();
    if (element.name == "table") out_.close_table();
  }

  /// A formula is a document of its own within the package.
  void write_drawing(const Element& drawing, const Marks& marks) {
    const std::string_view folder = strip(drawing["object"].attribute("href"), "./");
    const Element formula =
        folder.empty() ? Element() : package_.xml(fmt::format("{}/content.xml", folder));
    if (formula.name != "math") return out_.leave_out("a picture or a text box");
    write_mathml(out_, formula, marks);
  }

  void walk_list(const Element& list, Context context) {
    if (const auto* style = style_named(list.attribute("style-name"))) context.list_style = style;
    ++context.list_depth;
    const auto is_level = [&](const auto& one) {
      return one.count("level", 0) == context.list_depth;
    };
    const Element& level = or_absent(first_where(or_absent(context.list_style).children, is_level));
    const bool continues =
        list.attribute("continue-numbering") == "true" || !list.attribute("continue-list").empty();
    std::size_t& next = next_numbers_[&level];
    if (!continues || next == 0) next = level.count("start-value", 1);
    for (const Element& item : list.children) {
      if (item.name == "list-item" && (item["p"].exists() || item["h"].exists())) {
        next = item.count("start-value", next);
        out_.write(label_of(level, next++));
      }
      walk(item, context);
    }
  }

  Package& package_;
  Element content_ = package_.xml("content.xml");
  Element shared_styles_ = package_.xml("styles.xml");
  std::map<std::string_view, const Element*> styles_;
  /// By the style of a list's level.
  std::map<const Element*, std::size_t> next_numbers_;
  Transcriber out_;
};

}  // namespace

Transcript transcribe_odt(Package& package) { return OpenDocumentReader(package).read(); }

}  // namespace showwork::documents
