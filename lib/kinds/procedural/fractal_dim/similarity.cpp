#include "kinds/procedural/fractal_dim/similarity.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <optional>

#include "core/base/error.hpp"
#include "core/number/functions.hpp"
#include "kinds/procedural/fractal_dim/limits.hpp"

namespace showwork::fractal_dim {
namespace {

/// Σ r^d − 1, given the ratios' logarithms with the largest first. That term is kept apart, for the
/// sake of its digits when it is near 1.
long double excess(const std::vector<long double>& logs, long double d) {
  long double sum = 0;
  for (std::size_t i = logs.size() - 1; i > 0; --i) sum += std::exp(d * logs[i]);
  return sum + std::expm1(d * logs.front());
}

/// By bisection, as the sum falls while d rises.
double root_for(std::vector<long double> logs) {
  std::ranges::sort(logs, std::greater());
  long double low = 0;
  long double high = std::log(static_cast<long double>(logs.size())) / -logs.front();
  while (high - low > high * 0x1p-58L) {
    const long double middle = (low + high) / 2;
    (excess(logs, middle) > 0 ? low : high) = middle;
  }
  return static_cast<double>(high);
}

/// Larger ratios give a larger root, so the ends of the logarithms' bounds give the root's bounds.
Ball moran_root(const std::vector<Ratio>& ratios) {
  std::vector<long double> lower;
  std::vector<long double> upper;
  for (const Ratio& ratio : ratios) {
    const Ball log = ln(ratio.value).ball();
    if (log.sure_sign() == 0) throw Error("a ratio is too near 1 to compute with");
    lower.push_back(log.middle - log.radius);
    upper.push_back(log.middle + log.radius);
  }
  const double low = root_for(lower);
  const double high = root_for(upper);
  return Ball::rounded((low + high) / 2, high - low);
}

/// The simple fraction in `root`, if it solves the equation exactly.
std::optional<Rational> rational_root(const std::vector<Ratio>& ratios, Ball root) {
  for (int bottom = 1; bottom <= limits::exact_term; ++bottom) {
    if (root.middle * bottom >= limits::exact_term + 1) break;
    Rational guess(std::lround(root.middle * bottom), bottom);
    if ((root - Ball::around(guess)).sure_sign() != 0) continue;
    Number sum;
    for (const Ratio& ratio : ratios) sum += raised(ratio, guess);
    if (sum.is_exact() && sum == 1) return guess;
    break;
  }
  return std::nullopt;
}

}  // namespace

Ratio ratio_of(const Number& value) { return {value, value * value}; }

Ratio ratio_with_square(const Number& square) { return {sqrt(square), square}; }

std::optional<std::size_t> first_unequal(const std::vector<Ratio>& ratios) {
  for (std::size_t i = 1; i < ratios.size(); ++i) {
    if (ratios[i].square != ratios.front().square) return i;
  }
  return std::nullopt;
}

Similarity similarity(const Number& copies, const Ratio& scale) {
  // An exact square may still give an exact dimension.
  const Number dimension = scale.value.is_exact() || !scale.square.is_exact()
                               ? log_base(copies, 1 / scale.value)
                               : 2 * log_base(copies, 1 / scale.square);
  return {copies, scale.value, {dimension, copies * scale.square > 1}};
}

Dimension solve_moran(const std::vector<Ratio>& ratios) {
  const auto is_like_first = [&](const Ratio& ratio) {
    return ratio.square.is_exact() && ratios.front().square.is_exact() &&
           ratio.square == ratios.front().square;
  };
  if (ratios.size() == 1 || std::ranges::all_of(ratios, is_like_first)) {
    return similarity(ratios.size(), ratios.front()).dimension;
  }
  Number area;
  for (const Ratio& ratio : ratios) area += ratio.square;
  const Ball root = moran_root(ratios);
  const std::optional<Rational> exact = rational_root(ratios, root);
  return {exact ? Number(*exact) : Number(root), area > 1};
}

Number raised(const Ratio& ratio, const Number& exponent) {
  return ratio.value.is_exact() ? pow(ratio.value, exponent) : pow(ratio.square, exponent / 2);
}

}  // namespace showwork::fractal_dim
