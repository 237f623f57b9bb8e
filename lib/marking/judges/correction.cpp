#include "marking/judges/correction.hpp"

#include "output/solution/decimals.hpp"
#include "output/solution/notation.hpp"

namespace showwork {

Text as_written(const Number& value) { return in_decimals(with_decimal(value)); }

Text shown(const Value& value, const Shape& shape) {
  constexpr std::size_t most_items = 12;
  if (const auto* number = std::get_if<Number>(&value.content())) return with_decimal(*number);
  const auto* list = std::get_if<List>(&value.content());
  if (list == nullptr || list->size() <= most_items || shape.is_matrix) return notate(value, shape);
  return notate(List(list->begin(), list->begin() + most_items), shape) + " …";
}

Text rounding_hint(const Number& written, const Precision& precision) {
  if (!precision.has_too_few_decimals(written)) return {};
  return compose("; if you rounded, write it {}", precision.describe());
}

Fault correction_of(const Value& given, const Value& right, const Standard& standard) {
  const Shape& shape = standard.shape;
  const auto* number = std::get_if<Number>(&given.content());
  const Text written = in_decimals(shown(given, shape));
  Fault fault{.correction = compose("it should be {}, not {}", shown(right, shape), written)};
  if (number == nullptr) return fault;
  fault.hint += rounding_hint(*number, standard.precision);
  if (!right.is_none() && standard.precision.is_too_coarse(*number, right.number())) {
    const Text advice =
        compose("round only at the end, and write it {}", standard.precision.describe());
    fault.correction =
        compose("{} is not precise enough for {}; {}", written, shown(right, shape), advice);
  }
  return fault;
}

}  // namespace showwork
