#pragma once

#include "core/base/error.hpp"

// JSON as text: where its tokens begin and end, and how what people type differs from the standard.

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

/// The source as strict JSON, with every byte at the offset that it had.
///
/// Comments, code fences, trailing commas and unusual spaces are blanked out. Curly quotes about a
/// string, a Unicode minus, and `True`, `None` or `Infinity` become what they stand for.
std::string strict_json(const Source& source);

/// `text` from its first token, by which JSON is told from other text. It stops at a `#`, which
/// there is as likely to begin a heading as a comment.
std::string_view after_padding(std::string_view text);

/// Why `json` cannot go on with the token at `offset`, and what to do about it. `wanted` says what
/// could stand there.
std::string explain_syntax_error(std::string_view json, std::size_t offset,
                                 std::string_view wanted);

}  // namespace showwork
