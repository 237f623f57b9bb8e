#include "kinds/procedural/fractal_dim/kind.hpp"

namespace showwork::fractal_dim {
namespace {

void state_data(Steps& data, const EqualCopies& given) {
  data.say("A fractal is made of {} {} of itself, each scaled by {}.", given.copies,
           given.copies == 1 ? "copy" : "copies", given.scale.value);
}

void state_data(Steps& data, const Ratios& ratios) {
  data.say("A fractal is made of {} of itself, scaled by {}.",
           amount(ratios.size(), "copy", "copies"),
           listed(each(ratios, &Ratio::value), ratios.size()));
}

void state_data(Steps& data, const LSystem& system) {
  data.say(
      "A turtle draws the strings of an L-system. The fractal is the limit of its drawings, "
      "all scaled to the same size.");
  state_rules(system, data);
}

void state_data(Steps& data, const Motif& motif) {
  const auto& [points, sides] = motif;
  data.say(
      "Generation 0 of a curve is the segment from {} to {}. Generation 1 joins these points in "
      "order: {}.",
      points.front(), points.back(), joined(each(points)));
  if (sides.empty()) {
    return data.say(
        "Each later generation replaces every segment with a copy of generation 1, rotated and "
        "scaled to run from the segment's start to its end. The fractal is the limit of these "
        "generations.");
  }
  data.say("Generation 0 is an `FL`, and the segments of generation 1 are, in order: {}.",
           joined(each(sides, [](Side side) { return side == Side::left ? "`FL`" : "`FR`"; })));
  data.say(
      "Each later generation replaces every `FL` with a copy of generation 1, rotated and scaled "
      "to run from the segment's start to its end. An `FR` is an `FL` walked backwards, so its "
      "copy runs from its end to its start. The fractal is the limit of these generations.");
}

/// A number as the base or the exponent of a power.
Text operand(const Number& value) {
  return value.is_integer() ? Text(value) : compose("({})", value);
}

Text to_the(const Number& base, const Rational& exponent) {
  return exponent == 1 ? Text(base) : compose("{}^{}", operand(base), operand(exponent));
}

void interpret(Steps& steps, const Number& d) {
  const auto [middle, radius] = d.ball();
  if (d.is_rational() && d == 2) {
    steps.say(
        "That is the dimension of the plane: the copies' areas add up to the area of the whole.");
  } else if (d.is_rational() && d == 1) {
    steps.say(
        "That is the dimension of a line: the copies' lengths add up to the length of the whole.");
  } else if (d.is_rational() && d == 0) {
    steps.say("That is the dimension of a point, because the number of copies does not grow.");
  } else if (middle - radius > 1 && middle + radius < 2) {
    steps.say("The figure is more than a line ($D = 1$) and less than an area ($D = 2$).");
  } else if (middle + radius < 1) {
    steps.say("The figure is more than a point ($D = 0$) and less than a line ($D = 1$).");
  }
}

/// The sum of `term(ratio)`, with like terms gathered and a long sum cut short.
Text sum_over(const Ratios& ratios, const Callback<Text(const Ratio&)>& term) {
  constexpr std::size_t most = 8;
  std::map<double, Ratios, std::greater<>> largest_first;
  for (const Ratio& ratio : ratios) largest_first[ratio.value.to_double()].push_back(ratio);
  std::vector<Text> terms;
  for (const auto& [size, like] : largest_first) {
    if (terms.size() == most) return joined(terms, " + ") + " + …";
    terms.push_back(when(like.size() > 1, compose("{}·", like.size())) + term(like.front()));
  }
  return joined(terms, " + ");
}

void explain_dimension(Steps& steps, const Answers& answers) {
  const Number& copies = *answers.copies;
  const Number& d = *answers.dimension;
  const Number stretch = 1 / *answers.scale;
  const auto log_of = [](const Number& x) {
    return x.is_integer() ? compose("log {}", x) : compose("log({})", x);
  };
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
    steps.table({"$D$", "$Σ rᵢ^D$", "The root is"}, 2, [&](std::size_t row) -> Table::Row {
      const Rational trial(static_cast<int>(d.to_double() * 100) + (row == 0 ? 0 : 1), 100);
      const auto term = [&](const Ratio& r) { return pow(r.value, Number(Ball::around(trial))); };
      return {decimal(trial), decimal(total_of(ratios, term)), row == 0 ? "higher" : "lower"};
    });
    steps.say("Halving this interval repeatedly gives $D {}$.", equals(d));
  } else {
    steps.say("The sum falls as $D$ rises, so there is one root: $D {}$.", equals(d));
  }
  interpret(steps, d);
}

/// Size `n` divided by the one before it; nothing if either is 0.
Text growth_at(const std::vector<Number>& sizes, std::size_t n) {
  if (n == 0 || sizes[n].to_double() == 0 || sizes[n - 1].to_double() == 0) return {};
  const Number ratio = sizes[n] / sizes[n - 1];
  const bool simple_root = !ratio.is_rational() && (ratio * ratio).is_integer();
  return simple_root ? Text(ratio) : decimal(ratio);
}

/// Whether the last ratios of some sizes are above their limit, and whether they are below it.
struct Trend {
  bool above = false;
  bool below = false;
};

/// As far as a table shows.
Trend trend_of(const std::vector<Number>& sizes, const Number& limit) {
  constexpr double unseen = 5e-5;
  Trend trend;
  for (std::size_t n = sizes.size() - 3; n < sizes.size(); ++n) {
    if (sizes[n - 1].to_double() == 0) return {true, true};
    const double miss = sizes[n].to_double() / sizes[n - 1].to_double() - limit.to_double();
    trend = {trend.above || miss > unseen, trend.below || miss < -unseen};
  }
  return trend;
}

Text describe(Trend trend, const Number& limit) {
  const Text ratio = with_decimal(limit);
  if (trend.above != trend.below) return "grows by a ratio that approaches " + ratio;
  if (!trend.above) return compose("is multiplied by {} each generation", ratio);
  return compose(
      "grows by a ratio that goes up and down from one generation to the next, so we use its "
      "geometric mean, which approaches {}",
      ratio);
}

void explain_copies(Steps& steps, const Answers& answers, Trend trend) {
  const Number& copies = *answers.copies;
  const std::size_t order = answers.recurrence.size();
  if (order < 2) {
    return steps.say("The number of segments {}, so $N {}$.", describe(trend, copies),
                     equals(copies));
  }
  std::vector<Term> earlier;
  std::vector<Term> powers;
  for (std::size_t back = 1; back <= order; ++back) {
    earlier.push_back({answers.recurrence[back - 1], compose("s(n − {})", back)});
    powers.push_back({answers.recurrence[back - 1], power("x", order - back)});
  }
  steps.say(
      "From some generation on, the counts obey $s(n) = {}$, so they grow by the largest root of "
      "${} = {}$, which is $N {}$.",
      combination(earlier), power("x", order), combination(powers), equals(copies));
  if (!trend.above || !trend.below) return;
  steps.say("The ratios go above and below $N$, and their geometric mean approaches $N$.");
}

void explain_generations(Steps& steps, const std::vector<std::string>& strings) {
  constexpr std::size_t longest = 80;
  constexpr std::size_t opening = 56;
  steps.section("The first generations", {&Answers::strings});
  steps.table({"$n$", "String"}, strings, [](std::string_view all, std::size_t n) -> Table::Row {
    if (all.size() <= longest) return {n, code(all)};
    return {n, code(all.substr(0, character_start(all, opening))) + "… (in full in the answers)"};
  });
}

void explain_growth(Steps& steps, const LSystem& system, const Answers& answers) {
  // A long system takes too long to measure further.
  const std::size_t last = total_length(system) <= 1'000 ? 6 : 3;
  const std::vector<Rational> segments = segment_counts(system, last);
  const std::vector<Number> counts(segments.begin(), segments.end());
  const std::vector<Number> sizes = diameters(system, last);

  steps.heading("Segments and size");
  steps.say(
      "Let generation $n$ draw $s(n)$ segments. Count only the symbols that lead to a segment:");
  for (const auto& [symbol, row] : growth_matrix(system)) {
    const std::vector<Text> parts = each(row, [&](const auto& entry) {
      return compose("{} {}", entry.second, code(system.alphabet[entry.first].name));
    });
    const Text result = parts.empty() ? "none of these symbols" : listed(parts);
    steps.item("Each {} {}.", code(system.alphabet[symbol].name),
               system.alphabet[symbol].has_rule ? "becomes " + result : "stays as it is");
  }
  steps.say(
      "The size of a generation is its diameter: the greatest distance between two points that it "
      "draws, with steps of length 1.");
  steps.table({"$n$", "Segments", "Ratio", "Diameter", "Ratio"}, last + 1, [&](std::size_t n) {
    return Table::Row{n, counts[n], growth_at(counts, n), with_decimal(sizes[n]),
                      growth_at(sizes, n)};
  });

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

void explain_segments(Steps& steps, const Motif& motif) {
  const Ratios ratios = segment_ratios(motif);
  const std::vector<RealPoint>& points = motif.points;
  steps.heading("The generator");
  steps.say(
      "The generator replaces its chord, from {} to {}, of length {}. Then each of its {} is "
      "replaced with a smaller copy of the generator.",
      points.front(), points.back(), with_decimal(length(motif.chord())),
      amount(ratios.size(), "segment"));
  if (!first_unequal(ratios)) {
    return steps.say("The segments all have length {}, so each copy has the scale $σ {}$.",
                     with_decimal(distance(points[0], points[1])), equals(ratios.front().value));
  }
  steps.table({"From", "To", "Length", "$r$ = length / chord"}, ratios.size(), [&](std::size_t i) {
    const RealPoint& to = points[i + 1];
    return Table::Row{points[i], to, distance(points[i], to), ratios[i].value};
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
  const Letter& first = system.alphabet[system.axiom.front()];
  const std::vector<Word> pieces = by_segment(system, first.successor);
  const auto row = [&](const RealPoint& at, std::size_t i) -> Table::Row {
    const Text next = i + 1 == pieces.size() ? "(the end)" : Text(motif.points[i + 1]);
    return {at, describe_turn(derivation.turns[i]), next, code(spell(system, pieces[i]))};
  };
  steps.table({"At", "Turn", "Then go to", "Symbols"}, motif.points, row);
  steps.say("Reading down the last column gives the rule for {}:", code(first.name));
  state_rule(system, first, steps);
  if (!motif.sides.empty()) {
    steps.say(
        "`FR` is `FL` walked backwards, so every left turn becomes a right turn. So reverse the "
        "rule, and swap `+` with `-` and `FL` with `FR`:");
    state_rule(system, system.alphabet[symbol_named(system, "FR")], steps);
  }
  steps.illustrate([&] { return rules_figure(derivation); });
}

}  // namespace

Question question(const Instance& instance, const Asked& asked) {
  constexpr int most_room = 30;
  int room = instance.as<LSystem>() != nullptr ? 10 : 4;
  if (asked.has(&Answers::rules)) room += 4;
  if (asked.has(&Answers::strings)) room += 2 * static_cast<int>(instance.generations);
  Question result{.figure = given_figure(instance), .room = std::min(room, most_room)};
  std::visit([&](const auto& subject) { state_data(result.data, subject); }, instance.subject);
  const auto& rules = instance.derivation;
  const bool uses_rules = asked.has_any({&Answers::rules, &Answers::angle, &Answers::strings});
  if (!rules || !uses_rules) return result;
  result.task.say(
      "The axiom is {}, which draws one segment. In a rule, `+` turns the turtle left by the "
      "angle, and `-` turns it right. The turtle walks generation 1 from its first point. It "
      "starts and ends heading along {}.{}",
      code(spell(rules->system, rules->system.axiom)),
      rules->along_chord ? "generation 0" : "the first segment",
      // A student's own rules are right at any angle at which they draw the curve.
      when(!asked.has(&Answers::rules),
           " Use the largest angle of which every turn is a multiple. A reversal is a left turn."));
  return result;
}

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
    return explain_dimension(steps, answers);
  }
  const auto* motif = instance.as<Motif>();
  if (motif != nullptr) explain_segments(steps, *motif);
  if (motif != nullptr && instance.derivation) {
    explain_derived_rules(steps, *motif, *instance.derivation);
    explain_generations(steps, *answers.strings);
  }
  const bool shows_refinement = motif != nullptr && !steps.is_brief();
  if (shows_refinement && instance.has_one_scale) {
    steps.heading("Segments and size");
    steps.say(
        "Each generation replaces every segment with $N = {}$ segments, each {} times as long.",
        *answers.copies, *answers.scale);
    steps.table({"$n$", "Segments", "Chord, in segments"}, std::array{0, 1, 2, 3}, [&](int n) {
      return Table::Row{n, pow(*answers.copies, n), with_decimal(pow(*answers.scale, -n))};
    });
  }
  if (shows_refinement) illustrate();
  instance.has_one_scale ? explain_dimension(steps, answers)
                         : explain_moran(steps, ratios_of(instance), *answers.dimension);
  if (!shows_refinement) illustrate();
}

}  // namespace showwork::fractal_dim
