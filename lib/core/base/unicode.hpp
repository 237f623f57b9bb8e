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

}  // namespace showwork
