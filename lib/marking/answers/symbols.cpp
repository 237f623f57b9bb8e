#include "marking/answers/symbols.hpp"

#include "core/base/strings.hpp"
#include "marking/answers/scan.hpp"

namespace showwork {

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
