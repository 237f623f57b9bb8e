#pragma once

#include "core/number/number.hpp"

namespace showwork {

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
