#pragma once

#include "marking/answers/grammar.hpp"

// What the reader's own files share.

namespace showwork {

using Form = Shape::Form;

/// The words that draw a conclusion.
inline constexpr std::string_view concluding_words = "so therefore thus hence";
/// The most bytes that are read leniently.
inline constexpr std::size_t longest_lenient_text = 4000;

inline bool is_short(const Shape& shape) { return shape.is_scalar() || shape.form == Form::tuple; }
/// That of the smallest parts of a list, or else `shape` itself.
const Shape& leaf_of(const Shape& shape);
/// Whether the answer picks some things out, as a set of nodes or of points does.
bool is_selection(const Shape& shape);
/// Whether a name, a lone number or a point could be a part of such an answer.
bool has_names(const Shape& shape);
bool has_numbers(const Shape& shape);
bool has_points(const Shape& shape);

/// Whether the word that is next is in any list that a comment may draw on.
bool at_known_word(const Reader& in);
/// Whether the answer's title is next, or a word such as "result".
bool at_own_word(const Reader& in);
/// Whether it says how to change the answer: "cross that one out", "add 15".
bool is_correction(const Reader& remark);

/// Whether several spaces come between the token that is next and another before it on its line.
inline bool is_far_apart(const Cursor& in) {
  return !in.follows("\n") && spanning(in.previous().typed, in.peek().typed).find("  ") != nowhere;
}

inline bool is_numeric(const Shape& shape) { return shape.form == Form::number && !shape.nameable; }
inline bool at_label(Reader in, const Shape& item) { return item.nameable && in.take_label(); }

/// What is written before an item: a marker, or a symbol such as `v1 =`.
struct Tag {
  std::optional<std::size_t> number;
  /// The first word of the symbol.
  std::string symbol;
};

/// An item with any tag. What looks like one may be a part of the item itself.
Reading read_tagged(Reader& in, const Shape& shape, const Rule& read_one, Tag& tag);
/// Whether an item is tagged as the one before it is, and so is not working or a comment.
bool is_like(const Tag& tag, const Tag& before, Gap gap, const Reader& rest);

/// The start of an answer: `cost: 8`, `(b) Cost (2 points) = 8`, `## Cost`, `The cost is 8`.
struct Label {
  const Field* field = nullptr;
  /// The title as it was typed.
  std::string_view word;
  /// The rest of the line.
  std::string_view value;
  /// Whether it is the field's own name and a colon, which is hardly ever anything else.
  bool is_firm = false;
  /// Whether an equals sign follows it, as in a line of working.
  bool is_equation = false;
  /// Whether a dash begins its value, which may be a minus sign.
  bool has_dash = false;
};

inline bool has_value(const Label& label) { return !trim(label.value).empty(); }

/// Whether `record` has a field with the name of another answer, as `best` has `length`.
inline bool has_field_for(const Field& record, const Field& other) {
  return has(record.shape.members, other.name, &Shape::key);
}

/// The label that `line` begins with, if it may have one.
std::optional<Label> label_of(std::string_view line, const SheetForm& form);
/// The same, but a comment is a label only as a Markdown heading: `# Cost`, `## Cost: 8`.
std::optional<Label> label_in(std::string_view line, const SheetForm& form);

/// The lines of a sheet from one label to the next. The preamble, before the first, has no field.
struct Block : Label {
  /// The label's line.
  std::string_view start;
  /// From the label's value to the last line that is not a comment.
  std::string_view text;
  /// Whether it was cut from another answer's line, so that an outright answer comes first.
  bool is_implied = false;
};

/// The first block is the preamble.
std::vector<Block> split_into_blocks(std::string_view sheet, const SheetForm& form);

/// The clauses of a text with no labels that mention the field, each on a line and after the
/// heading of its own line: "\nA: length 21\nB: length 25".
std::string clauses_about(const Field& field, std::string_view text, const SheetForm& form);

/// The field that has this title, or null.
const Field* field_titled(std::string_view title, const SheetForm& form);

/// Every way to read one answer's text.
struct Readings {
  struct One {
    Value value;
    Record implied;
    /// Readings that have the same number differ only in conventions (see Doubt).
    std::size_t guess = 0;
  };

  std::vector<One> all;
  /// The lines of prose that the first passes over.
  std::vector<std::string_view> remarks;
  /// Why there is none, if there is none and the text is not blank.
  Misfit misfit;
  bool is_blank = false;

  explicit operator bool() const { return !all.empty(); }
};

/// `text` is what follows the field's label. `starts_line` is false if that is on the label's line,
/// where a dash is never a bullet.
Readings readings_of(std::string_view text, const Field& field, bool starts_line = false);
/// A second try, where that gives none.
Readings lenient_readings_of(std::string_view text, const Field& field, bool starts_line);

/// The same for a part of an answer, such as a string within a list in JSON.
Readings readings_of_part(std::string_view text, const Shape& shape, const Field& field);

}  // namespace showwork
