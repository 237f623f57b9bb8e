#pragma once

#include "core/base/prelude.hpp"

// All text inside the program is UTF-8.

namespace showwork {

constexpr bool is_ascii_byte(char byte) { return static_cast<unsigned char>(byte) < 0x80; }
bool is_ascii(std::string_view text);
bool is_utf8(std::string_view bytes);

/// Removes the first character from `text`, which must not be empty, and returns it. A byte that
/// is not UTF-8 reads as U+FFFD.
char32_t take_character(std::string_view& text);

void append_character(std::string& text, char32_t character);

/// The start of the character that holds byte `offset`, or the end of the text if that is sooner.
std::size_t character_start(std::string_view text, std::size_t offset);

/// Normal form C, so that "é" is one name however it was typed.
std::string normalized(std::string_view text);

/// A form in which letter case makes no difference.
std::string fold_case(std::string_view text);

std::string strip_accents(std::string_view text);

/// Whether it is a letter, an accent, a digit or an underscore, in any script.
bool is_word_character(char32_t character);

/// "₁₂" for 12.
std::string subscript(std::size_t number);
/// "¹²" for 12.
std::string superscript(std::size_t number);

/// The columns that `text` fills on a terminal.
std::size_t display_width(std::string_view text);

/// The character as JSON escapes it: `\u00e9`.
std::string escaped(char32_t character);

/// `text` with every character that could drive a terminal, reorder a line or break an SVG escaped.
std::string printable(std::string_view text);

/// One of the unusual spaces and line breaks, and the unseen marks, that come with text that is
/// copied from a word processor, a PDF or a web page.
struct OddSpace {
  std::string_view typed;
  std::string_view plain;  // " ", "\n", or nothing for a mark that takes no room.
};

/// The one that `text` begins with.
std::optional<OddSpace> leading_odd_space(std::string_view text);

/// `text` with each made plain, but for those in double quotes, which may be part of a name.
std::string with_plain_spaces(std::string_view text);

/// The encoding that the user says their files have, where those are not UTF-8 and have no
/// byte-order mark. By default there is none, and such a file is refused.
class Encoding {
 public:
  Encoding() = default;
  /// Throws Error if no encoding has this name.
  explicit Encoding(std::string_view name);

  const std::string& name() const { return name_; }

 private:
  std::string name_;
};

/// Bytes that are known to be in that encoding. Throws Error if they are not.
std::string to_utf8(std::string_view bytes, const Encoding& encoding);

/// A file's bytes as UTF-8, with no byte-order mark and every line ended by `\n`. Throws Error if
/// they are not text, or not in a known encoding.
std::string decode_text(std::string bytes, const Encoding& encoding = {});

}  // namespace showwork
