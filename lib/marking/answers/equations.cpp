#include "marking/answers/equations.hpp"

#include <algorithm>

#include "core/base/strings.hpp"
#include "core/base/unicode.hpp"

namespace showwork {
namespace {

/// The letter in the label before its `=`, or 0: x for `x`, `x_0`, `p.x`, `dx/dt`
/// and `column`.
char32_t letter_of(std::string_view coordinate) {
  const std::size_t sign = find_loose(coordinate, "=~");
  if (sign == nowhere) return 0;
  const std::string label = fold_case(trim(coordinate.substr(0, sign)));
  if (label.find("/d") == 2 && label[0] == 'd') return label[1];
  // In `(-y = -2, x = 1)` it is working, not a label.
  if (first_word(label).empty() || is_digit(label[0]) || find_loose(label, "+-*/^ ") != nowhere) {
    return 0;
  }
  if (label == "column" || label == "col") return 'x';
  if (label == "row") return 'y';
  const std::size_t axis = label.find_first_of("xyz");
  if (axis != nowhere && axis == label.find_last_of("xyz")) return label[axis];
  std::string_view rest = label;
  const char32_t letter = take_character(rest);
  return std::ranges::none_of(rest, is_letter) ? letter : 0;
}

}  // namespace

std::string_view last_side(std::string_view text) {
  const std::string_view chain = text.substr(0, find_loose(text, ",;\n"));
  std::size_t start = 0;
  for (std::size_t at = 0; at < chain.size(); at = skip_unit(chain, at)) {
    if (chain[at] == '=' || chain[at] == '~') start = at + 1;
  }
  return trim(text.substr(start));
}

Pieces in_order_of_letters(Pieces coordinates) {
  std::u32string letters;
  for (const std::string_view coordinate : coordinates) letters += letter_of(coordinate);
  for (const std::u32string_view usual : {U"xyzw", U"xyw", U"tx", U"ijk", U"abcd", U"αβγδ"}) {
    if (!std::ranges::is_permutation(letters, usual.substr(0, letters.size()))) continue;
    std::ranges::sort(coordinates, {},
                      [&](std::string_view one) { return usual.find(letter_of(one)); });
  }
  return coordinates;
}

std::string_view without_own_symbol(std::string_view text, const Lexicon& lexicon) {
  const std::string_view symbol = first_word(text);
  const bool is_one_letter =
      !symbol.empty() && is_letter(symbol[0]) && (symbol.size() == 1 || !is_letter(symbol[1]));
  if (!is_one_letter) return text;
  std::string_view rest = text.substr(symbol.size());
  if (rest.starts_with('(')) rest.remove_prefix(skip_unit(rest, 0));
  if (!trim(rest).starts_with('=')) return text;
  const std::string_view items = trim(trim(rest).substr(1));
  // It may be an arrow, or the first of several labels.
  if (items.empty() || items.starts_with('>') || find_loose(items, "=") != nowhere) return text;

  const std::string* name = lexicon.names.find(symbol);
  if (name == nullptr) name = lexicon.labels.find(symbol);
  if (name == nullptr) return items;
  // `V = (u, v)` is a list although a node is named v, but `v = (1, 2)` may say where v is.
  return inside_brackets(items) && (*name != symbol || items.starts_with('{')) ? items : text;
}

}  // namespace showwork
