#include "core/base/error.hpp"
#include "core/number/expression.hpp"
#include "core/number/parse.hpp"

namespace showwork {
namespace {

std::size_t digits_of(const Number& value) {
  std::size_t digits = value.rational().digits();
  for (const Surd& surd : value.surds()) {
    digits = std::max({digits, surd.coefficient.digits(), surd.radicand.digits()});
  }
  return digits;
}

Number within_limits(Number value) {
  if (value.is_rational() && std::cmp_less(value.rational().digits(), limits::number_magnitude)) {
    return value;
  }
  if (digits_of(value) > limits::number_digits) refuse_digits();
  static const double largest = pow(Rational(10), limits::number_magnitude).to_double();
  // The ball spares all but the largest numbers a correct rounding, which is slow with roots.
  const Ball ball = value.rough();
  const bool is_small = ball.finite() && std::abs(ball.middle) + ball.radius < largest;
  if (!is_small && std::abs(value.to_double()) > largest) refuse_magnitude();
  return value;
}

Number raised(const Number& base, const Number& exponent) {
  // Refused before it is computed: 9^9^9 would fill the memory.
  const double digits = std::abs(exponent.to_double()) * static_cast<double>(digits_of(base));
  if (digits > 4 * limits::number_digits) refuse_digits();
  return pow(base, exponent);
}

Number arcsine_degrees(const Number& sine) {
  if (abs(sine) > 1) throw Error("a sine or a cosine must be from -1 to 1");
  return atan2_degrees(sine, sqrt(1 - sine * sine));
}

struct Evaluator {
  double slack = 0;
  /// With 180 here, an angle in radians comes out exactly in degrees.
  std::optional<Number> half_turn;

  Number operator()(const Expression& e) const {
    using enum Expression::Op;
    spend(20);
    const auto operand = [&](std::size_t i) { return (*this)(e.operands[i]); };
    switch (e.op) {
      case literal: return of_literal(e.text);
      case pi: return half_turn ? *half_turn : showwork::pi();
      case degrees: return operand(0);
      case negate: return -operand(0);
      case add: return within_limits(operand(0) + operand(1));
      case multiply: return within_limits(operand(0) * operand(1));
      case divide: return within_limits(operand(0) / operand(1));
      case power: return within_limits(raised(operand(0), operand(1)));
      case call: return within_limits(of_call(e.text, e.operands));
      default: throw Error("this is not one number");
    }
  }

  Number of_literal(std::string_view digits) const {
    const Decimal decimal = read_decimal(digits);
    if (slack == 0 || decimal.fraction.empty()) return decimal.value();
    const double unit = std::pow(10, decimal.exponent - std::ssize(decimal.fraction));
    return Number(Ball::rounded(decimal.value().to_double(), slack * unit));
  }

  Number of_call(const std::string& function, const std::vector<Expression>& operands) const {
    const Expression& argument = operands.back();
    if (function == "min" || function == "max") {
      if (argument.op != Expression::Op::list) return (*this)(argument);
      const std::vector<Number> values = mapped(argument.operands, *this);
      return function == "min" ? std::ranges::min(values) : std::ranges::max(values);
    }
    if (function == "sin" || function == "cos" || function == "tan") {
      const auto in_degrees = radians_as_degrees(argument);
      const Number angle = in_degrees ? *in_degrees : (*this)(argument);
      if (function == "cos") return cos_degrees(angle);
      return function == "sin" ? sin_degrees(angle) : sin_degrees(angle) / cos_degrees(angle);
    }
    const Number x = (*this)(argument);
    if (function == "sqrt") return sqrt(x);
    if (function == "cbrt") return pow(x, Number(Rational(1, 3)));
    if (function == "frac") return (*this)(operands.front()) / x;
    if (function == "ln") return ln(x);
    if (function == "exp") return raised(Number(Ball::rounded(std::numbers::e)), x);
    if (function == "abs") return abs(x);
    if (function == "asin") return arcsine_degrees(x);
    if (function == "acos") return 90 - arcsine_degrees(x);
    if (function == "atan") return atan2_degrees(x, 1);
    return log_base(x, (*this)(operands.front()));
  }
};

/// Whether the expression is π times something that has no π.
bool is_multiple_of_pi(const Expression& e) {
  using enum Expression::Op;
  const bool is_quotient = e.op == divide || e.text == "frac";
  if (e.op == negate) return is_multiple_of_pi(e.operands[0]);
  if (e.op == add) return all_of(e.operands, is_multiple_of_pi);
  if (e.op != multiply && !is_quotient) return e.op == pi;
  const bool is_left = is_quotient || e.operands[0].contains(pi);
  return is_multiple_of_pi(e.operands[is_left ? 0 : 1]) &&
         !e.operands[is_left ? 1 : 0].contains(pi);
}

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

Number evaluate(const Expression& expression, double slack) { return Evaluator{slack}(expression); }

std::optional<Number> radians_as_degrees(const Expression& angle) {
  if (!is_multiple_of_pi(angle) || angle.contains(Expression::Op::degrees)) return std::nullopt;
  return Evaluator{.half_turn = 180}(angle);
}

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
