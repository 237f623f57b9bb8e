#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

// The tokens of strict JSON.

namespace showwork {

constexpr bool is_json_punctuation(char c) {
  return c == ',' || c == ':' || c == '[' || c == ']' || c == '{' || c == '}';
}

/// Whether a byte within a string is ASCII that needs no escape.
constexpr bool stands_for_itself(char c) { return c >= ' ' && c <= '~' && c != '"' && c != '\\'; }

/// As a word processor makes of a straight one.
constexpr bool starts_with_curly_quote(std::string_view text) {
  return text.starts_with("“") || text.starts_with("”") || text.starts_with("„");
}

/// A mark of punctuation, a string as far as the end of its line, or any other run of characters.
std::string_view token_at(std::string_view json, std::size_t offset);

bool is_json_number(std::string_view token);

/// What a string token stands for, if it is well formed.
std::optional<std::string> text_of_token(std::string_view token);

}  // namespace showwork
