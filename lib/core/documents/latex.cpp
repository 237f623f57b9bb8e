
#include "core/base/limits.hpp"
#include "core/base/strings.hpp"
#include "core/base/unicode.hpp"
#include "core/documents/formats.hpp"

namespace showwork::documents {
namespace {

/// The commands that take no argument, or whose argument stands for itself.
constexpr auto latex_signs =
    std::to_array<std::pair<std::string_view, std::string_view>>({{"left", ""},
                                                                  {"right", ""},
                                                                  {"text", ""},
                                                                  {"mathrm", ""},
                                                                  {"mathbf", ""},
                                                                  {"!", ""},
                                                                  {"operatorname", ""},
                                                                  {"displaystyle", ""},
                                                                  {",", " "},
                                                                  {":", " "},
                                                                  {";", " "},
                                                                  {" ", " "},
                                                                  {"quad", " "},
                                                                  {"{", "{"},
                                                                  {"}", "}"},
                                                                  {"%", "%"},
                                                                  {"cdot", "·"},
                                                                  {"times", "×"},
                                                                  {"ast", "*"},
                                                                  {"div", "÷"},
                                                                  {"pi", "π"},
                                                                  {"theta", "θ"},
                                                                  {"infty", "∞"},
                                                                  {"approx", "≈"},
                                                                  {"to", "→"},
                                                                  {"rightarrow", "→"},
                                                                  {"longrightarrow", "→"},
                                                                  {"circ", "°"},
                                                                  {"le", "≤"},
                                                                  {"leq", "≤"},
                                                                  {"ge", "≥"},
                                                                  {"geq", "≥"},
                                                                  {"ne", "≠"},
                                                                  {"pm", "±"},
                                                                  {"langle", "⟨"},
                                                                  {"rangle", "⟩"},
                                                                  {"log", " log "},
                                                                  {"ln", " ln "},
                                                                  {"lg", " lg "},
                                                                  {"sin", " sin "},
                                                                  {"cos", " cos "},
                                                                  {"tan", " tan "},
                                                                  {"arcsin", " arcsin "},
                                                                  {"arccos", " arccos "},
                                                                  {"arctan", " arctan "},
                                                                  {"exp", " exp "}});

/// Makes MathML of what an equation editor writes.
class LatexParser {
 public:
  explicit LatexParser(std::string_view latex) : rest_(latex) {}

  /// Up to the end, or to `closer`.
  Element row(char closer) {
    Element all{.name = "mrow"};
    while (!rest_.empty() && !rest_.starts_with(closer)) all.children.push_back(atom());
    rest_.remove_prefix(rest_.empty() ? 0 : 1);
    return all;
  }

 private:
  static Element words(std::string_view text) { return {"mtext", std::string(text)}; }

  Element argument() {
    rest_ = trim(rest_);
    return rest_.empty() ? Element{"unknown"} : atom();
  }

  Element atom() {
    const std::string_view whole = rest_;
    const char32_t first = take_character(rest_);
    if (depth_ == limits::nesting) return {"unknown"};
    ++depth_;
    Element element = words(first == '~' ? " " : whole.substr(0, whole.size() - rest_.size()));
    if (first == '{') element = row('}');
    if (first == '\\') element = command();
    if (first == '^' || first == '_') {
      element = {.name = first == '^' ? "msup" : "msub", .children = {words("")}};
      element.children.push_back(argument());
    }
    --depth_;
    return element;
  }

  Element command() {
    const auto letters = std::ranges::find_if_not(rest_, is_letter) - rest_.begin();
    const std::string_view name = rest_.substr(0, std::max<std::size_t>(letters, 1));
    rest_.remove_prefix(name.size());
    if (name == "frac" || name == "dfrac" || name == "tfrac") {
      Element fraction{"mfrac"};
      for (int i = 0; i < 2; ++i) fraction.children.push_back(argument());
      return fraction;
    }
    if (name == "sqrt") {
      const bool has_degree = rest_.starts_with('[');
      rest_.remove_prefix(has_degree ? 1 : 0);
      Element root{"mroot"};
      root.children.push_back(has_degree ? row(']') : words(""));
      root.children.insert(root.children.begin(), argument());
      return root;
    }
    for (const auto& [known, sign] : latex_signs) {
      if (known == name) return words(sign);
    }
    return {"unknown"};
  }

  std::string_view rest_;
  std::size_t depth_ = 0;
};

}  // namespace

void write_latex(Transcriber& out, std::string_view latex, const Marks& marks) {
  constexpr std::size_t longest = 10'000;
  if (latex.size() > longest) return out.leave_out("a very long equation");
  write_mathml(out, LatexParser(latex).row('\0'), marks);
}

}  // namespace showwork::documents
