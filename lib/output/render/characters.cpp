#include "output/render/characters.hpp"

#include "core/base/strings.hpp"
#include "core/base/unicode.hpp"

namespace showwork {
namespace {

struct SmallLetters {
  char sign;
  std::u32string_view small;
  std::string_view full;
};

constexpr std::array small_letters{
    SmallLetters{'^', U"⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻ⁱʲᵏⁿᴰᵀ", "0123456789+-ijknDT"},
    SmallLetters{'_', U"₀₁₂₃₄₅₆₇₈₉₊₋ₐᵢⱼₖₘₙₚᵣₛₜᵤᵥₓ", "0123456789+-aijkmnprstuvx"}};

struct Glyph {
  char32_t character;
  std::string_view spelling;
};

// clang-format off
constexpr auto stand_ins = std::to_array<Glyph>({
    {U'→', "->"}, {U'←', "<-"}, {U'↔', "<->"}, {U'⇒', "=>"}, {U'↓', "done"}, {U'∞', "inf"},
    {U'≈', "~"}, {U'≤', "<="}, {U'≥', ">="}, {U'≠', "!="}, {U'−', "-"}, {U'±', "+/-"},
    {U'×', "x"}, {U'·', "*"}, {U'√', "sqrt"}, {U'°', " deg"}, {U'′', "'"}, {U'″', "''"},
    {U'⊕', "(+)"}, {U'⊖', "(-)"}, {U'∪', "U"}, {U'∩', "n"}, {U'∈', "in"}, {U'∅', "{}"},
    {U'∠', "angle "}, {U'⟨', "<"}, {U'⟩', ">"}, {U'‖', "|"}, {U'…', "..."}, {U'•', "-"},
    {U'–', "-"}, {U'—', "--"}, {U'‘', "'"}, {U'’', "'"}, {U'“', "\""}, {U'”', "\""},
    {U'α', "alpha"}, {U'β', "beta"}, {U'γ', "gamma"}, {U'δ', "delta"}, {U'ε', "epsilon"},
    {U'θ', "theta"}, {U'λ', "lambda"}, {U'π', "pi"}, {U'σ', "sigma"}, {U'φ', "phi"},
    {U'χ', "chi"}, {U'Δ', "Delta"}, {U'Σ', "sum"}, {U'ß', "ss"}, {U'\u00A0', " "},
    {U'⊥', "_|_"}, {U'∥', "||"}, {U'∂', "d"}, {U'∧', "and"}, {U'∨', "or"}, {U'¬', "not "},
    {U'⌊', "floor("}, {U'⌋', ")"}, {U'⌈', "ceil("}, {U'⌉', ")"}, {U'↑', "up"}, {U'ℓ', "l"},
    {U'μ', "mu"}, {U'ρ', "rho"}, {U'τ', "tau"}, {U'ψ', "psi"}, {U'ω', "omega"}, {U'Ψ', "Psi"},
    {U'Ω', "Omega"}, {U'η', "eta"}, {U'∇', "grad "},
});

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

std::optional<std::string> spelling_of(char32_t character, std::span<const Glyph> glyphs) {
  const auto found = std::ranges::find(glyphs, character, &Glyph::character);
  return found == glyphs.end() ? std::nullopt : std::optional<std::string>(found->spelling);
}

std::string encoded(char32_t character) {
  std::string text;
  append_character(text, character);
  return text;
}

std::string in_ascii(char32_t character) {
  if (character < 0x80) return {static_cast<char>(character)};
  if (const auto known = spelling_of(character, stand_ins)) return *known;
  const std::string letter = strip_accents(encoded(character));
  return is_ascii(letter) ? letter : escaped(character);
}

/// What begins a script in ASCII: `^-1`, `_ij`. A lowered number needs nothing, as in `q12`.
std::string_view opening_of(const Script& script) {
  if (script.sign == '^') return "^";
  return is_letter(script.full) ? "_" : "";
}

/// A Latin letter with one accent.
std::optional<std::string> accented(char32_t character) {
  const std::string whole = encoded(character);
  const std::string letter = strip_accents(whole);
  if (letter.size() != 1 || !is_letter(letter.front())) return std::nullopt;
  for (const auto& [mark, command] : accents) {
    if (normalized(letter + encoded(mark)) != whole) continue;
    const bool is_above = mark < U'\u0323';
    const bool replaces_dot = is_above && (letter == "i" || letter == "j");
    return fmt::format("{}{{{}{}}}", command, replaces_dot ? "\\" : "", letter);
  }
  return std::nullopt;
}

}  // namespace

std::string transliterate(std::string_view text) {
  std::string result;
  std::string_view open;
  while (!text.empty()) {
    const char32_t character = take_character(text);
    const std::optional<Script> script = character < 0x80 ? std::nullopt : script_of(character);
    const std::string_view opening = script ? opening_of(*script) : "";
    if (std::exchange(open, opening) != opening) result += opening;
    result += script ? std::string{script->full} : in_ascii(character);
  }
  return result;
}

std::string escape_non_ascii(std::string_view text) {
  std::string result;
  while (!text.empty()) {
    const char32_t character = take_character(text);
    result += character < 0x80 ? std::string{static_cast<char>(character)} : escaped(character);
  }
  return result;
}

std::optional<Script> script_of(char32_t character) {
  for (const auto& [sign, small, full] : small_letters) {
    const std::size_t at = small.find(character);
    if (at < small.size()) return Script{sign, full[at]};
  }
  return std::nullopt;
}

std::optional<char32_t> small_form(Script script) {
  for (const auto& [sign, small, full] : small_letters) {
    const std::size_t at = full.find(script.full);
    if (sign == script.sign && at < full.size()) return small[at];
  }
  return std::nullopt;
}

std::optional<std::string> latex_symbol(char32_t character) {
  return spelling_of(character, math_glyphs);
}

std::optional<std::string> latex_character(char32_t character) {
  if (auto command = spelling_of(character, text_glyphs)) return command;
  if (const auto symbol = latex_symbol(character)) return "$" + *symbol + "$";
  const auto script = script_of(character);
  return script ? fmt::format("${}{}$", script->sign, script->full) : accented(character);
}

}  // namespace showwork
