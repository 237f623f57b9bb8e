#pragma once

#include "marking/answers/grammar.hpp"

// The lines of a machine as students write them, cut into names. These throw Misreading.

namespace showwork::fsm {

// No word is a sign, because a state may be called "on" or "start".
// clang-format off
inline constexpr auto machine_signs = std::to_array<SignSpelling>({
    {"->", '>'}, {"=>", '>'}, {">", '>'}, {"-", '-'}, {":", '='}, {"=", '='}, {",", ','}, {"+", ','},
    {"|", ','}, {"(", '('}, {"[", '('}, {"{", '('}, {")", ')'}, {"]", ')'}, {"}", ')'}, {";", '\n'},
});
// clang-format on

/// A name, with what was typed before it.
struct Piece : Lexeme {
  /// The most significant sign before it: `>`, `-`, `=` or none.
  char after = 0;
  bool opens_brackets = false;

  bool is_among(const Vocabulary& names) const { return names.find(name()) != nullptr; }
  /// Whether it is one of the `words`, perhaps with "state", "is", "in" or "at" after it.
  bool is_any(std::string_view words) const;
  /// "2", "1/3", "0.5", "50%".
  bool is_numeral() const;
};

/// The names of one line, or of several if it continues on the next.
using Clause = std::vector<Piece>;

/// A transition from each of the sources on each of the events.
struct Arrow {
  std::span<const Piece> sources;
  std::span<const Piece> events;
  Piece target;
  std::optional<Number> probability;
};

/// How many of its pieces come after that sign, or after none if it is 0.
std::size_t count_after(const Clause& clause, char sign);

/// A clause continues on the next line if the line break is inside an arrow or next to one.
std::vector<Clause> clauses_of(const std::vector<Lexeme>& lexemes);

/// Cuts a piece in two at the last `word` within it: `chase on see`.
bool split_at(Clause& clause, std::size_t position, std::string_view word);

/// It points into `clause`, which may be cut up further. `terms` are all the problem's names.
std::optional<Arrow> arrow_of(Clause& clause, const Vocabulary& terms, const Vocabulary& events);

}  // namespace showwork::fsm
