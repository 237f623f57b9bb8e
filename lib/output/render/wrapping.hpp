#pragma once

#include "core/number/spelling.hpp"
#include "output/solution/text.hpp"

namespace showwork {

/// Plain text that is put together from pieces and then broken into lines.
class Wrapping {
 public:
  explicit Wrapping(const NumberStyle& style) : style_(style) {}

  void add(const Text& text);

  /// Lines of at most `first_width` columns and then `width`.
  ///
  /// A formula or a name is kept on one line if it can be. A word longer than a line is cut, with a
  /// `\` at the end of each piece but the last.
  std::vector<std::string> lines(std::size_t first_width, std::size_t width) const;

 private:
  NumberStyle style_;
  std::string spelled_;
};

std::vector<std::string> wrap(const Text& text, const NumberStyle& style, std::size_t first_width,
                              std::size_t width);

}  // namespace showwork
