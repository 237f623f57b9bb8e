#include "kinds/procedural/fractal_dim/polynomial.hpp"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <limits>
#include <utility>

namespace showwork::fractal_dim {
namespace {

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
  if (std::abs(largest) > 1e9) throw Imprecise();  // Only an error without bound is so large.
  largest = std::ceil(largest);
  for (std::size_t k = 1; k < coefficients.size(); ++k) {
    // An error this large could hide which coefficient bounds the roots.
    if (coefficients[k].log_error() > (largest - 1) * static_cast<double>(k) - 2) throw Imprecise();
  }
  const auto exponent = static_cast<std::int64_t>(largest);
  for (std::size_t k = 1; k < coefficients.size(); ++k) {
    coefficients[k] = coefficients[k].scaled(-exponent * static_cast<std::int64_t>(k));
  }
  return exponent;
}

}  // namespace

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

Polynomial with_roots_raised(const Polynomial& polynomial, std::size_t exponent) {
  return recurrence_of(power_sums(polynomial, 2 * degree(polynomial), exponent));
}

Polynomial with_roots_paired(const Polynomial& polynomial) {
  const std::size_t n = degree(polynomial);
  std::vector<Element> sums = power_sums(polynomial, n * (n + 1), 1);
  for (Element& sum : sums) sum = sum * sum;
  return recurrence_of(sums);
}

Polynomial common_factor(Polynomial a, Polynomial b) {
  for (; !b.empty(); std::swap(a, b)) {
    while (a.size() >= b.size()) {
      subtract(a, a.front() / b.front(), b, 0);
      a.erase(a.begin(), std::ranges::find_if_not(a, &Element::is_zero));
    }
  }
  const Element leading = a.front();
  for (Element& coefficient : a) coefficient = coefficient / leading;
  return a;
}

// Graeffe's method: each squaring of the roots halves what a rough bound on them leaves in doubt.
// Unlike iterating the recurrence, it is not slowed by roots that are repeated or equally large.
std::optional<Rational> log_radius(const Polynomial& polynomial) {
  constexpr int squarings = 128;
  if (degree(polynomial) == 0) return std::nullopt;
  std::vector<Enclosure> coefficients;
  for (const Element& coefficient : polynomial) coefficients.push_back(coefficient.enclosure());
  Rational scaled_log = normalize(coefficients);
  for (int i = 0; i < squarings; ++i) {
    polynomial.front().field().count_operations(polynomial.size() * polynomial.size() / 2);
    coefficients = with_roots_squared(coefficients);
    scaled_log = 2 * scaled_log + normalize(coefficients);
  }
  return scaled_log / pow(Rational(2), squarings);
}

bool agree(const Rational& a, const Rational& b) { return abs(a - b) < pow(Rational(2), -116); }

}  // namespace showwork::fractal_dim
