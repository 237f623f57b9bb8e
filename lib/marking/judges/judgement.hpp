#pragma once

#include "output/solution/shape.hpp"
#include "output/solution/text.hpp"
#include "output/solution/value.hpp"

// What every judge is made from.

namespace showwork {

struct Evidence;

/// When a number counts as right. With neither member set: right to nine decimal places and nine
/// significant digits, or rounded or cut to at least two of each.
struct Precision {
  /// In place of the nine digits. Unless `decimals` is set too, rounding then counts only within
  /// it.
  std::optional<Rational> tolerance;
  /// In place of two places; one significant digit is then enough.
  std::optional<int> decimals;

  bool accepts(const Number& given, const Number& right) const;

  /// Whether `given`, which is not accepted, is `right` rounded to the nearest, but too far.
  bool is_too_coarse(const Number& given, const Number& right) const;
  /// Whether `given` has decimals, but too few for a number that was rounded.
  bool has_too_few_decimals(const Number& given) const;

  /// What it asks for, to follow "Write a number ": "exactly, or to at least 2 decimal places…".
  Text describe() const;
};

/// The first thing wrong with an answer. The texts start in lower case and have no full stop.
struct Fault {
  /// "stage 2", "item 3"; empty if it is the whole answer.
  Text place;
  /// What was written, what is right instead, and if it is known, why.
  Text correction;
  /// The same for `--hint`. It must not depend on any right value.
  Text hint = "this is not right";
  /// The key or the right item that it concerns, for Part::why.
  Value subject;

  /// For a standard that wants no words.
  static Fault wordless(Value subject = {}) { return {.hint = {}, .subject = std::move(subject)}; }

  /// Says that its place is within a larger one: "region 2, hole 1".
  void place_within(const Text& outer) {
    place = place.empty() || outer.empty() ? outer + place : outer + ", " + place;
  }
};

/// A fault whose words give nothing away, and so serve as its hint too.
inline Fault plain_fault(const Text& text) { return {.correction = text, .hint = text}; }

struct Judgement {
  /// From 0 to 1.
  Rational credit = 1;
  /// Given whenever the answer has an error of its own.
  std::optional<Fault> fault;
  /// The row or item of that error, counted from 1.
  std::optional<std::size_t> first_error;
  /// Whether any of it is not the right answer but follows from the student's own earlier rows.
  bool followed = false;
  /// Whether only a person can judge it. It earns nothing until one has.
  bool manual = false;
  /// From a judge that tests the answer, and does not compare it (see marker/rubric.hpp).
  std::shared_ptr<const Evidence> evidence;

  bool is_right() const { return !fault && !followed && !manual; }
};

/// How much of a judgement will be read.
enum class Wanted {
  feedback,
  /// All but the words.
  marks,
  /// Only how alike the two answers are, whatever method made either.
  likeness,
  /// Only `is_right`, so a judge may stop at the first error and give no credit.
  verdict,
};

/// What an answer is held to.
struct Standard {
  const Shape& shape;
  const Precision& precision;
  /// The share of credit for what follows from an earlier slip.
  const Rational& follow_through;
  Wanted wanted = Wanted::feedback;

  bool wants_words() const { return wanted == Wanted::feedback; }
  bool verdict_only() const { return wanted == Wanted::verdict; }
  Standard with(const Shape& inner) const { return {inner, precision, follow_through, wanted}; }
};

/// Says how far `given` is as good as `right`. Both fit the standard's shape and neither is "none",
/// but `given` may lack optional fields, and may be as long or as strange as a student can make it.
///
/// `right` is not always the key: it is also what follows from the student's earlier parts, and
/// what each wrong method gives.
using Judge = Callback<Judgement(const Value& given, const Value& right, const Standard&)>;

// Whether what a student wrote is a given value.

/// Equal, with numbers to the standard's precision. An optional field may be left out, and so may
/// an entry of a map whose value is "none".
bool same(const Value& given, const Value& right, const Standard& standard);

/// Whether two items are the same, as `same` is or more leniently: an edge either way round.
using Same = Callback<bool(const Value& given, const Value& right, const Standard&)>;

/// With no allowance for rounding.
bool identical(const Value& given, const Value& right, const Standard& standard);

/// As `same`, for a direction in degrees or a tuple of them: whole turns make no difference.
bool same_direction(const Value& given, const Value& right, const Standard& standard);

enum class Factor { sign, positive, nonzero };

/// For vectors: the same once `right` is multiplied by ±1, by a positive number, or by any but 0.
Same same_up_to(Factor allowed);

/// Whether later answers may follow from `own`: numbers, in lists of the same sizes as the key's,
/// that are not all alike and are 0 where the key's are not in a quarter of the places at most.
bool looks_worked_out(const Value& own, const Value& key);

// The words in which feedback quotes and corrects a value.

/// A value for a sentence of feedback, cut short if it is long.
Text shown(const Value& value, const Shape& shape);

/// A student's number, in decimals if it could have been written so.
Text as_written(const Number& value);

/// Advice on rounding to end a hint with, or nothing. It depends only on what was written, because
/// saying that a number is close would give the right one away.
Text rounding_hint(const Number& written, const Precision& precision);

/// "it should be 3, not 4"; or, of a number that is nearly right, that it is too coarse.
Fault correction_of(const Value& given, const Value& right, const Standard& standard);

}  // namespace showwork
