#pragma once

#include <optional>
#include <span>
#include <string_view>

#include "marking/answers/field.hpp"

namespace showwork {

/// The start of an answer: `cost: 8`, `(b) Cost (2 points) = 8`, `## Cost`.
struct Label {
  const Field* field;
  std::string_view word;
  /// The rest of the line.
  std::string_view value;
};

std::optional<Label> find_label(std::string_view line, std::span<const Field> fields);

/// Another answer on the same line as this one: the `cost 8` of `path: s a t, cost 8`.
std::optional<Label> find_next_label(const Label& label, std::span<const Field> fields);

/// Whether a line without a label seems to answer the field: it misspells or mentions its name.
bool seems_about(std::string_view line, const Field& field);

}  // namespace showwork
