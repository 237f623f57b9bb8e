#include "core/base/strings.hpp"

#include <charconv>

#include "core/base/unicode.hpp"

namespace showwork {

std::string_view trim(std::string_view text) {
  while (!text.empty() && is_space(text.front())) text.remove_prefix(1);
  while (!text.empty() && is_space(text.back())) text.remove_suffix(1);
  return text;
}

std::string_view strip(std::string_view text, std::string_view characters) {
  const auto spare = [&](char c) { return is_space(c) || characters.find(c) != nowhere; };
  while (!text.empty() && spare(text.front())) text.remove_prefix(1);
  while (!text.empty() && spare(text.back())) text.remove_suffix(1);
  return text;
}

std::string_view text_before(std::string_view piece, std::string_view text) {
  return {text.begin(), piece.begin()};
}

std::string_view spanning(std::string_view first, std::string_view last) {
  return {first.begin(), last.end()};
}

std::string_view leading_digits(std::string_view text) { return take_digits(text); }

std::string_view take_digits(std::string_view& text) {
  return take_run(text, [](char c) { return is_digit(c); });
}

std::optional<std::uint64_t> whole_number(std::string_view digits) {
  std::uint64_t number = 0;
  const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), number);
  if (error != std::errc() || end != digits.data() + digits.size()) return std::nullopt;
  return number;
}

std::vector<std::string_view> split(std::string_view text, char separator) {
  std::vector<std::string_view> pieces;
  do {
    pieces.push_back(take_bytes(text, text.find(separator)));
  } while (!take_bytes(text, 1).empty());
  return pieces;
}

std::vector<std::string_view> split_words(std::string_view text) {
  std::vector<std::string_view> words;
  for (text = trim(text); !text.empty(); text = trim(text)) {
    words.push_back(take_run(text, [](char c) { return !is_space(c); }));
  }
  return words;
}

std::string without(std::string text, bool (*is_dropped)(char)) {
  std::erase_if(text, is_dropped);
  return text;
}

bool is_word_in(std::string_view word, std::string_view words) {
  for (std::size_t at = 0; !word.empty() && (at = words.find(word, at)) != nowhere; ++at) {
    const std::size_t end = at + word.size();
    const bool begins = at == 0 || words[at - 1] == ' ';
    if (begins && (end == words.size() || words[end] == ' ')) return true;
  }
  return false;
}

std::string join(const std::vector<std::string>& items, std::string_view separator) {
  std::string joined;
  for (const std::string& item : items) {
    if (&item != &items.front()) joined += separator;
    joined += item;
  }
  return joined;
}

std::string join_in_words(const std::vector<std::string>& items, std::string_view conjunction) {
  if (items.size() < 2) return join(items, "");
  return fmt::format("{} {} {}", join({items.begin(), items.end() - 1}, ", "), conjunction,
                     items.back());
}

std::string replace_all(std::string_view text, std::string_view from, std::string_view to) {
  std::string result;
  for (std::size_t at = text.find(from); at != nowhere; at = text.find(from)) {
    result.append(text.substr(0, at)).append(to);
    text.remove_prefix(at + from.size());
  }
  return result.append(text);
}

std::string grouped(std::size_t count) {
  if (count < 1000) return std::to_string(count);
  return fmt::format("{},{:03}", grouped(count / 1000), count % 1000);
}

std::string counted(std::size_t count, std::string_view singular, std::string_view plural) {
  if (count == 1) return fmt::format("1 {}", singular);
  if (plural.empty()) return fmt::format("{} {}s", grouped(count), singular);
  return fmt::format("{} {}", grouped(count), plural);
}

std::string in_quotes(std::string_view text) {
  const std::string_view shown = text.substr(0, character_start(text, 60));
  return fmt::format("\"{}{}\"", printable(shown), shown.size() < text.size() ? "..." : "");
}

}  // namespace showwork
