#include "kinds/procedural/fractal_dim/growth.hpp"

#include <algorithm>
#include <cmath>
#include <optional>
#include <utility>

#include "core/base/error.hpp"
#include "kinds/procedural/fractal_dim/closed_form.hpp"
#include "kinds/procedural/fractal_dim/phases.hpp"
#include "kinds/procedural/fractal_dim/spread.hpp"

namespace showwork::fractal_dim {
namespace {

struct Rates {
  Rate count;
  Rate size;
};

std::optional<Rate> rate_of(const std::vector<Element>& terms, std::size_t stride) {
  Polynomial polynomial = recurrence_of(terms);
  const std::optional<Rational> log = log_radius(polynomial);
  if (!log) return std::nullopt;
  return Rate{std::move(polynomial), stride, *log / stride};
}

/// The rates among the generations equal to `remainder` modulo the drawing period; none if those
/// draw nothing in the end.
std::optional<Rates> rates_at(const LSystem& system, const Phases& phases,
                              const std::vector<Rational>& counts, std::size_t remainder,
                              Field& field) {
  std::vector<Element> sampled;
  for (std::size_t n = remainder; n < counts.size(); n += phases.drawing_period) {
    sampled.push_back(field.number(counts[n]));
  }
  auto count = rate_of(sampled, phases.drawing_period);
  if (!count) return std::nullopt;
  auto size = rate_of(spread_terms(system, phases, remainder, field), phases.period());
  if (!size || size->log < 0 || agree(size->log, 0)) {
    throw Error(
        "the drawing's diameter does not grow geometrically from one generation to the next, so "
        "it has no scale and no dimension; check the rules and the angle");
  }
  return Rates{*std::move(count), *std::move(size)};
}

Rates limiting_rates(const LSystem& system, const Phases& phases,
                     const std::vector<Rational>& counts, Field& field) {
  std::optional<Rates> found;
  for (std::size_t remainder = 0; remainder < phases.drawing_period; ++remainder) {
    std::optional<Rates> rates = rates_at(system, phases, counts, remainder, field);
    if (!rates) continue;
    if (found &&
        !(agree(found->count.log, rates->count.log) && agree(found->size.log, rates->size.log))) {
      throw Error(
          "the generations take turns to draw figures that grow at different rates, so there is "
          "no one dimension; give each figure as a problem of its own");
    }
    found = std::move(rates);
  }
  if (found) return *std::move(found);
  throw Error(R"(the rules erase every symbol that draws; check them, and the list "draw")");
}

std::vector<Rational> short_recurrence(const Rate& count) {
  constexpr std::size_t longest = 4;
  if (count.stride > 1 || degree(count.polynomial) > longest) return {};
  std::vector<Rational> coefficients;
  for (std::size_t i = 1; i < count.polynomial.size(); ++i) {
    const Element& coefficient = count.polynomial[i];
    const Rational negated =
        -std::llround(std::clamp(coefficient.enclosure().to_double(), -1e15, 1e15));
    if (!(coefficient + coefficient.field().number(negated)).is_zero()) return {};
    coefficients.push_back(negated);
  }
  return coefficients;
}

Similarity similarity_from(const Rates& rates, std::size_t longest_rule) {
  const Number copies = value_of(rates.count, longest_rule);
  const Number stretch = value_of(rates.size, longest_rule);
  if (copies.is_exact() && stretch.is_exact()) return similarity(copies, ratio_of(1 / stretch));

  Similarity result{copies, 1 / stretch};
  if (agree(rates.count.log, 0)) return result;
  const std::optional<Rational> exact = rational_exponent(rates.count, rates.size);
  const Rational quotient = exact.value_or(rates.count.log / rates.size.log);
  result.dimension.value = exact ? Number(quotient) : Number(Ball::around(quotient));
  result.dimension.overlaps = quotient > 2;
  return result;
}

}  // namespace

GrowthMatrix growth_matrix(const LSystem& system) {
  const PerSymbol<bool> occurs = reached(system);
  const PerSymbol<bool> drawing = leading_to(system, Action::draw);
  GrowthMatrix matrix;
  for (const Symbol symbol : system.alphabet.indices()) {
    if (!occurs[symbol] || !drawing[symbol]) continue;
    auto& row = matrix[symbol];
    for (const Symbol part : system.alphabet[symbol].successor) {
      if (drawing[part]) ++row[part];
    }
  }
  return matrix;
}

std::vector<Rational> segment_counts(const LSystem& system, std::size_t last) {
  const GrowthMatrix matrix = growth_matrix(system);
  PerSymbol<Rational> present(system.alphabet.size());
  for (const Symbol symbol : system.axiom) present[symbol] += 1;
  std::vector<Rational> counts(last + 1);
  for (Rational& count : counts) {
    PerSymbol<Rational> next(present.size());
    for (const auto& [symbol, row] : matrix) {
      if (system.alphabet[symbol].action == Action::draw) count += present[symbol];
      for (const auto& [part, times] : row) next[part] += times * present[symbol];
    }
    present = std::move(next);
  }
  return counts;
}

Growth find_growth(const LSystem& system) {
  const std::size_t order = growth_matrix(system).size();
  if (order == 0) {
    throw Error(
        R"(nothing is drawn, as no symbol that occurs draws; list those that do in "draw")");
  }
  const Phases phases = find_phases(system);
  const std::vector<Rational> counts = segment_counts(system, 2 * order * phases.drawing_period);
  std::size_t longest_rule = 0;
  for (const Letter& letter : system.alphabet) {
    longest_rule = std::max(longest_rule, letter.successor.size());
  }

  double spent = 0;
  for (std::size_t bits = 512;; bits *= 4) {
    try {
      Field field(system.angle.rational(), bits, spent);
      const Rates rates = limiting_rates(system, phases, counts, field);
      return {similarity_from(rates, longest_rule), short_recurrence(rates.count)};
    } catch (const Imprecise&) {
      continue;  // The limit on what is spent ends this loop.
    }
  }
}

}  // namespace showwork::fractal_dim
