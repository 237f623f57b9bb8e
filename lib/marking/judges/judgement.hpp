#pragma once

#include "marking/judges/precision.hpp"
#include "output/solution/shape.hpp"
#include "output/solution/text.hpp"
#include "output/solution/value.hpp"

namespace showwork {

struct Evidence;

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
  /// From a judge that tests the answer, and does not compare it (see marker/evidence.hpp).
  std::shared_ptr<const Evidence> evidence;

  bool is_right() const { return !fault && !followed && !manual; }
};

/// What an answer is held to.
struct Standard {
  const Shape& shape;
  const Precision& precision;
  /// The share of credit for what follows from an earlier slip.
  const Rational& follow_through;
  /// Whether the marker will read only `is_right`. A judge may then stop at the first error, give
  /// no credit and leave the words out of its fault.
  bool verdict_only = false;
  /// Whether the marker wants only how alike the two answers are, whatever method made either.
  bool likeness_only = false;

  bool wants_words() const { return !verdict_only && !likeness_only; }
  Standard with(const Shape& inner) const {
    return {inner, precision, follow_through, verdict_only, likeness_only};
  }
};

/// Says how far `given` is as good as `right`. Both fit the standard's shape and neither is "none",
/// but `given` may lack optional fields, and may be as long or as strange as a student can make it.
///
/// `right` is not always the key: it is also what follows from the student's earlier parts, and
/// what each wrong method gives.
using Judge = std::function<Judgement(const Value& given, const Value& right, const Standard&)>;

}  // namespace showwork
