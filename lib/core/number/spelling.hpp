#pragma once

#include "core/number/linear.hpp"

namespace showwork {

// Which drafts a generator keeps depends on these three, so their results must never change.

/// The value of one unit in a decimal place: 1/100 for place 2.
Rational unit_at(int place);

/// The decimal place of the first significant digit: 1 for 0.5, and 0 for 5.
int first_place(const Number& value);

/// Whether `given` is `right`, rounded or cut to `fewest_places` decimal places or more. A half may
/// be rounded either way.
bool is_rounding_from(const Number& given, const Number& right, int fewest_places);

// For loops whose exact values get longer with every round.

/// Whether it is exact, and the longer parts of its terms have at most so many digits together.
bool is_short(const Number& value, std::size_t digits);
bool is_short(const Vector& vector, std::size_t digits);

/// The value itself if it is short, and otherwise its approximation.
Number shortened(const Number& value, std::size_t digits);
Vector shortened(const Vector& vector, std::size_t digits);

/// A multiple of 2^-bits that is within 2^-bits of an exact value, or of an approximation's middle.
Rational to_binary_places(const Number& value, std::size_t bits);

/// How numbers are shown to a reader.
struct NumberStyle {
  /// 3/10 is written 0.3, as any fraction is whose decimals end soon.
  bool decimals = false;
  bool ascii = false;  // 2√5 is written 2*sqrt(5), and ≈ is written ~.
  int places = 4;      // The decimal places of an approximation.
};

/// For a reader: "3/10", "1 + √3/2", "≈1.2619".
std::string spell(const Number& value, const NumberStyle& style = {});

/// For a program: "3/10", "1+sqrt(3)/2", "~1.2618595071429148".
std::string spell_exactly(const Number& value);

/// Rounded to `places` decimals, or to more if that leaves fewer significant digits than that.
/// Zeros at the end are dropped.
std::string spell_rounded(const Number& value, int places);

/// The shortest decimal that reads back as the nearest double; an integer keeps all its digits.
/// Throws Error if no double is near.
std::string spell_as_json(const Number& value);

}  // namespace showwork
