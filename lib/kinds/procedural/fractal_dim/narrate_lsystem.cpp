#include <utility>

#include "core/base/unicode.hpp"
#include "kinds/procedural/fractal_dim/diameters.hpp"
#include "kinds/procedural/fractal_dim/narrate.hpp"
#include "output/solution/formulas.hpp"

namespace showwork::fractal_dim {
namespace {

/// What each symbol that occurs means to the turtle.
std::vector<Text> meanings(const LSystem& system) {
  std::vector<Text> clauses;
  const auto add = [&](Action action, const Text& singular, const Text& plural) {
    const Word symbols = symbols_that(system, action);
    if (symbols.empty()) return;
    clauses.push_back(names_of(system, symbols) + " " + (symbols.size() == 1 ? singular : plural));
  };
  add(Action::draw, "draws a step forward", "each draw a step forward");
  add(Action::move, "steps forward without drawing", "each step forward without drawing");
  add(Action::left, compose("turns left by {}", degrees(system.angle)), {});
  add(Action::right, compose("turns right by {}", degrees(system.angle)), {});
  add(Action::about, "turns about", {});
  add(Action::save, "saves the position and heading", {});
  add(Action::restore, "goes back to them", {});
  add(Action::none, "does nothing", "do nothing");
  return clauses;
}

/// One size over the one before it; nothing if either is 0.
Text quotient(const Number& size, const Number& before) {
  if (size.to_double() == 0 || before.to_double() == 0) return {};
  const Number ratio = size / before;
  const bool simple_root = !ratio.is_rational() && (ratio * ratio).is_integer();
  return simple_root ? Text(ratio) : decimal(ratio);
}

enum class Trend { steady, converging, swinging };

/// How the last ratios of `sizes` stand to their limit, as far as a table shows it.
Trend trend_of(const std::vector<Number>& sizes, const Number& limit) {
  constexpr double unseen = 5e-5;
  bool above = false;
  bool below = false;
  for (std::size_t n = sizes.size() - 3; n < sizes.size(); ++n) {
    if (sizes[n - 1].to_double() == 0) return Trend::swinging;
    const double miss = sizes[n].to_double() / sizes[n - 1].to_double() - limit.to_double();
    above = above || miss > unseen;
    below = below || miss < -unseen;
  }
  if (above && below) return Trend::swinging;
  return above || below ? Trend::converging : Trend::steady;
}

Text describe(Trend trend, const Number& limit) {
  switch (trend) {
    case Trend::steady: return compose("is multiplied by {} each generation", with_decimal(limit));
    case Trend::converging:
      return compose("grows by a ratio that comes to {} in the limit", with_decimal(limit));
    default:
      return compose(
          "grows by a ratio that swings from one generation to the next, so we take its geometric "
          "mean, which is {} in the limit",
          with_decimal(limit));
  }
}

/// c₁·symbol(1) + c₂·symbol(2) + …
template <class SymbolOf>
Text weighted_sum(const std::vector<Rational>& coefficients, SymbolOf symbol) {
  std::vector<Term> terms;
  terms.reserve(coefficients.size());
  for (const Rational& c : coefficients) terms.push_back({c, symbol(terms.size() + 1)});
  return combination(terms);
}

Text power_of_x(std::size_t exponent) {
  if (exponent == 0) return {};
  return exponent == 1 ? Text("x") : compose("x^{}", exponent);
}

void narrate_tally(Steps& steps, const LSystem& system) {
  steps.say("Let generation $n$ draw $s(n)$ segments. Of the symbols that lead to a segment:");
  for (const auto& [symbol, row] : growth_matrix(system)) {
    const Letter& letter = system.alphabet[symbol];
    std::vector<Text> parts = each(row, [&](const auto& entry) {
      return compose("{} {}", entry.second, code(system.alphabet[entry.first].name));
    });
    if (letter.has_rule) {
      steps.item("Each {} becomes {}.", code(letter.name),
                 parts.empty() ? Text("none of them") : listed(std::move(parts)));
    } else {
      steps.item("Each {} stays as it is.", code(letter.name));
    }
  }
}

void narrate_copies(Steps& steps, const Growth& growth, Trend trend) {
  const Number& copies = growth.similarity.copies;
  const std::vector<Rational>& recurrence = growth.recurrence;
  if (recurrence.size() < 2) {
    steps.say("The number of segments {}, so $N {}$.", describe(trend, copies), equals(copies));
    return;
  }
  const std::size_t order = recurrence.size();
  steps.say(
      "The counts come to obey $s(n) = {}$, so they grow by the largest root of ${} = {}$, which "
      "is $N {}$.",
      weighted_sum(recurrence, [](std::size_t back) { return compose("s(n − {})", back); }),
      power_of_x(order),
      weighted_sum(recurrence, [&](std::size_t back) { return power_of_x(order - back); }),
      equals(copies));
  if (trend == Trend::swinging) {
    steps.say("Their ratios swing about $N$, their geometric mean in the limit.");
  }
}

}  // namespace

Text names_of(const LSystem& system, const Word& symbols) {
  return listed(each(symbols, [&](Symbol symbol) { return code(system.alphabet[symbol].name); }));
}

void state_rules(Steps& steps, const LSystem& system) {
  steps.say("Start from the axiom {}. Each generation rewrites all its symbols at once:",
            code(spell(system, system.axiom)));
  for (const Letter& letter : system.alphabet) {
    if (!letter.has_rule) continue;
    const std::string successor = spell(system, letter.successor);
    steps.add(Formula{compose("{} $→$ {}", code(letter.name),
                              successor.empty() ? Text("nothing") : code(successor))});
  }
  steps.say("To the turtle, {}.", joined(meanings(system), "; "));
}

void narrate_rules(Steps& steps, const LSystem& system) {
  steps.heading("The rules");
  state_rules(steps, system);
}

void narrate_generations(Steps& steps, const std::vector<std::string>& strings) {
  constexpr std::size_t longest = 80;
  constexpr std::size_t opening = 56;
  steps.heading("The first generations");
  steps.only_for({"strings"});
  Table table({"$n$", "String"});
  for (std::size_t n = 0; n < strings.size(); ++n) {
    const std::string_view string = strings[n];
    table.add_row({n, string.size() <= longest
                          ? code(string)
                          : compose("{}… (whole in the answers)",
                                    code(string.substr(0, character_start(string, opening))))});
  }
  steps.add(std::move(table));
}

void narrate_growth(Steps& steps, const LSystem& system, const Growth& growth) {
  // A long system takes too long to measure further.
  const std::size_t last = total_length(system) <= 1'000 ? 6 : 3;
  const std::vector<Rational> segments = segment_counts(system, last);
  const std::vector<Number> counts(segments.begin(), segments.end());
  const std::vector<Number> sizes = diameters(system, last);

  steps.heading("Segments and size");
  narrate_tally(steps, system);
  steps.say(
      "The size of a generation is its diameter: the greatest distance between two points that it "
      "draws, with steps of length 1.");
  Table table({"$n$", "Segments", "Ratio", "Diameter", "Ratio"});
  for (std::size_t n = 0; n <= last; ++n) {
    table.add_row({n, counts[n], n == 0 ? Text() : quotient(counts[n], counts[n - 1]),
                   with_decimal(sizes[n]), n == 0 ? Text() : quotient(sizes[n], sizes[n - 1])});
  }
  steps.add(std::move(table));

  const auto& [copies, scale, dimension] = growth.similarity;
  narrate_copies(steps, growth, trend_of(counts, copies));
  steps.say("The diameter {}. To keep the figure the same size, each step must shrink by $σ {}$.",
            describe(trend_of(sizes, 1 / scale), 1 / scale), equals(scale));
}

}  // namespace showwork::fractal_dim
