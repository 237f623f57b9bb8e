#include "render/ascii.hpp"

#include <algorithm>
#include <array>

#include "base/unicode.hpp"

namespace showwork {
namespace {

struct StandIn {
  char32_t character;
  std::string_view ascii;
};

// clang-format off
constexpr auto stand_ins = std::to_array<StandIn>({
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
    {U'Ω', "Omega"}, {U'₊', "+"}, {U'₋', "-"},
});
// clang-format on

std::string stand_in_for(char32_t character) {
  const auto* known = std::ranges::find(stand_ins, character, &StandIn::character);
  if (known != stand_ins.end()) return std::string(known->ascii);
  if (character >= U'₀' && character <= U'₉') return {static_cast<char>('0' + character - U'₀')};
  std::string letter;
  append_character(letter, character);
  letter = strip_accents(letter);
  return is_ascii(letter) ? letter : escaped(character);
}

/// `^-1` for `⁻¹`, `_ij` for `ᵢⱼ`: it takes the whole script from the start of `text`.
std::string take_script(std::string_view& text, char sign, std::u32string_view small,
                        std::string_view full) {
  std::string script;
  for (std::string_view rest = text; !rest.empty(); text = rest) {
    const std::size_t at = small.find(take_character(rest));
    if (at == std::u32string_view::npos) break;
    script += full[at];
  }
  return script.empty() ? script : sign + script;
}

}  // namespace

std::string transliterate(std::string_view text) {
  std::string result;
  while (!text.empty()) {
    if (is_ascii(text.substr(0, 1))) {
      result += static_cast<char>(take_character(text));
      continue;
    }
    std::string script = take_script(text, '^', U"⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻ⁱʲᵏⁿᴰᵀ", "0123456789+-ijknDT");
    if (script.empty()) script = take_script(text, '_', U"ₐᵢⱼₖₘₙₚᵣₛₜᵤᵥₓ", "aijkmnprstuvx");
    result += script.empty() ? stand_in_for(take_character(text)) : script;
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

}  // namespace showwork
