#pragma once

#include <cstddef>
#include <functional>
#include <optional>

#include "marking/precision.hpp"
#include "solution/shape.hpp"
#include "solution/text.hpp"
#include "solution/value.hpp"

namespace showwork {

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
};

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

  bool is_right() const { return !fault && !followed && !manual; }
};

/// What an answer is held to.
struct Standard {
  const Shape& shape;
  const Precision& precision;
  /// The share of credit for what follows from an earlier slip.
  const Rational& follow_through;

  Standard with(const Shape& inner) const { return {inner, precision, follow_through}; }
};

/// Says how far `given` is as good as `right`. Both fit the standard's shape and neither is "none",
/// but `given` may lack optional fields, and may be as long or as strange as a student can make it.
///
/// `right` is not always the key: it is also what follows from the student's earlier parts, and
/// what each wrong method gives.
using Judge = std::function<Judgement(const Value& given, const Value& right, const Standard&)>;

}  // namespace showwork
