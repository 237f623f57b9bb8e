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

/// Whether `record` has a field with the name of another answer, as `best` has `length`.
bool has_field_for(const Field& record, const Field& other);

/// The label that `line` begins with, if it may have one.
std::optional<Label> label_of(std::string_view line, const SheetForm& form);

/// The field that has this title, or null.
const Field* field_titled(std::string_view title, const SheetForm& form);

/// Whether a line that has no label seems to be about the field: it misspells or mentions its name.
bool seems_about(std::string_view line, const Field& field);

}  // namespace showwork
