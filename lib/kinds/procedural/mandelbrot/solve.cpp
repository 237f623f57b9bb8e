
#include "kinds/procedural/mandelbrot/kind.hpp"

namespace showwork::mandelbrot {
namespace {

/// A longer value is given as an approximation, unless it is no longer than the problem's own.
constexpr std::size_t most_digits_given = 20;
constexpr std::size_t most_bits = 1U << 15;

bool is_short(const Complex& z, std::size_t digits) { return is_short(Vector{z.x, z.y}, digits); }

struct Tail {
  std::vector<Complex> values;
  bool escapes = false;
};

/// Up to `count` more values after `z`, worked to so many binary places. Nothing if that leaves a
/// value's digits in doubt, or whether it has escaped.
std::optional<Tail> rounded_tail(Complex z, const Complex& exact_c, std::size_t count,
                                 std::size_t bits) {
  const auto rounded = [bits](const Complex& w) {
    return Complex{to_binary_places(w.x, bits), to_binary_places(w.y, bits)};
  };
  const Complex c = rounded(exact_c);
  z = rounded(z);
  // The logarithm of a bound on the error, which itself may be too small for a double.
  const double log_rounding = 2 - static_cast<double>(bits);
  double log_error = log_rounding;
  Tail tail;
  while (tail.values.size() < count && !tail.escapes) {
    // Squaring multiplies an error by |2z|, and a little more.
    const double grown =
        log_error + std::log2(2.001 * std::hypot(z.x.to_double(), z.y.to_double()) + 1e-9);
    log_error =
        std::max(grown, log_rounding) + std::log2(1 + std::exp2(-std::abs(grown - log_rounding)));
    z = rounded(square_of(z) + c);
    const Rational excess = squared_length(z).rational() - 4;
    const Rational doubt = pow(Rational(2), static_cast<int>(std::ceil(log_error)) + 3);
    if (log_error > -80 || abs(excess) <= doubt) return std::nullopt;
    const double error = std::exp2(log_error);
    tail.values.push_back({Number(Ball::rounded(z.x.to_double(), error)),
                           Number(Ball::rounded(z.y.to_double(), error))});
    tail.escapes = excess > 0;
  }
  return tail;
}

Tail tail_after(const Complex& z, const Complex& c, std::size_t count) {
  for (std::size_t bits = 128; bits <= most_bits; bits *= 2) {
    if (std::optional<Tail> tail = rounded_tail(z, c, count, bits)) return *std::move(tail);
  }
  throw Error("this orbit is too sensitive to follow so far; use fewer iterations");
}

}  // namespace

Answers solve(const Instance& instance) {
  const auto& [c, start, iterations] = instance;
  std::size_t own_digits = 0;
  for (const Number& part : {c.x, c.y, start.x, start.y}) own_digits += spell_exactly(part).size();
  // The values in a cycle are never much longer than c. Once they are, their length only doubles.
  const std::size_t most_digits = 100 + 4 * own_digits;

  Answers answers{
      .orbit = std::vector<Complex>(), .escapes_at = std::nullopt, .period = std::nullopt};
  std::vector<Complex>& orbit = *answers.orbit;
  std::map<Complex, std::size_t> seen{{start, 0}};
  for (Complex z = start; orbit.size() < iterations && !*answers.escapes_at;) {
    const Complex next = square_of(z) + c;
    if (!is_short(next, most_digits)) {
      const auto [values, escapes] = tail_after(z, c, iterations - orbit.size());
      orbit.insert(orbit.end(), values.begin(), values.end());
      if (escapes) answers.escapes_at = orbit.size();
      break;
    }
    z = next;
    const std::size_t digits = std::max(most_digits_given, own_digits);
    orbit.push_back({shortened(z.x, digits), shortened(z.y, digits)});
    if (squared_length(z) > 4) answers.escapes_at = orbit.size();
    const auto [earlier, is_new] = seen.emplace(z, orbit.size());
    if (!is_new && !*answers.period) answers.period = orbit.size() - earlier->second;
  }
  return answers;
}

}  // namespace showwork::mandelbrot
