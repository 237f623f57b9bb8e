
#include "kinds/procedural/fractal_dim/kind.hpp"
#include "kinds/procedural/fractal_dim/turtle.hpp"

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

void interpret(Steps& steps, const Number& d) {
  if (d.is_rational() && d == 2) {
    steps.say(
        "That is the dimension of the plane: the copies' areas add up to the area of the whole.");
  } else if (d.is_rational() && d == 1) {
    steps.say(
        "That is the dimension of a line: the copies' lengths add up to the length of the whole.");
  } else if (d.is_rational() && d == 0) {
    steps.say("That is the dimension of a point, because the number of copies does not grow.");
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
Text sum_over(const Ratios& ratios, Term term) {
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

/// Sums on either side of the root, as a student would find it by hand.
Table bracketing(const Ratios& ratios, const Number& root) {
  Table table({"$D$", "$Σ rᵢ^D$", "The root is"});
  const Rational hundredths = static_cast<std::int64_t>(root.to_double() * 100);
  for (const Rational& trial : {hundredths / 100, (hundredths + 1) / 100}) {
    Number sum;
    for (const Ratio& ratio : ratios) sum += pow(ratio.value, Number(Ball::around(trial)));
    table.add_row({decimal(trial), decimal(sum), trial * 100 == hundredths ? "higher" : "lower"});
  }
  return table;
}

void explain_dimension(Steps& steps, const Answers& answers) {
  const Number& copies = *answers.copies;
  const Number& d = *answers.dimension;
  const Number stretch = 1 / *answers.scale;
  steps.heading("The dimension");
  steps.say(
      "Scaling a figure of dimension $D$ by $σ$ multiplies its measure by $σ^D$. The whole is made "
      "of $N$ copies at the scale $σ$, so $N·σ^D = 1$. With $N {}$ and $σ {}$:",
      equals(copies), equals(*answers.scale));
  steps.formula("D = {} = {} {}", fraction("log N", "log(1/σ)"),
                fraction(log_of(copies), log_of(stretch)), equals(d));
  const Rational& exact = d.rational();
  if (d.is_rational() && exact != 0 && exact != 1) {
    const bool plain = copies.is_exact() && stretch.is_exact();
    steps.say("This is exact, because ${} = {}$.",
              plain ? to_the(copies, exact.denominator()) : compose("N^{}", exact.denominator()),
              plain ? to_the(stretch, exact.numerator()) : compose("(1/σ)^{}", exact.numerator()));
  }
  interpret(steps, d);
}

void explain_moran(Steps& steps, const Ratios& ratios, const Number& d) {
  steps.heading("The dimension");
  steps.say(
      "Scaling a figure of dimension $D$ by $r$ multiplies its measure by $r^D$. The copies' "
      "measures add up to the measure of the whole, so $Σ rᵢ^D = 1$ (Moran's equation). With {}:",
      amount(ratios.size(), "copy", "copies"));
  steps.formula("{} = 1",
                sum_over(ratios, [](const Ratio& r) { return compose("({})^D", r.value); }));
  if (ratios.size() == 1) {
    steps.say("A power of this ratio is 1 only if the exponent is 0, so $D = 0$.");
  } else if (d.is_rational()) {
    steps.say("The sum falls as $D$ rises, so there is one root, and $D = {}$ fits exactly:", d);
    steps.formula("{} = 1", sum_over(ratios, [&](const Ratio& r) { return factor(raised(r, d)); }));
  } else if (d.to_double() < 1e6) {
    steps.say("The sum falls as $D$ rises, so there is one root. Trial values narrow it down:");
    steps.add(bracketing(ratios, d));
    steps.say("Halving this interval repeatedly gives $D {}$.", equals(d));
  } else {
    steps.say("The sum falls as $D$ rises, so there is one root: $D {}$.", equals(d));
  }
  interpret(steps, d);
}

/// One size divided by the one before it; nothing if either is 0.
Text quotient(const Number& size, const Number& before) {
  if (size.to_double() == 0 || before.to_double() == 0) return {};
  const Number ratio = size / before;
  const bool simple_root = !ratio.is_rational() && (ratio * ratio).is_integer();
  return simple_root ? Text(ratio) : decimal(ratio);
}

enum class Trend { steady, converging, swinging };

/// How the last ratios of `sizes` approach their limit, as far as a table shows.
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
      return compose("grows by a ratio that approaches {}", with_decimal(limit));
    default:
      return compose(
          "grows by a ratio that goes up and down from one generation to the next, so we use its "
          "geometric mean, which approaches {}",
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

void explain_tally(Steps& steps, const LSystem& system) {
  steps.say(
      "Let generation $n$ draw $s(n)$ segments. Count only the symbols that lead to a segment:");
  for (const auto& [symbol, row] : growth_matrix(system)) {
    const Letter& letter = system.alphabet[symbol];
    std::vector<Text> parts = each(row, [&](const auto& entry) {
      return compose("{} {}", entry.second, code(system.alphabet[entry.first].name));
    });
    if (letter.has_rule) {
      steps.item("Each {} becomes {}.", code(letter.name),
                 parts.empty() ? Text("none of these symbols") : listed(parts));
    } else {
      steps.item("Each {} stays as it is.", code(letter.name));
    }
  }
}

void explain_copies(Steps& steps, const Answers& answers, Trend trend) {
  const Number& copies = *answers.copies;
  const std::vector<Rational>& recurrence = answers.recurrence;
  if (recurrence.size() < 2) {
    steps.say("The number of segments {}, so $N {}$.", describe(trend, copies), equals(copies));
    return;
  }
  const std::size_t order = recurrence.size();
  steps.say(
      "From some generation on, the counts obey $s(n) = {}$, so they grow by the largest root of "
      "${} = {}$, which "
      "is $N {}$.",
      weighted_sum(recurrence, [](std::size_t back) { return compose("s(n − {})", back); }),
      power("x", order),
      weighted_sum(recurrence, [&](std::size_t back) { return power("x", order - back); }),
      equals(copies));
  if (trend == Trend::swinging) {
    steps.say("The ratios go above and below $N$, and their geometric mean approaches $N$.");
  }
}

void explain_generations(Steps& steps, const std::vector<std::string>& strings) {
  constexpr std::size_t longest = 80;
  constexpr std::size_t opening = 56;
  steps.section("The first generations", {&Answers::strings});
  Table table({"$n$", "String"});
  for (std::size_t n = 0; n < strings.size(); ++n) {
    const std::string_view string = strings[n];
    table.add_row({n, string.size() <= longest
                          ? code(string)
                          : compose("{}… (in full in the answers)",
                                    code(string.substr(0, character_start(string, opening))))});
  }
  steps.add(std::move(table));
}

void explain_growth(Steps& steps, const LSystem& system, const Answers& answers) {
  // A long system takes too long to measure further.
  const std::size_t last = total_length(system) <= 1'000 ? 6 : 3;
  const std::vector<Rational> segments = segment_counts(system, last);
  const std::vector<Number> counts(segments.begin(), segments.end());
  const std::vector<Number> sizes = diameters(system, last);

  steps.heading("Segments and size");
  explain_tally(steps, system);
  steps.say(
      "The size of a generation is its diameter: the greatest distance between two points that it "
      "draws, with steps of length 1.");
  Table table({"$n$", "Segments", "Ratio", "Diameter", "Ratio"});
  for (std::size_t n = 0; n <= last; ++n) {
    table.add_row({n, counts[n], n == 0 ? Text() : quotient(counts[n], counts[n - 1]),
                   with_decimal(sizes[n]), n == 0 ? Text() : quotient(sizes[n], sizes[n - 1])});
  }
  steps.add(std::move(table));

  const Number& scale = *answers.scale;
  explain_copies(steps, answers, trend_of(counts, *answers.copies));
  steps.say("The diameter {}. To keep the figure the same size, each step must shrink by $σ {}$.",
            describe(trend_of(sizes, 1 / scale), 1 / scale), equals(scale));
}

Text describe_turn(const Number& turn) {
  if (turn.is_rational() && turn == 0) return "none";
  if (turn.is_rational() && turn == 180) return "around, $180°$";
  return compose("{} {}", turn.to_double() > 0 ? "left" : "right", degrees(abs(turn)));
}

/// `word` cut after each symbol that draws.
std::vector<Word> by_segment(const LSystem& system, const Word& word) {
  std::vector<Word> pieces(1);
  for (const Symbol symbol : word) {
    pieces.back().push_back(symbol);
    if (system.alphabet[symbol].action == Action::draw) pieces.emplace_back();
  }
  return pieces;
}

Table turn_table(const Motif& motif, const Derivation& derivation) {
  const LSystem& system = derivation.system;
  const std::vector<Word> pieces = by_segment(system, system.alphabet[system.axiom[0]].successor);
  return tabulate({"At", "Turn", "Then go to", "Symbols"}, motif.points.size(), [&](std::size_t i) {
    return Table::Row{motif.points[i], describe_turn(derivation.turns[i]),
                      i + 1 == motif.points.size() ? Text("(the end)") : Text(motif.points[i + 1]),
                      code(spell(system, pieces[i]))};
  });
}

void add_rule(Steps& steps, const LSystem& system, const Letter& letter) {
  steps.add(
      Formula{compose("{} $→$ {}", code(letter.name), code(spell(system, letter.successor)))});
}

void explain_segments(Steps& steps, const Motif& motif, const Ratios& ratios) {
  const std::vector<RealPoint>& points = motif.points;
  steps.heading("The generator");
  steps.say(
      "The generator replaces its chord, from {} to {}, of length {}. Then each of its {} is "
      "replaced with a smaller copy of the generator.",
      points.front(), points.back(), with_decimal(length(motif.chord())),
      amount(ratios.size(), "segment"));
  if (!first_unequal(ratios)) {
    steps.say("The segments all have length {}, so each copy has the scale $σ {}$.",
              with_decimal(distance(points[0], points[1])), equals(ratios.front().value));
    return;
  }
  steps.table({"From", "To", "Length", "$r$ = length / chord"}, ratios.size(), [&](std::size_t i) {
    return Table::Row{points[i], points[i + 1], distance(points[i], points[i + 1]),
                      ratios[i].value};
  });
}

void explain_derived_rules(Steps& steps, const Motif& motif, const Derivation& derivation) {
  const LSystem& system = derivation.system;
  steps.section("The rules", {&Answers::rules, &Answers::angle, &Answers::strings});
  steps.sets_out(&Answers::rules);
  steps.say(
      "A rule replaces one step, so the turtle must start and end with the same heading: along the "
      "{}. Walk the generator, and note the turn at each point.",
      derivation.along_chord ? "chord" : "first segment");
  if (system.angle.to_double() == 0) {
    steps.say("The turtle never turns, so the angle is $0°$.");
  } else {
    steps.say(
        "The greatest common divisor of the turns is {}, so that is the angle: `+` turns left "
        "by this angle, and `-` turns right.",
        degrees(system.angle));
  }
  steps.add(turn_table(motif, derivation));
  const Letter& first = system.alphabet[system.axiom.front()];
  steps.say("Reading down the last column gives the rule for {}:", code(first.name));
  add_rule(steps, system, first);
  for (const Letter& letter : system.alphabet) {
    if (!letter.has_rule || &letter == &first) continue;
    steps.say(
        "`FR` is `FL` walked backwards, so every left turn becomes a right turn. So reverse the "
        "rule, and swap "
        "`+` with `-` and `FL` with `FR`:");
    add_rule(steps, system, letter);
  }
  steps.illustrate([&] { return rules_figure(derivation); });
}

void explain_refinement(Steps& steps, const Answers& answers) {
  constexpr int last = 3;
  steps.heading("Segments and size");
  steps.say("Each generation replaces every segment with $N = {}$ segments, each {} times as long.",
            *answers.copies, *answers.scale);
  Table table({"$n$", "Segments", "Chord, in segments"});
  for (int n = 0; n <= last; ++n) {
    table.add_row({n, pow(*answers.copies, n), with_decimal(pow(*answers.scale, -n))});
  }
  steps.add(std::move(table));
}

}  // namespace

void explain(const Instance& instance, const Answers& answers, Steps& steps) {
  const auto illustrate = [&] { steps.illustrate([&] { return generations_figure(instance); }); };
  if (const auto* system = instance.as<LSystem>()) {
    if (!steps.is_brief()) {
      steps.heading("The rules");
      state_rules(*system, steps);
    }
    explain_generations(steps, *answers.strings);
    if (!steps.is_brief()) illustrate();
    explain_growth(steps, *system, answers);
    if (steps.is_brief()) illustrate();
    explain_dimension(steps, answers);
  } else if (const auto* motif = instance.as<Motif>()) {
    const Ratios ratios = segment_ratios(*motif);
    explain_segments(steps, *motif, ratios);
    if (instance.derivation) {
      explain_derived_rules(steps, *motif, *instance.derivation);
      explain_generations(steps, *answers.strings);
    }
    if (!steps.is_brief()) {
      if (instance.has_one_scale) explain_refinement(steps, answers);
      illustrate();
    }
    instance.has_one_scale ? explain_dimension(steps, answers)
                           : explain_moran(steps, ratios, *answers.dimension);
    if (steps.is_brief()) illustrate();
  } else {
    instance.has_one_scale ? explain_dimension(steps, answers)
                           : explain_moran(steps, *instance.as<Ratios>(), *answers.dimension);
    illustrate();
  }
}

}  // namespace showwork::fractal_dim
