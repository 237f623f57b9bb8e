#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "marking/answers/field.hpp"
#include "output/solution/text.hpp"

// For a subject's own notation (see Shape::written_by and OwnReader): names, with signs between.

namespace showwork {

/// One way to type a sign, in lower case. It may be a word: `{"and", '&'}`.
struct SignSpelling {
  std::string_view typed;
  char sign;
};

struct Lexeme {
  /// 0 for a name, and `\n` for the end of a line.
  char sign = 0;
  std::string_view typed;

  bool is_name() const { return sign == 0; }
  bool is_quoted() const { return typed.starts_with('"'); }
  /// Without quotes or escapes.
  std::string name() const;
};

/// A name is what stands in quotes, or between two signs of a line. One that the lexicon knows may
/// hold signs, unless it could be read as other names. Throws Misreading.
std::vector<Lexeme> lexemes_of(std::string_view text, std::span<const SignSpelling> signs,
                               const Lexicon& lexicon);

/// As `lexemes_of` reads it back: in quotes, unless it is an ASCII word that is none of `signs`.
Text written_name(const std::string& text, std::span<const SignSpelling> signs);

/// The one of `names` that a student means: "have prey?" for HavePrey. Null if there is none.
const std::string* name_meant(const Vocabulary& names, const std::string& typed);
/// The same, or else `typed` itself.
std::string respelt(const Vocabulary& names, const std::string& typed);

}  // namespace showwork
