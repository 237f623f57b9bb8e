#include "output/render/tex_output.hpp"

#include "core/base/strings.hpp"
#include "core/base/unicode.hpp"
#include "output/render/latex_characters.hpp"
#include "output/render/scripts.hpp"
#include "output/render/svg.hpp"

namespace showwork {
namespace {

using TexSort = TexNode::Sort;

template <class Set>
std::string set_parts(const TexNode& node, Set set, std::string_view separator = "") {
  std::vector<std::string> parts;
  parts.reserve(node.parts.size());
  for (const TexNode& part : node.parts) parts.push_back(set(part));
  return join(parts, separator);
}

/// Unicode has its own double-struck and script capitals, with some in an older block.
std::string in_alphabet(const std::string& letter, std::string_view font) {
  const bool is_capital = letter.size() == 1 && letter[0] >= 'A' && letter[0] <= 'Z';
  const bool struck = font == "mathbb";
  if (!is_capital || (!struck && font != "mathcal")) return letter;
  const std::size_t older = std::string_view(struck ? "CHNPQRZ" : "BEFHILMR").find(letter[0]);
  const char32_t first = struck ? U'𝔸' : U'𝒜';
  std::string shown;
  append_character(shown, older == std::string_view::npos
                              ? first + (letter[0] - 'A')
                              : (struck ? U"ℂℍℕℙℚℝℤ" : U"ℬℰℱℋℐℒℳℛ")[older]);
  return shown;
}

class MathmlWriter {
 public:
  explicit MathmlWriter(const WordSetter& set_words, std::string_view font = "")
      : set_words_(set_words), font_(font) {}

  std::string operator()(const TexNode& node) const {
    const std::string shown = escape_markup(node.shown);
    switch (node.sort) {
      case TexSort::variable: {
        const bool upright = !font_.empty() && font_ != "mathit" && font_ != "boldsymbol";
        return tag("mi", in_alphabet(shown, font_), upright ? R"( mathvariant="normal")" : "");
      }
      case TexSort::number: return tag("mn", shown);
      case TexSort::sign: return tag("mo", shown, attributes_of_sign(node));
      case TexSort::big_sign: return tag("mo", shown);
      case TexSort::function: return tag("mo", shown, R"( lspace="0.1em" rspace="0.15em")");
      case TexSort::space: return tag("mspace", "", fmt::format(R"( width="{}em")", shown));
      case TexSort::words: return tag("mtext", tag("span", set_words_(node.words)));
      case TexSort::scripts: return scripts(node);
      case TexSort::fraction:
        if (node.shown == "dfrac") return tag("mfrac", inside(node), R"( displaystyle="true")");
        if (node.shown != "binom") return tag("mfrac", inside(node));
        return tag("mrow", "<mo>(</mo>" + tag("mfrac", inside(node), R"( linethickness="0")") +
                               "<mo>)</mo>");
      case TexSort::root: return tag(node.parts.size() == 1 ? "msqrt" : "mroot", inside(node));
      case TexSort::accent:
        if (node.latex == "\\vec") {
          return over(node, tag("mo", shown, R"( class="arrow" stretchy="false")"));
        }
        return over(node, tag("mo", shown));
      case TexSort::accent_below: return tag("munder", inside(node) + tag("mo", shown));
      case TexSort::font:
        return tag("mrow", set_parts(node, MathmlWriter(set_words_, node.shown)),
                   fmt::format(R"( class="{}")", shown));
      case TexSort::fenced:
        return tag("mrow", tag("mo", escape_markup(node.parts[0].shown)) + (*this)(node.parts[1]) +
                               tag("mo", escape_markup(node.parts[2].shown)));
      case TexSort::table: return table(node);
      default: return tag("mrow", inside(node));
    }
  }

 private:
  static std::string tag(std::string_view name, std::string_view content,
                         std::string_view attributes = "") {
    return fmt::format("<{0}{1}>{2}</{0}>", name, attributes, content);
  }

  /// As in TeX, a bracket does not grow by itself, and a bar or a slash has no space around it.
  static std::string_view attributes_of_sign(const TexNode& sign) {
    const bool is_tight = sign.shown == "|" || sign.shown == "‖" || sign.shown == "/";
    return is_tight ? R"( stretchy="false" lspace="0" rspace="0")" : R"( stretchy="false")";
  }

  std::string inside(const TexNode& node) const { return set_parts(node, *this); }

  std::string over(const TexNode& node, const std::string& accent) const {
    return tag("mover", inside(node) + accent, R"( accent="true")");
  }

  std::string scripts(const TexNode& node) const {
    const TexNode& base = node.parts[0];
    const bool below = !node.parts[1].parts.empty();
    const bool above = !node.parts[2].parts.empty();
    const auto is_prime = [](const TexNode& part) { return part.latex == "\\prime"; };
    // A font's prime is raised already.
    if (above && !below && all_of(node.parts[2].parts, is_prime)) {
      return tag("mrow", (*this)(base) + (*this)(node.parts[2]));
    }
    const bool stacked = base.sort == TexSort::big_sign || base.sort == TexSort::accent_below;
    std::string name = "m";
    if (below) name += stacked ? "under" : "sub";
    if (above) name += stacked ? "over" : "sup";
    return tag(name, (*this)(base) + (below ? (*this)(node.parts[1]) : "") +
                         (above ? (*this)(node.parts[2]) : ""));
  }

