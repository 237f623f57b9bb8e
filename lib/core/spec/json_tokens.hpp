#pragma once

#include "core/base/strings.hpp"

// Where the tokens of JSON begin and end, for places and messages.

namespace showwork {

constexpr bool is_json_punctuation(char c) {
  return c == ',' || c == ':' || c == '[' || c == ']' || c == '{' || c == '}';
}

/// As a word processor makes of a straight one.
constexpr bool starts_with_curly_quote(std::string_view text) {
  return text.starts_with("“") || text.starts_with("”") || text.starts_with("„");
}

/// A mark of punctuation, a string as far as the end of its line, or any other run of characters.
constexpr std::string_view token_at(std::string_view json, std::size_t offset) {
  const std::string_view rest = json.substr(offset);
  std::size_t size = 1;
  if (rest.front() == '"') {
    while (size < rest.size() && rest[size] != '\n' && rest[size] != '"') {
      size += rest[size] == '\\' ? 2 : 1;
    }
    if (size < rest.size() && rest[size] == '"') ++size;
  } else if (!is_json_punctuation(rest.front())) {
    while (size < rest.size() && !is_space(rest[size]) && !is_json_punctuation(rest[size])) ++size;
  }
  return rest.substr(0, size);
}

}  // namespace showwork
