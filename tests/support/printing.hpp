#pragma once

#include <ostream>

#include "core/number/point.hpp"
#include "core/number/spelling.hpp"

// So that GoogleTest can show these in a failure.

namespace showwork {

inline std::ostream& operator<<(std::ostream& out, const Number& value) {
  return out << spell(value);
}

inline std::ostream& operator<<(std::ostream& out, const Rational& value) {
  return out << value.to_string();
}

template <class Scalar>
std::ostream& operator<<(std::ostream& out, const Vector2<Scalar>& point) {
  return out << '(' << point.x << ", " << point.y << ')';
}

}  // namespace showwork
