#pragma once

#include "marking/judges/judgement.hpp"

// The words in which feedback quotes and corrects a value.

namespace showwork {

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
