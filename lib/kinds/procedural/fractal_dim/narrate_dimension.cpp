#include <algorithm>
#include <map>
#include <utility>

#include "core/number/functions.hpp"
#include "kinds/procedural/fractal_dim/narrate.hpp"

namespace showwork::fractal_dim {
namespace {

/// A number as the base or the exponent of a power.
Text operand(const Number& value) {
  return value.is_integer() ? Text(value) : compose("({})", value);
}

Text log_of(const Number& value) {
  return value.is_integer() ? compose("log {}", value) : compose("log({})", value);
}

Text to_the(const Number& base, const Rational& exponent) {
  return exponent == 1 ? Text(base) : compose("{}^{}", operand(base), operand(exponent));
}

void interpret(Steps& steps, const Dimension& dimension) {
  const Number& d = dimension.value;
  if (dimension.overlaps) return;
  if (d.is_rational() && d == 2) {
    steps.say("That is the dimension of the plane: the copies' areas add up to that of the whole.");
  } else if (d.is_rational() && d == 1) {
    steps.say("That is the dimension of a line: the copies' lengths add up to that of the whole.");
  } else if (d.is_rational() && d == 0) {
    steps.say("That is the dimension of a point, as the copies do not multiply.");
  } else if (d.ball().middle - d.ball().radius > 1 && d.ball().middle + d.ball().radius < 2) {
    steps.say("The figure is more than a line ($D = 1$) and less than an area ($D = 2$).");
  } else if (d.ball().middle + d.ball().radius < 1) {
    steps.say("The figure is more than a point ($D = 0$) and less than a line ($D = 1$).");
  }
}

struct LikeRatios {
  Ratio ratio;
  std::size_t times = 0;
};

/// The sum of `term(ratio)`, with like terms gathered and a long sum cut short.
template <class Term>
Text sum_over(const std::vector<Ratio>& ratios, Term term) {
  constexpr std::size_t most = 8;
  std::map<double, LikeRatios, std::greater<>> largest_first;
  for (const Ratio& ratio : ratios) {
    ++largest_first.try_emplace(ratio.value.to_double(), LikeRatios{ratio}).first->second.times;
  }
  std::vector<Text> terms;
  for (const auto& [size, like] : largest_first) {
    const auto& [ratio, times] = like;
    if (terms.size() == most) return joined(std::move(terms), " + ") + " + …";
    terms.push_back(times == 1 ? term(ratio) : compose("{}·{}", times, term(ratio)));
  }
  return joined(std::move(terms), " + ");
}

/// Sums on either side of the root, as one would find it by hand.
Table bracketing(const std::vector<Ratio>& ratios, const Number& root) {
  Table table({"$D$", "$Σ rᵢ^D$", "The root is"});
  const Rational hundredths = static_cast<std::int64_t>(root.to_double() * 100);
  for (const Rational& trial : {hundredths / 100, (hundredths + 1) / 100}) {
    Number sum;
    for (const Ratio& ratio : ratios) sum += pow(ratio.value, Number(Ball::around(trial)));
    table.add_row({decimal(trial), decimal(sum), trial * 100 == hundredths ? "higher" : "lower"});
  }
  return table;
}

}  // namespace

void narrate_dimension(Steps& steps, const Similarity& similarity) {
  const auto& [copies, scale, dimension] = similarity;
  const Number stretch = 1 / scale;
  steps.heading("The dimension");
  steps.say(
      "Scaling a figure of dimension $D$ by $σ$ multiplies its measure by $σ^D$. The whole is made "
      "of $N$ copies at the scale $σ$, so $N·σ^D = 1$. With $N {}$ and $σ {}$:",
      equals(copies), equals(scale));
  steps.formula("D = {} = {} {}", fraction("log N", "log(1/σ)"),
                fraction(log_of(copies), log_of(stretch)), equals(dimension.value));
  const Rational& exact = dimension.value.rational();
  if (dimension.value.is_rational() && exact != 0 && exact != 1) {
    const bool plain = copies.is_exact() && stretch.is_exact();
    steps.say("This is exact, as ${} = {}$.",
              plain ? to_the(copies, exact.denominator()) : compose("N^{}", exact.denominator()),
              plain ? to_the(stretch, exact.numerator()) : compose("(1/σ)^{}", exact.numerator()));
  }
  interpret(steps, dimension);
}

void narrate_moran(Steps& steps, const std::vector<Ratio>& ratios, const Dimension& dimension) {
  const Number& d = dimension.value;
  steps.heading("The dimension");
  steps.say(
      "Scaling a figure of dimension $D$ by $r$ multiplies its measure by $r^D$. The copies' "
      "measures add up to that of the whole, so $Σ rᵢ^D = 1$ (Moran's equation). With {}:",
      amount(ratios.size(), "copy", "copies"));
  steps.formula("{} = 1",
                sum_over(ratios, [](const Ratio& r) { return compose("({})^D", r.value); }));
  if (ratios.size() == 1) {
    steps.say("Only the power 0 of a ratio is 1, so $D = 0$.");
  } else if (d.is_rational()) {
    steps.say("The sum falls as $D$ rises, so there is one root, and $D = {}$ fits exactly:", d);
    steps.formula("{} = 1", sum_over(ratios, [&](const Ratio& r) { return factor(raised(r, d)); }));
  } else if (d.to_double() < 1e6) {
    steps.say("The sum falls as $D$ rises, so there is one root, which trial values close in on:");
    steps.add(bracketing(ratios, d));
    steps.say("Halving this interval again and again gives $D {}$.", equals(d));
  } else {
    steps.say("The sum falls as $D$ rises, so there is one root: $D {}$.", equals(d));
  }
  interpret(steps, dimension);
}

Warning overlap_warning(const Dimension& dimension) {
  return {
      "overlaps",
      compose("The similarity dimension $D {}$ exceeds 2, which no figure in the plane can. If "
              "this one is flat, its copies must overlap, and its own dimension is less than $D$.",
              equals(dimension.value))};
}

}  // namespace showwork::fractal_dim
