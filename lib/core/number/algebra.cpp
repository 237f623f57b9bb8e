#include "core/number/algebra.hpp"

#include "core/base/error.hpp"

namespace showwork {
namespace {

using Coordinates = std::vector<Polynomial>;

void add_term(Polynomial& sum, const std::string& term, const Number& coefficient) {
  spend(30 + term.size());
  Number& total = sum[term] += coefficient;
  if (total.is_rational() && total == 0) sum.erase(term);
}

bool is_unit(const std::string& term) { return term == "i" || term == "j" || term == "k"; }

/// The product of two terms, and its sign.
std::pair<std::string, int> product_of(const std::string& a, const std::string& b) {
  if (!is_unit(a) || !is_unit(b)) {
    std::string letters = a + b;
    std::ranges::sort(letters);
    return {letters, 1};
  }
  if (a == b) return {"", -1};
  const int first = a[0] - 'i';
  const int second = b[0] - 'i';
  return {{static_cast<char>('i' + 3 - first - second)}, (first + 1) % 3 == second ? 1 : -1};
}

Coordinates times(const Coordinates& a, const Coordinates& b) {
  if (a.size() > 1 && b.size() > 1) throw Error("this is a product of two vectors; work it out");
  Coordinates result(std::max(a.size(), b.size()));
  for (std::size_t i = 0; i < result.size(); ++i) {
    for (const auto& [left, x] : a[a.size() > 1 ? i : 0]) {
      for (const auto& [right, y] : b[b.size() > 1 ? i : 0]) {
        const auto [term, sign] = product_of(left, right);
        add_term(result[i], term, sign * x * y);
      }
    }
  }
  return result;
}

Coordinates plus(Coordinates a, const Coordinates& b) {
  if (a.size() != b.size()) throw Error("this adds values with different numbers of coordinates");
  for (std::size_t i = 0; i < a.size(); ++i) {
    for (const auto& [term, coefficient] : b[i]) add_term(a[i], term, coefficient);
  }
  return a;
}

Coordinates constant(const Number& value) {
  Coordinates result(1);
  add_term(result[0], "", value);
  return result;
}

Coordinates power_of(const Coordinates& base, const Number& exponent) {
  constexpr int highest = 100;
  if (!exponent.is_integer() || exponent < 0 || exponent > highest) {
    throw Error("this power must be a whole number from 0 to 100");
  }
  Coordinates result = constant(1);
  for (int done = 0; done < exponent; ++done) result = times(result, base);
  return result;
}

}  // namespace

std::vector<Polynomial> expand(const Expression& e, double slack) {
  using enum Expression::Op;
  if (!e.contains(symbol) && !e.contains(list)) return constant(evaluate(e, slack));
  const auto operand = [&](std::size_t i) { return expand(e.operands[i], slack); };
  if (e.op == divide || e.text == "frac") {
    return times(operand(0), constant(1 / evaluate(e.operands[1], slack)));
  }
  Coordinates all;
  switch (e.op) {
    case symbol: return {Polynomial{{e.text, 1}}};
    case negate: return times(constant(-1), operand(0));
    case add: return plus(operand(0), operand(1));
    case multiply: return times(operand(0), operand(1));
    case power: return power_of(operand(0), evaluate(e.operands[1]));
    case list:
      for (const Expression& part : e.operands) append(all, expand(part, slack));
      return all;
    default: return constant(evaluate(e, slack));
  }
}

std::optional<Vector> coefficients_in(const Polynomial& polynomial,
                                      const std::vector<std::string>& terms) {
  Vector result = Vector::zero(terms.size());
  for (const auto& [term, coefficient] : polynomial) {
    const auto position = position_of(terms, term);
    if (!position) return std::nullopt;
    result[*position] = coefficient;
  }
  return result;
}

}  // namespace showwork
