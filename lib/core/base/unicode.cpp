#include "core/base/unicode.hpp"

#include <cstdlib>

#include <utf8proc.h>

#include "core/base/strings.hpp"

namespace showwork {
namespace {

constexpr char32_t replacement_character = 0xFFFD;

const utf8proc_uint8_t* bytes_of(std::string_view text) {
  return reinterpret_cast<const utf8proc_uint8_t*>(text.data());
}

std::string transformed(std::string_view text, int options) {
  utf8proc_uint8_t* buffer = nullptr;
  const auto size = utf8proc_map(bytes_of(text), std::ssize(text), &buffer,
                                 static_cast<utf8proc_option_t>(options | UTF8PROC_COMPOSE));
  const std::unique_ptr<void, decltype(&std::free)> owner(buffer, &std::free);
  if (size < 0) return std::string(text);
  return {reinterpret_cast<const char*>(buffer), static_cast<std::size_t>(size)};
}

bool is_unprintable(char32_t c) {
  const bool reorders = (c >= 0x2028 && c <= 0x202E) || (c >= 0x2066 && c <= 0x2069);
  const bool not_in_xml = c == 0xFFFE || c == 0xFFFF;
  return c < 0x20 || (c >= 0x7F && c < 0xA0) || reorders || not_in_xml;
}

std::string in_digits(std::size_t number, std::u32string_view digits) {
  std::string text;
  for (const char digit : std::to_string(number)) append_character(text, digits[digit - '0']);
  return text;
}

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

/// The size of the text in quotes that `text` begins with, if it ends on this line; otherwise 1.
std::size_t kept_size(std::string_view text) {
  const std::size_t end = text.starts_with('"') ? text.find_first_of("\"\n", 1) : nowhere;
  return end != nowhere && text[end] == '"' ? end + 1 : 1;
}

}  // namespace

bool is_ascii(std::string_view text) {
  unsigned bits = 0;  // With no early exit, the loop is vectorized.
  for (const unsigned char byte : text) bits |= byte;
  return bits < 0x80;
}

bool is_utf8(std::string_view bytes) {
  if (is_ascii(bytes)) return true;
  for (utf8proc_int32_t character = 0; !bytes.empty();) {
    const bool is_plain = is_ascii_byte(bytes.front());
    const auto size =
        is_plain ? 1 : utf8proc_iterate(bytes_of(bytes), std::ssize(bytes), &character);
    if (size < 0) return false;
    bytes.remove_prefix(size);
  }
  return true;
}

char32_t take_character(std::string_view& text) {
  if (is_ascii_byte(text.front())) return take_bytes(text, 1).front();
  utf8proc_int32_t character = 0;
  const auto size = utf8proc_iterate(bytes_of(text), std::ssize(text), &character);
  text.remove_prefix(size < 0 ? 1 : size);
  return size < 0 ? replacement_character : static_cast<char32_t>(character);
}

void append_character(std::string& text, char32_t character) {
  if (character < 0x80) return text.push_back(static_cast<char>(character));
  const bool valid = utf8proc_codepoint_valid(static_cast<utf8proc_int32_t>(character));
  const auto code = static_cast<utf8proc_int32_t>(valid ? character : replacement_character);
  std::array<utf8proc_uint8_t, 4> bytes{};
  text.append(bytes.begin(), bytes.begin() + utf8proc_encode_char(code, bytes.data()));
}

std::size_t character_start(std::string_view text, std::size_t offset) {
  if (offset >= text.size()) return text.size();
  while (offset > 0 && (text[offset] & 0xC0) == 0x80) --offset;
  return offset;
}

std::string normalized(std::string_view text) {
  return is_ascii(text) ? std::string(text) : transformed(text, UTF8PROC_STABLE);
}

std::string fold_case(std::string_view text) {
  if (!is_ascii(text)) return transformed(text, UTF8PROC_CASEFOLD);
  std::string folded(text);
  std::ranges::transform(folded, folded.begin(), to_lower);
  return folded;
}

std::string strip_accents(std::string_view text) {
  return is_ascii(text) ? std::string(text) : transformed(text, UTF8PROC_STRIPMARK);
}

bool is_word_character(char32_t character) {
  if (character < 0x80) {
    const auto c = static_cast<char>(character);
    return is_letter(c) || is_digit(c) || c == '_';
  }
  const auto category = utf8proc_category(static_cast<utf8proc_int32_t>(character));
  return category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_NO;
}

std::string subscript(std::size_t number) { return in_digits(number, U"₀₁₂₃₄₅₆₇₈₉"); }
std::string superscript(std::size_t number) { return in_digits(number, U"⁰¹²³⁴⁵⁶⁷⁸⁹"); }

std::size_t display_width(std::string_view text) {
  if (is_ascii(text)) return text.size();
  std::size_t width = 0;
  while (!text.empty()) {
    width += utf8proc_charwidth(static_cast<utf8proc_int32_t>(take_character(text)));
  }
  return width;
}

std::string escaped(char32_t character) {
  if (character < 0x10000) return fmt::format("\\u{:04x}", static_cast<unsigned>(character));
  const char32_t bits = character - 0x10000;
  return escaped(0xD800 + (bits >> 10)) + escaped(0xDC00 + (bits & 0x3FF));
}

std::string printable(std::string_view text) {
  if (all_of(text, [](char c) { return c >= ' ' && c <= '~'; })) return std::string(text);
  std::string result;
  while (!text.empty()) {
    const char32_t character = take_character(text);
    if (is_unprintable(character)) {
      result += escaped(character);
    } else {
      append_character(result, character);
    }
  }
  return result;
}

std::optional<OddSpace> leading_odd_space(std::string_view text) {
  if (text.empty()) return std::nullopt;
  std::string_view rest = text;
  const auto plain = plain_space_for(take_character(rest));
  if (!plain) return std::nullopt;
  return OddSpace{text_before(rest, text), *plain};
}

std::string with_plain_spaces(std::string_view text) {
  if (is_ascii(text) && text.find('\v') == nowhere) return std::string(text);
  std::string plain;
  while (!text.empty()) {
    plain += take_run(text, is_ordinary);
    const auto space = leading_odd_space(text);
    const std::string_view typed = take_bytes(text, space ? space->typed.size() : kept_size(text));
    plain += space ? space->plain : typed;
  }
  return plain;
}

}  // namespace showwork
