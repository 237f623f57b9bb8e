#pragma once

#include "core/number/expression.hpp"
#include "marking/answers/reader.hpp"
#include "output/solution/text.hpp"

// The rules that answers are read by, for the reader itself and for a kind's own Rule. Each takes
// as many tokens as it can account for, and no others.

namespace showwork {

namespace doubts {

/// Where working does not come to its result: whether the result or the working is meant.
inline constexpr Doubt working;
/// Where a label and its value are both given, `e0 = (a, b)`: which of them is meant.
inline constexpr Doubt label;

}  // namespace doubts

// words.cpp

/// The lists of words.txt, in their order there.
enum class WordList {
  small,
  noun,
  negation,
  hedge,
  modifier,
  topic,
  aside,
  objection,
  relation,
  edit
};

bool is(WordList list, const Token& token);
inline bool is_small_word(const Token& token) { return is(WordList::small, token); }
inline bool is_negation(const Token& token) { return is(WordList::negation, token); }
inline bool is_hedge(const Token& token) { return is(WordList::hedge, token); }
inline bool is_modifier(const Token& token) { return is(WordList::modifier, token); }
inline bool casts_doubt(const Token& token) { return is_hedge(token) || is_negation(token); }
/// One of this field's own words is a noun too.
bool is_noun(const Token& token, const Field& field);

/// Takes "third" or `3rd`.
std::optional<std::size_t> take_ordinal(Cursor& in);
/// Takes "four", "half" or "two thirds".
std::optional<Rational> take_number_words(Cursor& in);

/// Takes the longest of the field's titles that is next, perhaps in the plural or the singular.
const Field::Title* take_title(Cursor& in, const Field& field);

// values.cpp

Reading read_value(Reader& in, const Shape& shape);
/// A word for no value, or for an empty one, if the shape allows that.
Reading read_nothing(Reader& in, const Shape& shape);
/// An item of a list or a value of a map: by the field's own rule, or else as `read_value` does.
Reading read_item(Reader& in, const Shape& shape);

// numbers.cpp

/// A number, with its unit and any working: `D = ln 4/ln 3 ≈ 1.26`.
std::optional<Number> read_number(Reader& in);
/// The same with no working. With `one_term` it ends before a `+` or `-`.
std::optional<Number> read_quantity(Reader& in, bool one_term = false);
/// Takes a unit of length, area, speed or force.
bool take_measure(Reader& in);
/// `take_expression`, with a fault in it noted and not thrown.
std::optional<Expression> read_expression(Reader& in, const Syntax& syntax);
/// `compute()`, likewise.
Reading computed(const Reader& in, const Callback<Reading()>& compute);

/// `side = side = …`, where a side is what `read_side` reads or is a formula in symbols. The values
/// must agree. It gives the first that has no decimals, or else the last.
Reading read_chain(Reader& in, const Rule& read_side);
/// Takes a formula in symbols, if an equals sign follows it. It takes that sign too.
std::optional<Expression> take_formula(Reader& in);
/// Takes the dash in `a - 3`, if it is one.
bool take_dash(Reader& in);

// names.cpp

/// Whether the shape's values are names, or indices that have names.
bool is_named(const Shape& shape);
inline bool holds_names(const Shape& shape) { return !shape.is_scalar() && is_named(shape.item()); }
Reading read_name(Reader& in, const Shape& shape);
/// `s -> a -> t`, `sat`, `{sa, at}`.
Reading read_names(Reader& in, const Shape& list);
/// `ab`, `a-b`, or a chain such as `a -> b -> c`, which is several pairs.
std::optional<List> read_joined_names(Reader& in, const Shape& tuple);
/// The name in `a`, `d[a]`, `d_a` or `node a`. `symbol` gets the `d`.
Reading read_key(Reader& in, std::string* symbol = nullptr);

// tuples.cpp

Reading read_tuple(Reader& in, const Shape& shape);
/// The same with no working.
Reading read_plain_tuple(Reader& in, const Shape& shape);
/// Two intervals, in the order of the letters in `axes` if they have those: `[0, 1] x [2, 3]`.
std::optional<List> read_box(Reader& in, std::string_view axes);
Reading read_matrix(Reader& in);
/// `b = 2, a = 1`, with each label as the text of its tokens.
std::optional<Record> read_labelled(Reader& in, const Shape& item);
/// The values in their proper order, if `position_of` their labels gives each position once.
std::optional<List> in_order(const Record& labelled,
                             const Callback<std::size_t(std::string_view)>& position_of);

// lists.cpp

/// What stands between two items.
enum class Gap { space, tight_comma, comma, semicolon, line, word, dash, arrow, back_arrow, range };

struct Items {
  List values;
  /// One fewer than the values.
  std::vector<Gap> gaps;

