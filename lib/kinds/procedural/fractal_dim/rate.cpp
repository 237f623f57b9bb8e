#include "core/number/gmp.hpp"
#include "kinds/procedural/fractal_dim/field.hpp"

namespace showwork::fractal_dim {
namespace {

std::size_t degree(const Polynomial& polynomial) { return polynomial.size() - 1; }

/// The sums of the roots' kth powers, for k = 0, stride, 2·stride, ... (Newton's identities).
std::vector<Element> power_sums(const Polynomial& polynomial, std::size_t count,
                                std::size_t stride) {
  Field& field = polynomial.front().field();
  const std::size_t n = degree(polynomial);
  std::vector<Element> sums{field.number(n)};
  std::vector<Element> sampled = sums;
  for (std::size_t k = 1; sampled.size() < count; ++k) {
    Element sum = k <= n ? field.number(k) * polynomial[k] : field.number(0);
    for (std::size_t i = 1; i <= std::min(n, k - 1); ++i) sum = sum + polynomial[i] * sums[k - i];
    sums.push_back(-sum);
    if (k % stride == 0) sampled.push_back(sums.back());
  }
  return sampled;
}

/// Subtracts `multiple` × `b` from `a`, starting at a's coefficient number `offset`.
void subtract(Polynomial& a, const Element& multiple, const Polynomial& b, std::size_t offset) {
  if (a.size() < b.size() + offset) a.resize(b.size() + offset, multiple.field().number(0));
  for (std::size_t i = 0; i < b.size(); ++i) a[i + offset] = a[i + offset] - multiple * b[i];
}

/// The characteristic polynomial of the shortest linear recurrence that a sequence obeys, given at
/// least twice as many terms as that recurrence has (Berlekamp and Massey's method).
Polynomial recurrence_of(const std::vector<Element>& terms) {
  Polynomial current{terms.front().field().number(1)};
  Polynomial previous = current;
  Element previous_miss = current.front();
  std::size_t order = 0;
  for (std::size_t n = 0, since = 1; n < terms.size(); ++n, ++since) {
    Element miss = terms[n];
    for (std::size_t i = 1; i < current.size(); ++i) miss = miss + current[i] * terms[n - i];
    if (miss.is_zero()) continue;
    Polynomial before = current;
    subtract(current, miss / previous_miss, previous, since);
    while (current.back().is_zero()) current.pop_back();
    if (2 * order > n) continue;
    order = n + 1 - order;
    previous = std::move(before);
    previous_miss = std::move(miss);
    since = 0;
  }
  return current;
}

/// The coefficients of the polynomial whose roots are the squares of these roots.
std::vector<Enclosure> with_roots_squared(const std::vector<Enclosure>& coefficients) {
  std::vector<Enclosure> next{coefficients.front()};
  const std::size_t n = coefficients.size() - 1;
  for (std::size_t k = 1; k <= n; ++k) {
    Enclosure sum = coefficients[k] * coefficients[k];
    for (std::size_t i = 1; i <= std::min(k, n - k); ++i) {
      const Enclosure term = coefficients[k - i] * coefficients[k + i];
      sum = sum + (i % 2 == 0 ? term + term : -(term + term));
    }
    next.push_back(k % 2 == 0 ? sum : -sum);
  }
  return next;
}

/// Divides the roots by a power of 2 that leaves the largest between 1/(4n) and 2, and returns the
/// exponent.
std::int64_t normalize(std::vector<Enclosure>& coefficients) {
  double largest = std::numeric_limits<double>::lowest();
  for (std::size_t k = 1; k < coefficients.size(); ++k) {
    largest = std::max(largest, coefficients[k].log_size() / static_cast<double>(k));
  }
  if (std::abs(largest) > 1e9) throw Imprecise();  // Only an unbounded error is this large.
  largest = std::ceil(largest);
  const auto exponent = static_cast<std::int64_t>(largest);
  for (std::size_t k = 1; k < coefficients.size(); ++k) {
    // An error this large could hide which coefficient bounds the roots.
    if (coefficients[k].log_error() > (largest - 1) * static_cast<double>(k) - 2) throw Imprecise();
    coefficients[k] = coefficients[k].scaled(-exponent * static_cast<std::int64_t>(k));
  }
  return exponent;
}

/// The logarithm to base 2 of the largest |z| among the roots; none if there are no roots.
///
/// Graeffe's method: each squaring of the roots halves the uncertainty of a rough bound on them.
/// Unlike iterating the recurrence, it is not slowed by roots that are repeated or equally large.
std::optional<Rational> log_radius(const Polynomial& polynomial) {
  constexpr int squarings = 128;
  if (degree(polynomial) == 0) return std::nullopt;
  std::vector<Enclosure> coefficients = mapped(polynomial, &Element::enclosure);
  Rational scaled_log = normalize(coefficients);
  for (int i = 0; i < squarings; ++i) {
    coefficients = with_roots_squared(coefficients);
    scaled_log = 2 * scaled_log + normalize(coefficients);
  }
  return scaled_log / pow(Rational(2), squarings);
}

/// The polynomial whose roots are the different values of z^exponent, for the roots z.
Polynomial with_roots_raised(const Polynomial& polynomial, std::size_t exponent) {
  return recurrence_of(power_sums(polynomial, 2 * degree(polynomial), exponent));
}

/// The polynomial whose roots are the different products of two roots. Each |z|² is among them.
Polynomial with_roots_paired(const Polynomial& polynomial) {
  const std::size_t n = degree(polynomial);
  const auto square = [](const Element& sum) { return sum * sum; };
  return recurrence_of(mapped(power_sums(polynomial, n * (n + 1), 1), square));
}

Polynomial common_factor(Polynomial a, Polynomial b) {
  for (; !b.empty(); std::swap(a, b)) {
    while (a.size() >= b.size()) {
      subtract(a, a.front() / b.front(), b, 0);
      a.erase(a.begin(), std::ranges::find_if_not(a, &Element::is_zero));
    }
  }
  return mapped(a, [&](const Element& coefficient) { return coefficient / a.front(); });
}

constexpr mpfr_prec_t log_bits = 256;

/// The logarithm to base 2 of an exact value above 0.
Rational precise_log(const Number& value) {
  BigFloat sum(value.rational(), log_bits, MPFR_RNDN);
  for (const Surd& surd : value.surds()) {
    BigFloat term(surd.radicand, log_bits, MPFR_RNDN);
    mpfr_sqrt(term.get(), term.get(), MPFR_RNDN);
    mpfr_mul_q(term.get(), term.get(), to_mpq(surd.coefficient).get_mpq_t(), MPFR_RNDN);
    mpfr_add(sum.get(), sum.get(), term.get(), MPFR_RNDN);
  }
  mpfr_log2(sum.get(), sum.get(), MPFR_RNDN);
  mpq_class log;
  mpfr_get_q(log.get_mpq_t(), sum.get());
  return from_mpq(log);
}

// Each guess below is checked exactly, so it does no harm if rounding allows a few too many.

bool is_nearly_whole(double value, double scale) {
  return std::abs(value - std::rint(value)) <= 1e-14 * scale;
}

/// The roots of x² − tx + n that are near `value`, for whole t and n.
std::vector<Number> quadratic_guesses(double value, double bound) {
  if (is_nearly_whole(value, value)) return {std::llround(value)};
  std::vector<Number> guesses;
  const std::int64_t reach = std::llround(std::min(bound, 1e5)) + 1;
  for (std::int64_t t = std::llround(value) - reach; t <= std::llround(value) + reach; ++t) {
    const double other = static_cast<double>(t) - value;
    if (!is_nearly_whole(value * other, value * (value + std::abs(other)))) continue;
    const Rational discriminant = Rational(t) * t - 4 * Rational(std::llround(value * other));
    if (discriminant <= 0) continue;
    guesses.push_back((t + (value > other ? 1 : -1) * sqrt(Number(discriminant))) / 2);
  }
  return guesses;
}

/// The integers of the field of the multiples of 15°, a + b√2 + c√3 + d(√2 + √6)/2, near `value`.
std::vector<Number> biquadratic_guesses(double value, double bound) {
  using std::numbers::sqrt2;
  using std::numbers::sqrt3;
  const int reach = static_cast<int>(std::min(bound, 40.0)) + 1;
  std::vector<Number> guesses;
  for (int b = -reach; b <= reach; ++b) {
    for (int c = -reach; c <= reach; ++c) {
      for (int d = -reach; d <= reach; ++d) {
        const double a = value - b * sqrt2 - c * sqrt3 - d * (sqrt2 + sqrt2 * sqrt3) / 2;
        if (!is_nearly_whole(a, value + reach)) continue;
        guesses.push_back(std::llround(a) + b * sqrt(Number(2)) + c * sqrt(Number(3)) +
                          2 * d * cos_degrees(15));
      }
    }
  }
  return guesses;
}

/// The square roots of quadratic integers, such as (√2 + √10)/2.
std::vector<Number> denested_guesses(double value, double bound) {
  const auto root = [](const Number& square) { return sqrt(square); };
  return mapped(quadratic_guesses(value * value, bound * bound), root);
}

bool is_rate(const Number& guess, const Rate& rate) {
  if (!guess.is_exact() || guess <= 0 || !agree(precise_log(guess), rate.log)) return false;
  // The rational parts of a number's powers are proportional to their traces, so they obey the
  // recurrence of its minimal polynomial.
  std::vector<Element> traces;
  for (Number power = 1; traces.size() < std::size_t{2} << guess.surds().size(); power *= guess) {
    traces.push_back(rate.polynomial.front().field().number(power.rational()));
  }
  const Polynomial squares = with_roots_raised(recurrence_of(traces), 2 * rate.stride);
  const auto shares_root = [&](const Polynomial& other) {
    return degree(common_factor(other, squares)) > 0;
  };
  // The first test is quicker, and is enough for a real root.
  return shares_root(with_roots_raised(rate.polynomial, 2)) ||
         shares_root(with_roots_paired(rate.polynomial));
}

}  // namespace

std::optional<Rate> rate_of(const std::vector<Element>& terms, std::size_t stride) {
  const Polynomial polynomial = recurrence_of(terms);
  const std::optional<Rational> log = log_radius(polynomial);
  return log ? std::optional(Rate{polynomial, stride, *log / stride}) : std::nullopt;
}

bool agree(const Rational& a, const Rational& b) { return abs(a - b) < pow(Rational(2), -116); }

Number value_of(const Rate& rate, std::size_t bound) {
  BigFloat precise(rate.log, log_bits, MPFR_RNDN);
  mpfr_exp2(precise.get(), precise.get(), MPFR_RNDN);
  const double value = precise.to_double();
  for (const auto guesses : {quadratic_guesses, denested_guesses, biquadratic_guesses}) {
    for (const Number& guess : guesses(value, static_cast<double>(bound))) {
      if (is_rate(guess, rate)) return guess;
    }
  }
  return Number(Ball::rounded(value));
}

std::optional<Rational> rational_exponent(const Rate& count, const Rate& size) {
  for (std::size_t bottom = 1; bottom <= largest_exact_term; ++bottom) {
    const Rational top = round(bottom * count.log / size.log);
    if (top < 1 || top > largest_exact_term || !agree(bottom * count.log, top * size.log)) continue;
    // Both sides of count^bottom = size^top, raised to twice the longer stride.
    const std::size_t exponent = 2 * bottom * size.stride;
    const auto shared = log_radius(
        common_factor(with_roots_raised(count.polynomial, exponent / count.stride),
                      with_roots_paired(with_roots_raised(size.polynomial, *top.to_integer()))));
    if (shared && agree(*shared / exponent, count.log)) return top / bottom;
    break;
  }
  return std::nullopt;
}

}  // namespace showwork::fractal_dim
