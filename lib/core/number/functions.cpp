#include "core/number/functions.hpp"

#include "core/base/error.hpp"

namespace showwork {
namespace {

/// The C library's functions are within a few units in the last place, not correctly rounded.
Number from_library(double value, double error) {
  constexpr double slack = 3 * std::numeric_limits<double>::epsilon();
  return Number(Ball::rounded(value, error + std::abs(value) * slack));
}

Number rational_root(const Rational& value) { return value == 0 ? 0 : Number(root_of(value)); }

/// √(a + b√c) = √((a + d)/2) ± √((a − d)/2), where d = √(a² − b²c), if d is rational.
std::optional<Number> denested_root(const Number& value) {
  if (value.surds().size() != 1) return std::nullopt;
  const Rational& a = value.rational();
  const auto& [b, c] = value.surds().front();
  const Rational square = a * a - b * b * c;
  const auto d = square < 0 ? std::nullopt : exact_root(square, 2);
  if (!d) return std::nullopt;
  return rational_root((a + *d) / 2) + b.sign() * rational_root((a - *d) / 2);
}

Number exp(const Number& exponent) {
  const Ball ball = exponent.ball();
  const double value = std::exp(ball.middle);
  return from_library(value, value * std::expm1(ball.radius));
}

/// The sine of `steps` × 15°, for 0 to 23 steps.
Number sine_of_steps(std::int64_t steps) {
  if (steps >= 12) return -sine_of_steps(steps - 12);
  switch (std::min(steps, 12 - steps)) {
    case 0: return 0;
    case 1: return (rational_root(6) - rational_root(2)) / 4;
    case 2: return Rational(1, 2);
    case 3: return rational_root(2) / 2;
    case 4: return rational_root(3) / 2;
    case 5: return (rational_root(6) + rational_root(2)) / 4;
    default: return 1;
  }
}

int sign_of_root_term(const NestedRoot& x) { return x.radicand == 0 ? 0 : x.factor.sign(); }

Number square_of_root_term(const NestedRoot& x) { return x.factor * x.factor * x.radicand; }

}  // namespace

Number abs(const Number& value) {
  // The sign of an approximation that may be 0 makes no difference, so it is not asked for.
  const bool negative = value.is_exact() ? value.sign() < 0 : value.to_double() < 0;
  return negative ? -value : value;
}

Number sqrt(const Number& value) {
  if (value.sign() < 0) throw Error("a negative number has no square root");
  if (value.is_rational()) return rational_root(value.rational());
  if (const auto root = denested_root(value)) return *root;
  const Ball ball = value.ball();
  if (ball.sure_sign() == 0) return Number(Ball::rounded(0, std::sqrt(2 * ball.radius)));
  const double root = std::sqrt(ball.middle);
  return Number(Ball::rounded(root, ball.radius / root));
}

Number pow(const Number& base, int exponent) {
  if (exponent < 0) return 1 / pow(base, -exponent);
  if (exponent == 0) return 1;
  const Number half = pow(base, exponent / 2);
  return exponent % 2 == 0 ? half * half : half * half * base;
}

Number pow(const Number& base, const Number& exponent) {
  constexpr int largest_exact = 10'000;
  const Rational& fraction = exponent.rational();
  if (exponent.is_rational() && abs(fraction.numerator()) <= largest_exact &&
      fraction.denominator() <= largest_exact) {
    const int power = static_cast<int>(*fraction.numerator().to_integer());
    const auto degree = static_cast<unsigned>(*fraction.denominator().to_integer());
    if (degree == 1) return pow(base, power);
    if (degree % 2 == 0) return pow(sqrt(base), Number(fraction * 2));
    if (base.is_rational() && base >= 0) {
      if (const auto root = exact_root(base.rational(), degree)) return pow(*root, power);
    }
  }
  if (base.sign() == 0 && exponent.sign() > 0) return 0;
  if (base.sign() <= 0) throw Error("only a positive number can be raised to this power");
  return exp(exponent * ln(base));
}

Number ln(const Number& value) {
  if (value.sign() <= 0) throw Error("only a positive number has a logarithm");
  if (value.is_rational() && value == 1) return 0;
  // Near 1, the logarithm's digits are those of the difference from 1.
  const Ball ball = value.ball();
  if (std::abs(ball.middle - 1) < 0.25) {
    const Ball excess = (value - 1).ball();
    return from_library(std::log1p(excess.middle),
                        excess.radius / (1 + excess.middle - excess.radius));
  }
  if (ball.sure_sign() == 0) throw Error("a value is too large or too small for a logarithm");
  return from_library(std::log(ball.middle), ball.radius / (ball.middle - ball.radius));
}

Number log_base(const Number& value, const Number& base) {
  Number ratio = ln(value) / ln(base);
  if (ratio.is_exact() || !value.is_exact() || !base.is_exact()) return ratio;
  constexpr int largest_term = 64;
  for (int bottom = 1; bottom <= largest_term; ++bottom) {
    const double top = ratio.to_double() * bottom;
    if (std::abs(top) > largest_term + 0.5 || std::abs(top - std::round(top)) > 1e-9) continue;
    const int whole = static_cast<int>(std::lround(top));
    const Number difference = pow(value, bottom) - pow(base, whole);
    if (difference.is_rational() && difference == 0) return Rational(whole, bottom);
    break;
  }
  return ratio;
}

Number pi() { return Number(Ball::rounded(std::numbers::pi)); }

Number sin_degrees(const Number& angle) {
  const Number reduced = angle - 360 * floor(angle.rational() / 360);
  if (reduced.is_rational()) {
    if (const auto steps = (reduced.rational() / 15).to_integer()) return sine_of_steps(*steps);
  }
  const Ball radians = (reduced * pi() / 180).ball();
  return from_library(std::sin(radians.middle), radians.radius);
}

Number cos_degrees(const Number& angle) { return sin_degrees(90 - angle); }

Number atan2_degrees(const Number& y, const Number& x) {
  const Ball across = x.ball();
  const Ball up = y.ball();
  const double error = across.radius + up.radius;
  const double distance = std::hypot(across.middle, up.middle);
  if (distance <= 2 * error) {
    const bool is_only_tiny = distance < 1 && x.is_exact() && y.is_exact() && (x != 0 || y != 0);
    if (!is_only_tiny) throw Error("a vector of no length has no direction");
    const Rational scale = pow(Rational(2), 500);
    return atan2_degrees(scale * y, scale * x);
  }
  Number angle =
      from_library(std::atan2(up.middle, across.middle), 2 * error / distance) * 180 / pi();
  const Number usual = 15 * std::lround(angle.to_double() / 15);
  const Number off_line = y * cos_degrees(usual) - x * sin_degrees(usual);
  return off_line.is_rational() && off_line == 0 ? usual : angle;
}

Rational floor(const Number& value) {
  if (value.is_rational()) return floor(value.rational());
  // By exact comparisons, as no double may be near enough.
  Rational step = 1;
  while (abs(value) >= step) step *= 2;
  Rational whole = -step;
  for (; step >= 1; step /= 2) {
    if (value >= whole + step) whole += step;
  }
  return whole;
}

std::vector<Number> quadratic_roots(const Number& a, const Number& b, const Number& c) {
  if (a == 0) return b == 0 ? std::vector<Number>() : std::vector{-c / b};
  const Number discriminant = b * b - 4 * a * c;
  if (discriminant < 0) return {};
  const Number middle = -b / (2 * a);
  if (discriminant == 0) return {middle};
  const Number half_gap = sqrt(discriminant) / abs(2 * a);
  return {middle - half_gap, middle + half_gap};
}

Number NestedRoot::value() const { return factor == 0 ? base : base + factor * sqrt(radicand); }

int NestedRoot::sign() const {
  const int first = base.sign();
  const int second = sign_of_root_term(*this);
  if (first * second >= 0) return first != 0 ? first : second;
  return first * (base * base - square_of_root_term(*this)).sign();
}

std::weak_ordering compare(const NestedRoot& a, const NestedRoot& b) {
  const Number x = a.value();
  const Number y = b.value();
  if ((x.is_exact() && y.is_exact()) || (x.rough() - y.rough()).sure_sign() != 0) return x <=> y;
  // With b's root alone on the right, the two sides compare as their squares do.
  const NestedRoot left{a.base - b.base, a.factor, a.radicand};
  const int sign = left.sign();
  if (sign == 0 || sign != sign_of_root_term(b)) return sign <=> sign_of_root_term(b);
  const NestedRoot excess{left.base * left.base + square_of_root_term(a) - square_of_root_term(b),
                          2 * left.base * a.factor, a.radicand};
  return sign * excess.sign() <=> 0;
}

}  // namespace showwork
