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
    {U'²', "^2"}, {U'³', "^3"}, {U'ⁿ', "^n"}, {U'ᵢ', "_i"}, {U'ⱼ', "_j"}, {U'ₖ', "_k"}, {U'ₙ', "_n"},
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

template <class Replace>
std::string replace_non_ascii(std::string_view text, Replace replace) {
  std::string result;
  while (!text.empty()) {
    const char32_t character = take_character(text);
    if (character < 0x80) {
      result += static_cast<char>(character);
    } else {
      result += replace(character);
    }
  }
  return result;
}

}  // namespace

std::string transliterate(std::string_view text) { return replace_non_ascii(text, stand_in_for); }

std::string escape_non_ascii(std::string_view text) { return replace_non_ascii(text, escaped); }

}  // namespace showwork
