#include "core/number/plain_signs.hpp"

#include <algorithm>
#include <array>

#include <fmt/core.h>

#include "core/base/error.hpp"
#include "core/base/strings.hpp"
#include "core/base/unicode.hpp"

namespace showwork {
namespace {

constexpr auto plain_signs = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"−", "-"},
    {"–", "-"},
    {"‑", "-"},
    {"×", "*"},
    {"·", "*"},
    {"⋅", "*"},
    {"÷", "/"},
    {"⁄", "/"},
    {"½", " (1/2)"},
    {"⅓", " (1/3)"},
    {"⅔", " (2/3)"},
    {"¼", " (1/4)"},
    {"¾", " (3/4)"},
    {"√", "sqrt "},
    {"π", "pi "},
    {"\u00A0", " "},
    {"\u202F", " "},
});

/// Each run of the `small` digits and signs, which are in the order of "0123456789-", is set in
/// line, in brackets behind `mark`.
std::string with_scripts_in_line(std::string_view text, std::u32string_view small, char mark) {
  std::string result;
  bool in_run = false;
  while (!text.empty()) {
    const char32_t character = take_character(text);
    const std::size_t position = small.find(character);
    const bool is_small = position != std::u32string_view::npos;
    if (is_small && !in_run) result += {mark, '('};
    if (!is_small && in_run) result += ')';
    append_character(result, is_small ? U"0123456789-"[position] : character);
    in_run = is_small;
  }
  return in_run ? result + ')' : result;
}

void replace_decimal_commas(std::string& text) {
  for (std::size_t at = text.find(','); at != std::string::npos; at = text.find(',', at + 1)) {
    std::string_view after = std::string_view(text).substr(at + 1);
    const std::string_view fraction = take_digits(after);
    std::size_t start = at;
    while (start > 0 && is_digit(text[start - 1])) --start;
    if (start == at || fraction.empty()) continue;
    const std::string_view whole = std::string_view(text).substr(start, at - start);
    if (fraction.size() == 3 && whole.size() <= 3 && !whole.starts_with('0')) {
      throw Error(fmt::format("\"{0},{1}\" can be read in two ways; write {0}.{1} or {0}{1}", whole,
                              fraction));
    }
    text[at] = '.';
  }
}

}  // namespace

std::string in_plain_signs(std::string_view typed) {
  std::string text(typed);
  if (!is_ascii(text)) {
    for (const auto& [sign, plain] : plain_signs) text = replace_all(text, sign, plain);
  }
  text = replace_all(text, "**", "^");
  replace_decimal_commas(text);
  if (!is_ascii(text)) {
    text = with_scripts_in_line(text, U"⁰¹²³⁴⁵⁶⁷⁸⁹⁻", '^');
    text = with_scripts_in_line(text, U"₀₁₂₃₄₅₆₇₈₉", '_');
  }
  std::ranges::transform(text, text.begin(), to_lower);
  return text;
}

}  // namespace showwork
