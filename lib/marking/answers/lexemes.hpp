#pragma once

#include "marking/answers/reader.hpp"
#include "output/solution/text.hpp"

// For a subject's own notation (see Shape::written_by and Notation::read): names, with signs
// between.

namespace showwork {

/// One way to type a sign, as the lexer spells it. It may be a word: `{"and", '&'}`.
struct SignSpelling {
  std::string_view typed;
  char sign;
};

struct Lexeme {
  /// 0 for a name, and `\n` for the end of a line.
  char sign = 0;
  std::string_view typed;

  bool is_name() const { return sign == 0; }
  bool is_quoted() const { return typed.starts_with('"') || typed.starts_with("“"); }
  /// Without quotes or escapes.
  std::string name() const;
};

/// Takes all that is left, but for bullets and remarks. A name is what stands in quotes, or between
/// two signs of a line. Throws Misreading.
std::vector<Lexeme> take_lexemes(Reader& in, std::span<const SignSpelling> signs);

/// As `take_lexemes` reads it back: in quotes, unless it is an ASCII word that is none of `signs`.
Text written_name(const std::string& text, std::span<const SignSpelling> signs);

}  // namespace showwork
