#pragma once

#include "core/base/prelude.hpp"

namespace showwork {

// These ignore the locale, unlike their namesakes in <cctype>.
constexpr bool is_digit(char c) { return c >= '0' && c <= '9'; }
constexpr bool is_letter(char c) { return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z'); }
constexpr bool is_space(char c) { return c == ' ' || (c >= '\t' && c <= '\r'); }
constexpr char to_lower(char c) { return c >= 'A' && c <= 'Z' ? static_cast<char>(c + 32) : c; }
constexpr char to_upper(char c) { return c >= 'a' && c <= 'z' ? static_cast<char>(c - 32) : c; }

inline constexpr std::size_t nowhere = std::string_view::npos;

std::string_view trim(std::string_view text);

/// `text` without white space or any of `characters` at either end.
std::string_view strip(std::string_view text, std::string_view characters);

/// The part of `text` that comes before `piece`, a view into it.
std::string_view text_before(std::string_view piece, std::string_view text);

/// From the start of one view to the end of a later one in the same text.
std::string_view spanning(std::string_view first, std::string_view last);

/// Removes up to `count` bytes from the front of `text`, and returns them.
constexpr std::string_view take_bytes(std::string_view& text, std::size_t count) {
  const std::string_view front = text.substr(0, count);
  text.remove_prefix(front.size());
  return front;
}

/// The same for as many as pass the test.
template <class Test>
std::string_view take_run(std::string_view& text, Test passes) {
  return take_bytes(text, std::ranges::find_if_not(text, passes) - text.begin());
}

/// Removes `prefix` from the front of `text`, and says whether it was there.
constexpr bool take_leading(std::string_view& text, std::string_view prefix) {
  return text.starts_with(prefix) && !take_bytes(text, prefix.size()).empty();
}

/// The digits that `text` begins with, if any.
std::string_view leading_digits(std::string_view text);
/// The same, which are then removed from it.
std::string_view take_digits(std::string_view& text);

/// Nothing unless they are all digits, and the number fits.
std::optional<std::uint64_t> whole_number(std::string_view digits);

/// The pieces between separators, empty ones included. They point into `text`.
std::vector<std::string_view> split(std::string_view text, char separator);

/// The runs of anything but white space. They point into `text`.
std::vector<std::string_view> split_words(std::string_view text);

/// Whether it is one of `words`, which have single spaces between them.
bool is_word_in(std::string_view word, std::string_view words);

std::string join(const std::vector<std::string>& items, std::string_view separator);

/// "a, b and c", given "and".
std::string join_in_words(const std::vector<std::string>& items, std::string_view conjunction);

std::string replace_all(std::string_view text, std::string_view from, std::string_view to);
std::string without(std::string text, bool (*is_dropped)(char));

/// "1,000,000".
std::string grouped(std::size_t count);

/// "1 edge", "2 edges". The plural defaults to the singular and an s.
std::string counted(std::size_t count, std::string_view singular, std::string_view plural = {});

/// A user's text in double quotes, for a message: printable, and cut short if it is long.
std::string in_quotes(std::string_view text);

}  // namespace showwork
