#include "core/spec/json_tokens.hpp"

#include <algorithm>
#include <charconv>
#include <cstdint>

#include "core/base/strings.hpp"
#include "core/base/unicode.hpp"

namespace showwork {
namespace {

bool skip(std::string_view& text, char mark) {
  if (!text.starts_with(mark)) return false;
  text.remove_prefix(1);
  return true;
}

bool skip_digits(std::string_view& text) { return !take_digits(text).empty(); }

/// Takes `\u00e9`.
std::optional<char32_t> take_code_unit(std::string_view& text) {
  if (text.size() < 6 || !text.starts_with("\\u")) return std::nullopt;
  std::uint16_t unit = 0;
  const char* end = text.data() + 6;
  if (std::from_chars(end - 4, end, unit, 16).ptr != end) return std::nullopt;
  text.remove_prefix(6);
  return unit;
}

/// Takes a backslash and what it escapes. A character past U+FFFF is a pair of surrogates.
std::optional<char32_t> take_escape(std::string_view& text) {
  constexpr std::string_view letters = "\"\\/bfnrt";
  constexpr std::string_view meanings = "\"\\/\b\f\n\r\t";
  if (const auto i = text.size() > 1 ? letters.find(text[1]) : letters.size(); i < letters.size()) {
    text.remove_prefix(2);
    return static_cast<unsigned char>(meanings[i]);
  }
  const auto high = take_code_unit(text);
  if (!high || *high < 0xD800 || *high > 0xDFFF) return high;
  const auto low = take_code_unit(text);
  if (*high >= 0xDC00 || !low || *low < 0xDC00 || *low > 0xDFFF) return std::nullopt;
  return 0x10000 + ((*high & 0x3FF) << 10 | (*low & 0x3FF));
}

}  // namespace

std::string_view token_at(std::string_view json, std::size_t offset) {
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

bool is_json_number(std::string_view token) {
  skip(token, '-');
  if (!skip(token, '0') && !skip_digits(token)) return false;
  if (skip(token, '.') && !skip_digits(token)) return false;
  if (!skip(token, 'e') && !skip(token, 'E')) return token.empty();
  if (!skip(token, '+')) skip(token, '-');
  return skip_digits(token) && token.empty();
}

std::optional<std::string> text_of_token(std::string_view token) {
  if (!skip(token, '"') || !is_utf8(token)) return std::nullopt;
  std::string text;
  while (token != "\"") {
    if (token.empty() || static_cast<unsigned char>(token.front()) < ' ') return std::nullopt;
    if (token.front() != '\\') {
      text += token.front();
      token.remove_prefix(1);
    } else if (const auto character = take_escape(token)) {
      append_character(text, *character);
    } else {
      return std::nullopt;
    }
  }
  return text;
}

}  // namespace showwork