  std::string table(const TexNode& node) const {
    const auto line = [&](const TexNode& cells) {
      std::size_t column = 0;
      return tag("mtr", set_parts(cells, [&](const TexNode& cell) {
                   return tag("mtd", (*this)(cell),
                              fmt::format(R"( class="{}")", node.shown[column++]));
                 }));
    };
    return tag("mtable", set_parts(node, line), fmt::format(R"( class="{}")", node.latex));
  }

  const WordSetter& set_words_;
  std::string_view font_;
};

std::string bracketed_if_long(const std::string& text) {
  std::string_view rest = text;
  if (!rest.empty()) take_character(rest);
  const auto is_plain = [](char c) { return is_digit(c) || c == '.'; };
  return rest.empty() || all_of(text, is_plain) ? text : "(" + text + ")";
}

/// In small characters if Unicode has them all, and otherwise after `sign`.
std::string script_as_text(char sign, const std::string& script) {
  if (script == "∘") return "°";
  if (replace_all(script, "′", "").empty()) return script;
  std::string small;
  for (const char c : replace_all(replace_all(script, "−", "-"), " ", "")) {
    const auto character = small_form({sign, c});
    if (!character) return sign + bracketed_if_long(script);
    append_character(small, *character);
  }
  return small;
}

std::string row_as_text(const TexNode& row, const WordSetter& set_words) {
  constexpr std::string_view unspaced = "()[]{}⟨⟩⌊⌋⌈⌉|‖/.!";
  std::string text;
  bool after_operand = false;
  for (const TexNode& part : row.parts) {
    const std::string piece = tex_as_text(part, set_words);
    const bool is_operator = part.sort == TexSort::sign && unspaced.find(piece) > unspaced.size();
    if (piece == "," || piece == ";" || part.sort == TexSort::function) {
      text += piece + " ";
    } else {
      text += is_operator && after_operand ? " " + piece + " " : piece;
    }
    after_operand = !is_operator && piece != "(" && piece != "[";
  }
  return text;
}

}  // namespace

std::string tex_as_latex(const TexNode& node, const WordSetter& set_words) {
  const auto set = [&](const TexNode& part) { return tex_as_latex(part, set_words); };
  const auto group = [&](const TexNode& part) { return "{" + set(part) + "}"; };
  const auto element = [&](const TexNode& part) {
    return part.sort == TexSort::row ? group(part) : set(part);
  };
  const auto script = [&](const char* sign, const TexNode& row) {
    return row.parts.empty() ? "" : sign + ("{" + set_parts(row, set, " ") + "}");
  };
  switch (node.sort) {
    case TexSort::row: return set_parts(node, element, " ");
    case TexSort::words: return R"(\text{)" + set_words(node.words) + "}";
    case TexSort::scripts:
      return element(node.parts[0]) + script("_", node.parts[1]) + script("^", node.parts[2]);
    case TexSort::root:
      return R"(\sqrt)" + (node.parts.size() > 1 ? "[" + group(node.parts[1]) + "]" : "") +
             group(node.parts[0]);
    case TexSort::fenced:
      return fmt::format(R"(\left{} {} \right{})", set(node.parts[0]), set(node.parts[1]),
                         set(node.parts[2]));
    case TexSort::table: {
      // The braces keep a square bracket from being read as an option.
      const auto line = [&](const TexNode& cells) {
        const std::string text = set_parts(cells, set, " & ");
        return text.starts_with('[') || text.starts_with('*') ? "{}" + text : text;
      };
      return fmt::format(R"(\begin{{{0}}}{1} {2} \end{{{0}}})", node.latex,
                         node.latex == "array" ? "{" + node.shown + "}" : "",
                         set_parts(node, line, R"( \\ )"));
    }
    default: break;
  }
  if (!node.latex.empty()) return node.latex + set_parts(node, group);
  std::string_view character = node.shown;
  // Some symbols are scripts, of which a base can have only one.
  const auto symbol = latex_symbol(take_character(character));
  if (symbol) return symbol->starts_with('{') ? "{" + *symbol + "}" : *symbol;
  return R"(\text{)" + set_words(verbatim(node.shown)) + "}";
}

std::string tex_as_mathml(const Tex& tex, const WordSetter& set_words) {
  return fmt::format("<math{}>{}</math>", tex.displayed ? R"( displaystyle="true")" : "",
                     MathmlWriter(set_words)(*tex.root));
}

std::string tex_as_text(const TexNode& node, const WordSetter& set_words) {
  const auto set = [&](const TexNode& part) { return tex_as_text(part, set_words); };
  const auto operand = [&](std::size_t i) { return bracketed_if_long(set(node.parts[i])); };
  switch (node.sort) {
    case TexSort::row: return row_as_text(node, set_words);
    case TexSort::words: return set_words(node.words);
    case TexSort::space: return node.shown == "0" ? "" : " ";
    case TexSort::scripts:
      return set(node.parts[0]) + script_as_text('_', set(node.parts[1])) +
             script_as_text('^', set(node.parts[2]));
    case TexSort::fraction:
      return operand(0) + (node.shown == "binom" ? " choose " : "/") + operand(1);
    case TexSort::root:
      return (node.parts.size() > 1 ? script_as_text('^', set(node.parts[1])) : "") + "√" +
             operand(0);
    case TexSort::accent: return node.latex.substr(1) + "(" + set_parts(node, set) + ")";
    case TexSort::font: return in_alphabet(set_parts(node, set), node.shown);
    case TexSort::table:
      return set_parts(
          node,
          [&](const TexNode& cells) {
            return set_parts(cells, set, node.latex == "array" ? ", " : " ");
          },
          "; ");
    default: return node.parts.empty() ? node.shown : set_parts(node, set);
  }
}

}  // namespace showwork
