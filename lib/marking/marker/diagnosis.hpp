#pragma once

#include "marking/marker/rubric.hpp"

// Finding the wrong method behind an answer.

namespace showwork {

struct Diagnosis {
  const Mistake* mistake = nullptr;
  /// The credit that the answer earns against that method's result: 1 if it has no other error.
  Rational likeness = 1;
};

/// The first method whose result is the student's answer to `part`.
Diagnosis find_mistake(const AnswerKey& key, const Part& part, const Record& given);

/// The first method, other than a slip, whose errors the answer has among others. That is so if the
/// answer is no nearer to the key than the method's result is, and has more than half of its
/// errors.
Diagnosis find_mistake_among_errors(const AnswerKey& key, const Part& part, const Record& given);

}  // namespace showwork
