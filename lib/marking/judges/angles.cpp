#include "marking/judges/angles.hpp"

#include "core/number/functions.hpp"

namespace showwork {

bool same_direction(const Value& given, const Value& right, const Standard& standard) {
  if (std::holds_alternative<List>(right.content())) {
    return std::ranges::equal(given.list(), right.list(), [&](const Value& a, const Value& b) {
      return same_direction(a, b, standard);
    });
  }
  const Rational turns = floor((given.number() - right.number() + 180) / 360);
  return standard.precision.accepts(given.number(), right.number() + 360 * turns);
}

}  // namespace showwork
