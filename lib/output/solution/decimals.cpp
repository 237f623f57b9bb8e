#include "output/solution/decimals.hpp"

namespace showwork {
namespace {

constexpr int most_places = 9;

bool ends_soon(const Number& value) {
  return value.is_rational() && (value.rational() * pow(Rational(10), most_places)).is_integer();
}

}  // namespace

Text in_decimals(const Text& text) {
  Text result;
  for (Span span : text.spans()) {
    auto* numeral = std::get_if<Numeral>(&span.content);
    if (numeral != nullptr && numeral->look == Numeral::Look::plain && ends_soon(numeral->value)) {
      numeral->look = Numeral::Look::rounded;
      numeral->places = most_places;
    } else if (auto* matrix = std::get_if<Array>(&span.content)) {
      for (std::vector<Text>& row : matrix->rows) row = each(row, in_decimals);
    }
    result += Text(std::move(span));
  }
  return result;
}

}  // namespace showwork
