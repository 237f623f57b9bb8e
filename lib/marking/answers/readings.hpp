#pragma once

#include "marking/answers/reader.hpp"

namespace showwork {

/// Every way to read one answer's text.
struct Readings {
  struct One {
    Value value;
    Record implied;
    /// Readings that have the same number differ only in conventions (see Doubt).
    std::size_t guess = 0;
  };

  std::vector<One> all;
  /// The lines of prose that the first passes over.
  std::vector<std::string_view> remarks;
  /// Why there is none, if there is none and the text is not blank.
  Misfit misfit;
  bool is_blank = false;

  explicit operator bool() const { return !all.empty(); }
};

/// `text` is what follows the field's label. `starts_line` is false if that is on the label's line,
/// where a dash is never a bullet.
Readings readings_of(std::string_view text, const Field& field, bool starts_line = false);

/// The same for a part of an answer, such as a string within a list in JSON.
Readings readings_of_part(std::string_view text, const Shape& shape, const Field& field);

}  // namespace showwork