  /// The items of all the values, where each is a list.
  List flat() const;
};

/// Takes a bullet, or a number such as `3.` or `Step 3:`. A bullet gives 0.
std::optional<std::size_t> take_marker(Reader& in);
/// As many items as are next, with their gaps, markers and notes. `shape` is that of the whole.
std::optional<Items> read_items(Reader& in, const Shape& shape, const Rule& read_one);
/// `rule` on what is next, or else on what is within the bracket that is next.
Reading maybe_bracketed(Reader& in, const Rule& rule);
Reading read_list(Reader& in, const Shape& shape);

// records.cpp

Reading read_map(Reader& in, const Shape& shape);
Reading read_rows(Reader& in, const Shape& shape);
Reading read_record(Reader& in, const Shape& shape);
/// The field that `word` names, in full or by its first letters; or null.
const Shape* field_named(std::string_view word, std::span<const Shape> fields,
                         const Notation& notation);

// table.cpp

/// A table as a student typed or pasted it: with `|`, tabs, `&`, `;` or commas between its cells,
/// or only spaces. Every row has as many cells as the first.
using TypedRow = std::vector<Reader>;
using TypedTable = std::vector<TypedRow>;

/// Takes the lines that make a table with the line that is next.
std::optional<TypedTable> take_table(Reader& in);
TypedTable columns_as_rows(const TypedTable& table);
/// A table in either orientation that holds the field's answer.
Reading read_table(Reader& in);

// truth.cpp

/// A whole answer that is a yes or a no, with any reasons.
Reading read_verdict(Reader& in);
/// Only the word. An item of a list may also be one of Notation::phrases.
Reading read_truth(Reader& in);

// remarks.cpp

/// Takes what follows an item and cannot change it: `(acute)`, `# checked`.
bool take_note(Reader& in, const Value& item);
/// Takes a whole line of prose.
bool take_prose(Reader& in);
/// Takes all that is left after the answer, if none of it can change that.
bool take_ending(Reader& in, const Value& answer);

// comments.cpp

/// Takes a bracket, or else all up to one of `ends`, if it only comments on what is `given`.
bool take_comment(Reader& in, std::span<const Value> given, std::string_view ends);

// lenient.cpp: in a strict reading, these take nothing.

/// Whether a word is next that may lead up to a value. It may be only a harmless one.
bool at_filler(const Reader& in);
/// Takes a label with its colon: `elbow up:`, `t = 0.5:`.
bool take_heading(Reader& in);
/// Takes working that cannot be checked, with its equals sign: `16 leaves - 3 blocked =`.
bool take_working(Reader& in);
/// Takes a little of whatever leads up to a value.
bool take_lenient_lead(Reader& in);

// free_names.cpp: for a subject's own notation, in which students make up names. Its `signs` are as
// the lexer spells them, and may be words: "if then ->".

/// Takes all that is left, and gives it without bullets and remarks. Throws Misreading.
std::vector<Token> take_notation(Reader& in, std::string_view signs);
/// Whether one of them is next, and is not within a name as the dash of `low-health` is.
bool at_sign(const Reader& in, std::string_view signs);
/// Takes what is in quotes, or else all of the line up to where `is_end` holds.
std::optional<std::string> take_free_name(Reader& in, const Callback<bool(Reader)>& is_end);
/// As that reads it back: in quotes, unless it is an ASCII word that is none of `keywords`.
Text written_name(const std::string& text, std::string_view keywords = "");

}  // namespace showwork
