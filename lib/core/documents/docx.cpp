#include <charconv>

#include "core/documents/formats.hpp"

namespace showwork::documents {
namespace {

using ElementsById = std::map<std::string_view, const Element*>;

ElementsById index_by(const Element& root, std::string_view name, std::string_view key) {
  ElementsById index;
  root.for_each(name, [&](const Element& one) { index.emplace(one.attribute(key), &one); });
  return index;
}

const Element& look_up(const ElementsById& index, const Element& reference) {
  const auto found = index.find(reference.attribute("val"));
  return or_absent(found == index.end() ? nullptr : found->second);
}

bool is_on(const Element& toggle) { return !is_word_in(toggle.attribute("val"), "0 false off"); }

void apply_run_properties(Look& look, const Element& properties) {
  std::optional<bool> struck;
  for (const Element& property : properties.children) {
    const std::string_view value = property.attribute("val");
    if (property.is_any("strike dstrike")) struck = struck.value_or(false) || is_on(property);
    if (property.name == "vanish") look.hidden = is_on(property);
    if (property.name == "vertAlign" && value != "baseline") {
      look.rise = value == "superscript" ? 1 : -1;
    }
    if (property.name == "position") {
      std::from_chars(value.data(), value.data() + value.size(), look.rise);
    }
  }
  look.struck = struck.value_or(look.struck);
}

/// Counts the items of a document's lists.
class WordLists {
 public:
  explicit WordLists(const Element& numbering)
      : lists_(index_by(numbering, "num", "numId")),
        kinds_(index_by(numbering, "abstractNum", "abstractNumId")) {}

  /// What stands before the next item of the list that a `numPr` names.
  std::string next_label(const Element& membership) {
    const Element& list = look_up(lists_, membership["numId"]);
    const Element& kind = look_up(kinds_, list["abstractNumId"]);
    if (!kind.exists()) return "";
    const std::size_t depth = std::min(membership["ilvl"].count("val", 0), deepest);
    Counts& counts = counts_[&kind];
    const Element& restart = list["lvlOverride"]["startOverride"];
    if (begun_.insert(&list).second && restart.exists()) {
      counts[depth] = restart.count("val", 1);
    } else {
      counts[depth] = counts[depth] ? *counts[depth] + 1 : start_of(kind, depth);
    }
    std::fill(counts.begin() + static_cast<int>(depth) + 1, counts.end(), std::nullopt);

    if (style_of(kind, depth) == "bullet") return "• ";
    std::string label(level_of(kind, depth)["lvlText"].attribute("val").substr(0, 100));
    for (std::size_t i = 0; i <= depth; ++i) {
      label = replace_all(label, '%' + std::to_string(i + 1),
                          list_number(counts[i].value_or(start_of(kind, i)), style_of(kind, i)));
    }
    return label.empty() ? label : label + ' ';
  }

 private:
  static constexpr std::size_t deepest = 8;
  using Counts = std::array<std::optional<std::size_t>, deepest + 1>;

  static const Element& level_of(const Element& kind, std::size_t depth) {
    return or_absent(first_where(kind.children, [&](const Element& level) {
      return level.name == "lvl" && level.count("ilvl", 0) == depth;
    }));
  }

  static std::size_t start_of(const Element& kind, std::size_t depth) {
    return level_of(kind, depth)["start"].count("val", 1);
  }

  static std::string_view style_of(const Element& kind, std::size_t depth) {
    const std::string_view format = level_of(kind, depth)["numFmt"].attribute("val");
    if (format.ends_with("Letter")) return format.starts_with("lower") ? "a" : "A";
    if (format.ends_with("Roman")) return format.starts_with("lower") ? "i" : "I";
    return format;
  }

  ElementsById lists_;
  ElementsById kinds_;
  std::map<const Element*, Counts> counts_;
  std::set<const Element*> begun_;
};

class WordReader {
 public:
  WordReader(const Element& styles, const Element& numbering)
      : styles_(index_by(styles, "style", "styleId")), lists_(numbering) {}

  Transcript read(const Element& body) && {
    walk(body, {});
    return std::move(out_).finish();
  }

 private:
  /// The named style and those that it is based on, the most general first.
  std::vector<const Element*> lineage_of(const Element& reference) const {
    constexpr std::size_t longest = 20;
    std::vector<const Element*> lineage;
    for (const Element* style = &look_up(styles_, reference);
         style->exists() && lineage.size() < longest;
         style = &look_up(styles_, (*style)["basedOn"])) {
      lineage.insert(lineage.begin(), style);
    }
    return lineage;
  }

  void begin_paragraph(const Element& properties, Look& look) {
    const Element* membership = &properties["numPr"];
    for (const Element* style : lineage_of(properties["pStyle"])) {
      apply_run_properties(look, (*style)["rPr"]);
      const Element& inherited = (*style)["pPr"]["numPr"];
      if (!properties["numPr"].exists() && inherited.exists()) membership = &inherited;
    }
    out_.write(lists_.next_label(*membership));
  }

  void walk(const Element& element, Look look) {
    // A tracked deletion is no longer part of the text.
    if (look.hidden || element.name.ends_with("Pr") || element.is_any("del moveFrom") ||
        element["trPr"]["del"].exists()) {
      return;
    }
    if (element.name == "t") return out_.write(element.all_text(), look.marks());
    if (element.name == "tab") return out_.write("\t");
    if (element.name == "noBreakHyphen") return out_.write("-", look.marks());
    if (element.name == "sym") {
      return out_.write_symbol(hexadecimal(element.attribute("char")) & 0xFFU, look.marks());
    }
    if (element.is_any("br cr")) return out_.break_line();
    if (element.name == "oMath") return write_word_math(out_, element, look.marks());
    if (element.is_any("drawing pict object contentPart altChunk")) {
      return out_.leave_out("a picture or a text box");
    }
    if (element.is_any("footnoteReference endnoteReference commentReference")) {
      return out_.leave_out("a footnote or a comment");
    }
    walk_within(element, look);
  }

  void walk_within(const Element& element, Look look) {
    if (element.name == "p") begin_paragraph(element["pPr"], look);
    if (element.name == "r") {
      for (const Element* style : lineage_of(element["rPr"]["rStyle"])) {
        apply_run_properties(look, (*style)["rPr"]);
      }
      apply_run_properties(look, element["rPr"]);
    }
    if (element.name == "tbl") out_.open_table();
    const std::size_t skipped_cells = element["trPr"]["gridBefore"].count("val", 0);
    if (skipped_cells > 0) out_.end_cell(skipped_cells);
    for (const Element& child : element.children) walk(child, look);
    if (element.name == "p" && !element["pPr"]["rPr"]["del"].exists()) out_.break_line();
    if (element.name == "tc") out_.end_cell(element["tcPr"]["gridSpan"].count("val", 1));
    if (element.name == "tr") out_.end_row();
    if (element.name == "tbl") out_.close_table();
  }

  ElementsById styles_;
  WordLists lists_;
  Transcriber out_;
};

}  // namespace

Transcript transcribe_docx(Package& package) {
  const Element document = package.xml("word/document.xml");
  if (!document["body"].exists()) throw Error("the office document is damaged; save it again");
  const Element styles = package.xml("word/styles.xml");
  const Element numbering = package.xml("word/numbering.xml");
  return WordReader(styles, numbering).read(document["body"]);
}

}  // namespace showwork::documents
