#pragma once

#include "core/number/linear.hpp"

// For loops whose exact values get longer with every round.

namespace showwork {

/// Whether it is exact, and the longer parts of its terms have at most so many digits together.
bool is_short(const Number& value, std::size_t digits);
bool is_short(const Vector& vector, std::size_t digits);

/// The value itself if it is short, and otherwise its approximation.
Number shortened(const Number& value, std::size_t digits);
Vector shortened(const Vector& vector, std::size_t digits);

/// A multiple of 2^-bits that is within 2^-bits of an exact value, or of an approximation's middle.
Rational to_binary_places(const Number& value, std::size_t bits);

}  // namespace showwork
