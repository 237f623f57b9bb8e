#include "kinds/procedural/mandelbrot/kind.hpp"

namespace showwork::mandelbrot {
namespace {

/// A longer value is given as an approximation, unless it is no longer than the problem's own.
constexpr std::size_t most_digits_given = 20;
constexpr std::size_t most_bits = 1U << 15;

/// Completes the orbit, which has reached `z`, to so many binary places. Nothing if that leaves a
/// value's digits in doubt, or whether it has escaped.
std::optional<Answers> rounded_on(const Instance& instance, Answers answers, Complex z,
                                  std::size_t bits) {
  const auto rounded = [bits](const Complex& w) {
    return Complex{to_binary_places(w.x, bits), to_binary_places(w.y, bits)};
  };
  const Complex c = rounded(instance.c);
  z = rounded(z);
  // The logarithm of a bound on the error, which itself may be too small for a double.
  const double log_rounding = 2 - static_cast<double>(bits);
  double log_error = log_rounding;
  while (answers.orbit->size() < instance.iterations && !*answers.escapes_at) {
    // Squaring multiplies an error by |2z|, and a little more.
    const double grown = log_error + std::log2(2.001 * size_of(spot(z)) + 1e-9);
    const auto [less, more] = std::minmax(grown, log_rounding);
    log_error = more + std::log2(1 + std::exp2(less - more));
    z = rounded(square_of(z) + c);
    const Rational excess = squared_length(z).rational() - 4;
    const Rational doubt = pow(Rational(2), static_cast<int>(std::ceil(log_error)) + 3);
    if (log_error > -80 || abs(excess) <= doubt) return std::nullopt;
    const auto bounded = [&](double x) { return Number(Ball::rounded(x, std::exp2(log_error))); };
    answers.orbit->push_back({bounded(z.x.to_double()), bounded(z.y.to_double())});
    if (excess > 0) answers.escapes_at = answers.orbit->size();
  }
  return answers;
}

}  // namespace

Answers solve(const Instance& instance) {
  const auto& [c, start, iterations] = instance;
  std::size_t own_digits = 0;
  for (const Number& part : {c.x, c.y, start.x, start.y}) own_digits += spell_exactly(part).size();
  const std::size_t given = std::max(most_digits_given, own_digits);
  Answers answers{Orbit(), std::nullopt, std::nullopt};
  std::map<Complex, std::size_t> seen{{start, 0}};
  Complex z = start;
  for (std::size_t n = 1;; ++n) {
    if (n > iterations || *answers.escapes_at) return answers;
    // The values in a cycle are never much longer than c. Once they are, their length only doubles.
    const Complex next = square_of(z) + c;
    if (!is_short(Vector{next.x, next.y}, 100 + 4 * own_digits)) break;
    z = next;
    answers.orbit->push_back({shortened(z.x, given), shortened(z.y, given)});
    if (is_past_two(z)) answers.escapes_at = n;
    const auto [earlier, is_new] = seen.emplace(z, n);
    if (!is_new && !*answers.period) answers.period = n - earlier->second;
  }
  for (std::size_t bits = 128; bits <= most_bits; bits *= 2) {
    if (const auto whole = rounded_on(instance, answers, z, bits)) return *whole;
  }
  throw Error("this orbit is too sensitive to follow so far; use fewer iterations");
}

}  // namespace showwork::mandelbrot
