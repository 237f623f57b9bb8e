#pragma once

#include "marking/answers/reader.hpp"

// The English that answers are written in. Beside a value, only the words that are listed here as
// harmless are passed over.

namespace showwork {

/// A harmless word that only holds a sentence together: "the", "is", "of".
bool is_small_word(const Token& token);
/// A harmless word for a thing of the course, or of this field: "path", "shortest".
bool is_noun(const Token& token, const Field& field);

bool is_negation(const Token& token);
/// A sign of doubt or of second thoughts: "or", "maybe", "oops", "?".
bool is_hedge(const Token& token);
inline bool casts_doubt(const Token& token) { return is_hedge(token) || is_negation(token); }
/// A word that changes a value: "twice", "reversed", "less".
bool is_modifier(const Token& token);

/// Takes "four", "half" or "two thirds".
std::optional<Rational> take_number_words(Cursor& in);

/// Takes the longest of the field's titles that is next, perhaps in the plural or the singular.
const Field::Title* take_title(Cursor& in, const Field& field);

}  // namespace showwork
