#include "marking/answers/labelled_items.hpp"

#include "core/base/strings.hpp"

namespace showwork {

std::optional<Pieces> labelled_items(
    std::string_view text, std::size_t count,
    const std::function<std::size_t(std::string_view label)>& position_of) {
  const Pieces pieces = split_loose(inside_brackets(text).value_or(text), ",;\n");
  if (pieces.size() != count) return std::nullopt;
  Pieces items(count);
  for (const std::string_view piece : pieces) {
    const std::size_t sign = find_loose(piece, "=:~");
    const std::size_t position = sign == nowhere ? count : position_of(trim(piece.substr(0, sign)));
    if (position >= count || !items[position].empty()) return std::nullopt;
    items[position] = trim(piece.substr(sign + 1));
    if (items[position].empty()) return std::nullopt;
  }
  return items;
}

}  // namespace showwork
