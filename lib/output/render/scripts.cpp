#include "output/render/scripts.hpp"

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

}  // namespace

std::optional<Script> script_of(char32_t character) {
  for (const auto& [sign, small, full] : small_letters) {
    if (const std::size_t at = small.find(character); at < small.size()) {
      return Script{sign, full[at]};
    }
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

}  // namespace showwork
