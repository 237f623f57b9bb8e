#include "output/render/ascii.hpp"

#include "core/base/strings.hpp"
#include "core/base/unicode.hpp"
#include "output/render/scripts.hpp"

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
    {U'Ω', "Omega"}, {U'η', "eta"}, {U'∇', "grad "},
});
// clang-format on

std::string stand_in_for(char32_t character) {
  const auto* known = std::ranges::find(stand_ins, character, &StandIn::character);
  if (known != stand_ins.end()) return std::string(known->ascii);
  std::string letter;
  append_character(letter, character);
  letter = strip_accents(letter);
  return is_ascii(letter) ? letter : escaped(character);
}

/// What begins a script in ASCII: `^-1`, `_ij`. A lowered number needs nothing, as in `q12`.
std::string_view opening_of(const Script& script) {
  if (script.sign == '^') return "^";
  return is_letter(script.full) ? "_" : "";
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
    if (script) {
      result += script->full;
    } else if (character < 0x80) {
      result += static_cast<char>(character);
    } else {
      result += stand_in_for(character);
    }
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
