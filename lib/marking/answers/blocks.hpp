#pragma once

#include "marking/answers/labels.hpp"

namespace showwork {

/// The lines of a sheet from one label to the next.
struct Block {
  /// That of the preamble, which is all before the first label, has no field.
  Label label;
  /// The label's line.
  std::string_view start;
  /// From the label's value to the last line that is not a comment.
  std::string_view text;
  /// Whether it was cut from another answer's line, so that an outright answer comes first.
  bool is_implied = false;
};

/// The first block is the preamble.
std::vector<Block> split_into_blocks(std::string_view sheet, const SheetForm& form);

}  // namespace showwork
