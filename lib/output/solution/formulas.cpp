#include "output/solution/formulas.hpp"

#include "core/number/spelling.hpp"

namespace showwork {
namespace {

/// Adds or subtracts `size`, as `value` is positive or negative.
void add_signed(Text& sum, const Number& value, const Text& size) {
  if (!sum.empty()) sum += value < 0 ? " − " : " + ";
  sum += sum.empty() && value < 0 ? "−" + size : size;
}

}  // namespace

Text subscripted(Text symbol, std::size_t index) {
  return in_math(std::move(symbol) + subscript(index).c_str());
}

Text power(Text symbol, std::size_t exponent) {
  if (exponent == 0) return {};
  if (exponent > 1) symbol += superscript(exponent).c_str();
  return in_math(std::move(symbol));
}

Text squared(const Number& value) {
  return power(value.is_integer() && value >= 0 ? Text(value) : compose("({})", value), 2);
}

Text degrees(const Number& angle) { return compose("${}°$", in_decimals(angle)); }

Text combination(const std::vector<Term>& terms) {
  Text sum;
  for (const auto& [coefficient, symbol] : terms) {
    if (coefficient == 0) continue;
    const Number size = abs(coefficient);
    const bool is_constant = symbol.empty();
    Text term = size == 1 && !is_constant ? Text() : factor(size);
    if (!size.is_integer() && !is_constant) term += "·";
    add_signed(sum, coefficient, term + symbol);
  }
  return sum.empty() ? Text(0) : in_math(std::move(sum));
}

Text sum_of(const std::vector<Number>& terms) {
  Text sum;
  for (const Number& term : terms) add_signed(sum, term, factor(abs(term)));
  return sum.empty() ? Text(0) : in_math(std::move(sum));
}

Text dot_product(const Vector& a, const Vector& b) {
  const auto product = [&](std::size_t i) { return factor(a[i]) + "·" + factor(b[i]); };
  return in_math(joined(mapped_up_to(a.size(), product), " + "));
}

Text sum_of_squares(const Vector& vector) { return in_math(joined(each(vector, squared), " + ")); }

Text column(const Vector& vector) { return transposed(Matrix{{vector}}); }

Text spelled(const Vector& place) { return place.size() == 1 ? Text(place[0]) : Text(place); }

Value place_value(const Vector& place) { return place.size() == 1 ? Value(place[0]) : place; }

std::vector<std::string> calls_of(std::string_view function, const Vector& place) {
  std::vector<std::string> calls;
  for (const bool decimals : {false, true}) {
    const NumberStyle style{.decimals = decimals, .ascii = true};
    const auto arguments = mapped(place, [&](const Number& x) { return spell(x, style); });
    for (const char* comma : {", ", ","}) {
      std::string call = std::string(function) + "(" + join(arguments, comma) + ")";
      if (!has(calls, call)) calls.push_back(std::move(call));
    }
  }
  return calls;
}

}  // namespace showwork
