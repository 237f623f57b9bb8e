#include "output/render/characters.hpp"
#include "output/render/formats.hpp"
#include "output/render/math.hpp"
#include "output/render/plain.hpp"

namespace showwork {
namespace {

using TexSort = TexNode::Sort;

/// Unicode has its own double-struck and script capitals, with some in an older block.
std::string in_alphabet(const std::string& letter, std::string_view font) {
  const bool is_capital = letter.size() == 1 && letter[0] >= 'A' && letter[0] <= 'Z';
  const bool struck = font == "mathbb";
  if (!is_capital || (!struck && font != "mathcal")) return letter;
  const std::size_t older = std::string_view(struck ? "CHNPQRZ" : "BEFHILMR").find(letter[0]);
  const char32_t first = struck ? U'𝔸' : U'𝒜';
  std::string shown;
  const char32_t newer = first + (letter[0] - 'A');
  append_character(shown, older == nowhere ? newer : (struck ? U"ℂℍℕℙℚℝℤ" : U"ℬℰℱℋℐℒℳℛ")[older]);
  return shown;
}

/// Writes an author's mathematics as MathML.
struct Mathml {
  const WordSetter& set_words;
  std::string_view font;

  std::string operator()(const TexNode& node) const {
    const std::string shown = escape_markup(node.shown);
    switch (node.sort) {
      case TexSort::variable: {
        const bool upright = !font.empty() && font != "mathit" && font != "boldsymbol";
        return tagged("mi", in_alphabet(shown, font), upright ? R"( mathvariant="normal")" : "");
      }
      case TexSort::number: return tagged("mn", shown);
      case TexSort::sign: return tagged("mo", shown, attributes_of_sign(node));
      case TexSort::big_sign: return tagged("mo", shown);
      case TexSort::function: return tagged("mo", shown, R"( lspace="0.1em" rspace="0.15em")");
      case TexSort::space: return tagged("mspace", "", fmt::format(R"( width="{}em")", shown));
      case TexSort::words: return tagged("mtext", tagged("span", set_words(node.words)));
      case TexSort::scripts: return scripts(node);
      case TexSort::fraction:
        if (node.shown == "dfrac") return tagged("mfrac", inside(node), R"( displaystyle="true")");
        if (node.shown != "binom") return tagged("mfrac", inside(node));
        return fenced("(", tagged("mfrac", inside(node), R"( linethickness="0")"), ")");
      case TexSort::root: return tagged(node.parts.size() == 1 ? "msqrt" : "mroot", inside(node));
      case TexSort::accent: {
        const char* arrow = node.latex == "\\vec" ? R"( class="arrow" stretchy="false")" : "";
        return tagged("mover", inside(node) + tagged("mo", shown, arrow), R"( accent="true")");
      }
      case TexSort::accent_below: return tagged("munder", inside(node) + tagged("mo", shown));
      case TexSort::font:
        return tagged("mrow", Mathml{set_words, node.shown}.inside(node), of_class(shown));
      case TexSort::fenced:
        return fenced(node.parts[0].shown, (*this)(node.parts[1]), node.parts[2].shown);
      case TexSort::table: return table(node);
      default: return tagged("mrow", inside(node));
    }
  }

  static std::string of_class(std::string_view name) { return fmt::format(R"( class="{}")", name); }

  static std::string fenced(std::string_view left, const std::string& row, std::string_view right) {
    const auto fence = [](std::string_view sign) { return tagged("mo", escape_markup(sign)); };
    return tagged("mrow", fence(left) + row + fence(right));
  }

  /// As in TeX, a bracket does not grow by itself, and a bar or a slash has no space around it.
  static std::string_view attributes_of_sign(const TexNode& sign) {
    const bool is_tight = sign.shown == "|" || sign.shown == "‖" || sign.shown == "/";
    return is_tight ? R"( stretchy="false" lspace="0" rspace="0")" : R"( stretchy="false")";
  }

  std::string inside(const TexNode& node) const { return join_each(node.parts, *this); }

  std::string scripts(const TexNode& node) const {
    const TexNode& base = node.parts[0];
    const bool below = !node.parts[1].parts.empty();
    const bool above = !node.parts[2].parts.empty();
    const auto is_prime = [](const TexNode& part) { return part.latex == "\\prime"; };
    // A font's prime is raised already.
    if (above && !below && all_of(node.parts[2].parts, is_prime)) {
      return tagged("mrow", (*this)(base) + (*this)(node.parts[2]));
    }
    const bool stacked = base.sort == TexSort::big_sign || base.sort == TexSort::accent_below;
    std::string name = "m";
    if (below) name += stacked ? "under" : "sub";
    if (above) name += stacked ? "over" : "sup";
    return tagged(name, (*this)(base) + (below ? (*this)(node.parts[1]) : "") +
                            (above ? (*this)(node.parts[2]) : ""));
  }

  std::string table(const TexNode& node) const {
    const auto cell = [&](const TexNode& one, std::size_t column) {
      return tagged("mtd", (*this)(one), of_class(node.shown.substr(column, 1)));
    };
    const auto line = [&](const TexNode& cells) {
      return tagged("mtr", join_each(cells.parts, cell));
    };
    return tagged("mtable", join_each(node.parts, line), of_class(node.latex));
  }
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
    return row.parts.empty() ? "" : sign + ("{" + join_each(row.parts, set, " ") + "}");
  };
  switch (node.sort) {
    case TexSort::row: return join_each(node.parts, element, " ");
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
        const std::string text = join_each(cells.parts, set, " & ");
        return text.starts_with('[') || text.starts_with('*') ? "{}" + text : text;
      };
      return fmt::format(R"(\begin{{{0}}}{1} {2} \end{{{0}}})", node.latex,
                         node.latex == "array" ? "{" + node.shown + "}" : "",
                         join_each(node.parts, line, R"( \\ )"));
    }
    default: break;
  }
  if (!node.latex.empty()) return node.latex + join_each(node.parts, group);
  std::string_view character = node.shown;
  // Some symbols are scripts, of which a base can have only one.
  const auto symbol = latex_symbol(take_character(character));
  if (symbol) return symbol->starts_with('{') ? "{" + *symbol + "}" : *symbol;
  return R"(\text{)" + set_words(verbatim(node.shown)) + "}";
}

std::string tex_as_mathml(const Tex& tex, const WordSetter& set_words) {
  return tagged("math", Mathml{set_words}(*tex.root),
                tex.displayed ? R"( displaystyle="true")" : "");
}

std::string tex_as_text(const TexNode& node, const WordSetter& set_words) {
  const auto set = [&](const TexNode& part) { return tex_as_text(part, set_words); };
  const auto operand = [&](std::size_t i) { return bracketed_if_long(set(node.parts[i])); };
  const auto line = [&](const TexNode& cells) {
    return join_each(cells.parts, set, node.latex == "array" ? ", " : " ");
  };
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
    case TexSort::accent: return node.latex.substr(1) + "(" + join_each(node.parts, set) + ")";
    case TexSort::font: return in_alphabet(join_each(node.parts, set), node.shown);
    case TexSort::table: return join_each(node.parts, line, "; ");
    default: return node.parts.empty() ? node.shown : join_each(node.parts, set);
  }
}

}  // namespace showwork
