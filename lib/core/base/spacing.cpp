#include "core/base/spacing.hpp"

#include "core/base/unicode.hpp"

namespace showwork {
namespace {

std::optional<std::string_view> plain_space_for(char32_t c) {
  // A vertical tab is Word's line break within a paragraph.
  if (c == '\v' || c == 0x85 || c == 0x2028 || c == 0x2029) return "\n";
  if (c < 0xA0) return std::nullopt;
  if (c == 0xA0 || (c >= 0x2000 && c <= 0x200A) || c == 0x202F || c == 0x205F || c == 0x3000) {
    return " ";
  }
  // The joiners U+200C and U+200D are not among these, since they are part of a word's spelling.
  if (c == 0x200B || c == 0x200E || c == 0x200F || c == 0x2060 || c == 0xFEFF) return "";
  return std::nullopt;
}

bool is_ordinary(char byte) { return is_ascii_byte(byte) && byte != '\v' && byte != '"'; }

/// The size of the text in quotes that `text` begins with, or 0 if there is none on this line.
std::size_t quoted_size(std::string_view text) {
  if (!text.starts_with('"')) return 0;
  const std::size_t end = text.find_first_of("\"\n", 1);
  return end != std::string_view::npos && text[end] == '"' ? end + 1 : 0;
}

}  // namespace

std::optional<OddSpace> leading_odd_space(std::string_view text) {
  if (text.empty()) return std::nullopt;
  std::string_view rest = text;
  const auto plain = plain_space_for(take_character(rest));
  if (!plain) return std::nullopt;
  return OddSpace{text.substr(0, text.size() - rest.size()), *plain};
}

std::string with_plain_spaces(std::string_view text) {
  if (is_ascii(text) && text.find('\v') == std::string_view::npos) return std::string(text);
  std::string plain;
  while (!text.empty()) {
    const std::string_view run(text.begin(), std::ranges::find_if_not(text, is_ordinary));
    if (!run.empty()) {
      plain += run;
      text.remove_prefix(run.size());
    } else if (const auto space = leading_odd_space(text)) {
      plain += space->plain;
      text.remove_prefix(space->typed.size());
    } else {
      const std::size_t size = std::max<std::size_t>(quoted_size(text), 1);
      plain += text.substr(0, size);
      text.remove_prefix(size);
    }
  }
  return plain;
}

}  // namespace showwork
