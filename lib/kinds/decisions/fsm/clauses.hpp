#pragma once

#include "core/number/number.hpp"
#include "marking/answers/lexemes.hpp"

// The lines of a machine as students write them, cut into names.

namespace showwork::fsm {

// No word is a sign, because a state may be called "on" or "start".
// clang-format off
inline constexpr auto machine_signs = std::to_array<SignSpelling>({
    {"->", '>'}, {"=>", '>'}, {">", '>'}, {"-", '-'}, {":", '='}, {"=", '='}, {",", ','}, {"+", ','},
    {"|", ','}, {"(", '('}, {"[", '('}, {"{", '('}, {")", ')'}, {"]", ')'}, {"}", ')'}, {";", '\n'},
});
// clang-format on

inline constexpr std::string_view start_words = "start starts starting initial begin begins";
inline constexpr std::string_view wildcard_words = "any all";
inline constexpr std::string_view heading_words =
    "transitions outputs behaviours behaviors states events";

/// A name, with what was typed before it.
struct Piece {
  Lexeme lexeme;
  /// The most significant sign before it: `>`, `-`, `=` or none.
  char after = 0;
  bool opens_brackets = false;
};

/// The names of one line, or of several if it continues on the next.
using Clause = std::vector<Piece>;

/// A transition from each of the sources on each of the events.
struct Arrow {
  std::span<const Piece> sources;
  std::span<const Piece> events;
  Piece target;
};

/// Whether it is one of the `words`, perhaps with "state", "is", "in" or "at" after it.
bool is_one_of(const Piece& piece, std::string_view words);
bool is_among(const Vocabulary& names, const Piece& piece);
/// "2", "1/3", "0.5", "50%".
bool is_numeral(std::string_view word);
/// How many of its pieces come after that sign, or after none if it is 0.
std::size_t count_after(const Clause& clause, char sign);

/// A clause continues on the next line if the line break is inside an arrow or next to one.
std::vector<Clause> clauses_of(const std::vector<Lexeme>& lexemes);

/// Cuts a piece in two at the last `word` within it: `chase on see`.
bool split_at(Clause& clause, std::size_t position, std::string_view word);

/// Takes the probability out of `see (1/2)`, `b 1/2`, `b with probability 1/2`, `b, p = 1/2` or `a,
/// see, b, 1`.
std::optional<Number> take_probability(Clause& clause, const Vocabulary& terms);

/// Makes three pieces of `a on see -> b`, `a -> b when see`, `a-see->b` or `a see b`.
void split_into_three(Clause& clause, const Vocabulary& events);

std::optional<Arrow> arrow_of(const Clause& clause);
bool is_table_header(const Clause& clause);

}  // namespace showwork::fsm
