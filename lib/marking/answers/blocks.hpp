#pragma once

#include "marking/answers/field.hpp"

namespace showwork {

/// The start of an answer: `cost: 8`, `(b) Cost (2 points) = 8`, `## Cost`, `The cost is 8`.
struct Label {
  const Field* field = nullptr;
  /// The title as it was typed.
  std::string_view word;
  /// The rest of the line.
  std::string_view value;
  /// Whether it is the field's own name and a colon, which is hardly ever anything else.
  bool is_firm = false;
  /// Whether an equals sign follows it, as in a line of working.
  bool is_equation = false;
  /// Whether a dash begins its value, which may be a minus sign.
  bool has_dash = false;
};

/// The lines of a sheet from one label to the next. The preamble, before the first, has no field.
struct Block : Label {
  /// The label's line.
  std::string_view start;
  /// From the label's value to the last line that is not a comment.
  std::string_view text;
  /// Whether it was cut from another answer's line, so that an outright answer comes first.
  bool is_implied = false;
};

/// The first block is the preamble.
std::vector<Block> split_into_blocks(std::string_view sheet, const SheetForm& form);

/// The field that has this title, or null.
const Field* field_titled(std::string_view title, const SheetForm& form);

}  // namespace showwork
