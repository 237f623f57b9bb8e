#pragma once

#include "core/number/spelling.hpp"
#include "output/solution/text.hpp"

// Text as plain characters, for a terminal or a JSON string.

namespace showwork {

struct RenderOptions {
  bool ascii = false;
  bool color = false;
  std::size_t width = 100;
};

/// Safe to print: it holds no control character.
std::string plain(const Text& text, const NumberStyle& style = {});
std::string plain(const Span& span, const NumberStyle& style);

/// `join` of `write` of each item. It may take the item's position too.
template <class Range, class Write>
std::string join_each(const Range& items, Write write, std::string_view separator = "") {
  return join(mapped(items, write), separator);
}

/// Lines of at most `first_width` columns and then `width`.
///
/// A formula or a name is kept on one line if it can be. A word longer than a line is cut, with a
/// `\` at the end of each piece but the last.
std::vector<std::string> wrap(const Text& text, const NumberStyle& style, std::size_t first_width,
                              std::size_t width);

/// The same in two stages, for a text that is put together from pieces: `glued` spells each, and
/// marks the spaces at which a line should not break.
std::string glued(const Text& text, const NumberStyle& style);
std::vector<std::string> wrap_glued(std::string_view text, std::size_t first_width,
                                    std::size_t width);

/// A formula in plain text, with the rows of its matrices one above another. It is empty if the
/// formula has no matrix, or one that is wider than `width` columns.
std::vector<std::string> stacked(const Text& formula, const NumberStyle& style, std::size_t width);

}  // namespace showwork
