#include "output/render/scripts.hpp"

#include <string_view>

namespace showwork {

std::optional<Script> script_of(char32_t character) {
  const auto among = [&](char sign, std::u32string_view small,
                         std::string_view full) -> std::optional<Script> {
    const std::size_t at = small.find(character);
    if (at == std::u32string_view::npos) return std::nullopt;
    return Script{sign, full[at]};
  };
  const auto raised = among('^', U"⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻ⁱʲᵏⁿᴰᵀ", "0123456789+-ijknDT");
  return raised ? raised : among('_', U"₀₁₂₃₄₅₆₇₈₉₊₋ₐᵢⱼₖₘₙₚᵣₛₜᵤᵥₓ", "0123456789+-aijkmnprstuvx");
}

}  // namespace showwork
