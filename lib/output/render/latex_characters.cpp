#include "output/render/latex_characters.hpp"

#include "core/base/strings.hpp"
#include "core/base/unicode.hpp"
#include "output/render/scripts.hpp"

namespace showwork {
namespace {

struct Glyph {
  char32_t character;
  std::string_view command;
};

// clang-format off
constexpr auto math_glyphs = std::to_array<Glyph>({
    {U'α', "\\alpha"}, {U'β', "\\beta"}, {U'γ', "\\gamma"}, {U'δ', "\\delta"},
    {U'ε', "\\varepsilon"}, {U'ϵ', "\\epsilon"}, {U'ζ', "\\zeta"}, {U'η', "\\eta"},
    {U'θ', "\\theta"}, {U'ι', "\\iota"}, {U'κ', "\\kappa"}, {U'λ', "\\lambda"}, {U'μ', "\\mu"},
    {U'µ', "\\mu"}, {U'ν', "\\nu"}, {U'ξ', "\\xi"}, {U'π', "\\pi"}, {U'ρ', "\\rho"},
    {U'σ', "\\sigma"}, {U'ς', "\\varsigma"}, {U'τ', "\\tau"}, {U'υ', "\\upsilon"},
    {U'φ', "\\varphi"}, {U'ϕ', "\\phi"}, {U'χ', "\\chi"}, {U'ψ', "\\psi"}, {U'ω', "\\omega"},
    {U'Γ', "\\Gamma"}, {U'Δ', "\\Delta"}, {U'Θ', "\\Theta"}, {U'Λ', "\\Lambda"}, {U'Ξ', "\\Xi"},
    {U'Π', "\\Pi"}, {U'Σ', "\\Sigma"}, {U'Υ', "\\Upsilon"}, {U'Φ', "\\Phi"}, {U'Ψ', "\\Psi"},
    {U'Ω', "\\Omega"}, {U'ℓ', "\\ell"}, {U'→', "\\rightarrow"}, {U'←', "\\leftarrow"},
    {U'↔', "\\leftrightarrow"}, {U'↑', "\\uparrow"}, {U'↓', "\\downarrow"}, {U'⇒', "\\Rightarrow"},
    {U'⇐', "\\Leftarrow"}, {U'⇔', "\\Leftrightarrow"}, {U'⇓', "\\Downarrow"}, {U'↦', "\\mapsto"},
    {U'↗', "\\nearrow"}, {U'↘', "\\searrow"}, {U'↙', "\\swarrow"}, {U'↖', "\\nwarrow"},
    {U'↺', "\\circlearrowleft"}, {U'↻', "\\circlearrowright"}, {U'≈', "\\approx"}, {U'≤', "\\leq"},
    {U'≥', "\\geq"}, {U'≠', "\\neq"}, {U'≡', "\\equiv"}, {U'∼', "\\sim"}, {U'∝', "\\propto"},
    {U'±', "\\pm"}, {U'×', "\\times"}, {U'÷', "\\div"}, {U'·', "\\cdot"}, {U'⋅', "\\cdot"},
    {U'∘', "\\circ"}, {U'∗', "\\ast"}, {U'⊕', "\\oplus"}, {U'⊖', "\\ominus"}, {U'⊗', "\\otimes"},
    {U'∪', "\\cup"}, {U'∩', "\\cap"}, {U'∖', "\\setminus"}, {U'∈', "\\in"}, {U'∉', "\\notin"},
    {U'⊂', "\\subset"}, {U'⊆', "\\subseteq"}, {U'⊃', "\\supset"}, {U'⊇', "\\supseteq"},
    {U'∅', "\\emptyset"}, {U'∧', "\\wedge"}, {U'∨', "\\vee"}, {U'¬', "\\neg"}, {U'∀', "\\forall"},
    {U'∃', "\\exists"}, {U'∞', "\\infty"}, {U'√', "\\surd"}, {U'∑', "\\sum"}, {U'∏', "\\prod"},
    {U'∫', "\\int"}, {U'∂', "\\partial"}, {U'∇', "\\nabla"}, {U'∠', "\\angle"}, {U'⊥', "\\perp"},
    {U'∥', "\\parallel"}, {U'‖', "\\Vert"}, {U'⟨', "\\langle"}, {U'⟩', "\\rangle"},
    {U'⌊', "\\lfloor"}, {U'⌋', "\\rfloor"}, {U'⌈', "\\lceil"}, {U'⌉', "\\rceil"}, {U'…', "\\ldots"},
    {U'⋯', "\\cdots"}, {U'•', "\\bullet"}, {U'✓', "\\checkmark"}, {U'✔', "\\checkmark"},
    {U'✗', "\\times"}, {U'△', "\\triangle"}, {U'□', "\\square"}, {U'■', "\\blacksquare"},
    {U'○', "\\bigcirc"}, {U'★', "\\bigstar"}, {U'†', "\\dagger"}, {U'‡', "\\ddagger"},
    {U'§', "\\mathsection"}, {U'¶', "\\mathparagraph"}, {U'®', "\\circledR"}, {U'¥', "\\yen"},
    {U'−', "-"}, {U'°', "{}^{\\circ}"}, {U'′', "{}^{\\prime}"}, {U'″', R"({}^{\prime\prime})"},
    {U'ο', "o"}, {U'ℝ', "\\mathbb{R}"}, {U'ℤ', "\\mathbb{Z}"}, {U'ℕ', "\\mathbb{N}"},
    {U'½', "\\frac12"}, {U'⅓', "\\frac13"}, {U'⅔', "\\frac23"}, {U'¼', "\\frac14"},
    {U'¾', "\\frac34"},
});

constexpr auto text_glyphs = std::to_array<Glyph>({
    {U'ß', "\\ss"}, {U'æ', "\\ae"}, {U'Æ', "\\AE"}, {U'œ', "\\oe"}, {U'Œ', "\\OE"}, {U'ø', "\\o"},
    {U'Ø', "\\O"}, {U'ł', "\\l"}, {U'Ł', "\\L"}, {U'ı', "\\i"}, {U'¡', "!`"}, {U'¿', "?`"},
    {U'–', "--"}, {U'—', "---"}, {U'‐', "-"}, {U'‑', "-"}, {U'‘', "`"}, {U'’', "'"}, {U'“', "``"},
    {U'”', "''"}, {U'„', ",\\kern-.1em,"}, {U'‚', ","}, {U'«', R"($\scriptstyle\ll$)"},
    {U'»', R"($\scriptstyle\gg$)"}, {U'£', R"(\usefont{OT1}{cmr}{m}{ui}\char36)"}, {U'©', "(c)"},
    {U'\u00A0', "~"}, {U'\u2009', "\\,"}, {U'\u202F', "\\,"},
});

constexpr auto accents = std::to_array<Glyph>({
    {U'\u0300', "\\`"}, {U'\u0301', "\\'"}, {U'\u0302', "\\^"}, {U'\u0303', "\\~"},
    {U'\u0304', "\\="}, {U'\u0306', "\\u"}, {U'\u0307', "\\."}, {U'\u0308', R"(\")"},
    {U'\u030A', "\\r"}, {U'\u030B', "\\H"}, {U'\u030C', "\\v"}, {U'\u0323', "\\d"},
    {U'\u0326', "\\showworkComma"}, {U'\u0327', "\\c"}, {U'\u0328', "\\showworkOgonek"},
});
// clang-format on

std::optional<std::string> command_for(char32_t character, std::span<const Glyph> glyphs) {
  const auto found = std::ranges::find(glyphs, character, &Glyph::character);
  if (found == glyphs.end()) return std::nullopt;
  return std::string(found->command);
}

/// A Latin letter with one accent.
std::optional<std::string> accented(char32_t character) {
  std::string whole;
  append_character(whole, character);
  const std::string letter = strip_accents(whole);
  if (letter.size() != 1 || !is_letter(letter.front())) return std::nullopt;
  for (const auto& [mark, command] : accents) {
    std::string marked = letter;
    append_character(marked, mark);
    if (normalized(marked) != whole) continue;
    const bool is_above = mark < U'\u0323';
    const bool replaces_dot = is_above && (letter == "i" || letter == "j");
    return fmt::format("{}{{{}{}}}", command, replaces_dot ? "\\" : "", letter);
  }
  return std::nullopt;
}

}  // namespace

std::optional<std::string> latex_symbol(char32_t character) {
  return command_for(character, math_glyphs);
}

std::optional<std::string> latex_character(char32_t character) {
  if (auto command = command_for(character, text_glyphs)) return command;
  if (const auto symbol = latex_symbol(character)) return "$" + *symbol + "$";
  if (const auto script = script_of(character)) {
    return fmt::format("${}{}$", script->sign, script->full);
  }
  return accented(character);
}

}  // namespace showwork
