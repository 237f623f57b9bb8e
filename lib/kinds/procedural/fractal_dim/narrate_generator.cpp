#include <utility>

#include "core/number/functions.hpp"
#include "kinds/procedural/fractal_dim/narrate.hpp"
#include "output/solution/formulas.hpp"

namespace showwork::fractal_dim {
namespace {

constexpr std::size_t most_rows = 60;

Text describe_turn(const Number& turn) {
  if (turn.is_rational() && turn == 0) return "none";
  if (turn.is_rational() && turn == 180) return "about, $180°$";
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

Table turn_table(const Generator& generator, const Derivation& derivation) {
  const auto& [system, turns, along_chord] = derivation;
  const std::vector<Word> pieces = by_segment(system, system.alphabet[system.axiom[0]].successor);
  Table table({"At", "Turn", "Then go to", "Symbols"});
  for (std::size_t i = 0; i < std::min(turns.size(), most_rows); ++i) {
    const bool is_last = i + 1 == turns.size();
    table.add_row({generator.points[i], describe_turn(turns[i]),
                   is_last ? Text("(the end)") : Text(generator.points[i + 1]),
                   code(spell(system, pieces[i]))});
  }
  table.omit_rows(turns.size() - table.rows().size());
  return table;
}

void add_rule(Steps& steps, const LSystem& system, const Letter& letter) {
  steps.add(
      Formula{compose("{} $→$ {}", code(letter.name), code(spell(system, letter.successor)))});
}

}  // namespace

void narrate_segments(Steps& steps, const Generator& generator, const std::vector<Ratio>& ratios) {
  const std::vector<RealPoint>& points = generator.points;
  steps.heading("The generator");
  steps.say(
      "The generator replaces its chord, from {} to {}, of length {}. Each of its {} is replaced "
      "in turn by a smaller copy of it.",
      points.front(), points.back(), with_decimal(length(generator.chord())),
      amount(ratios.size(), "segment"));
  if (!first_unequal(ratios)) {
    steps.say("The segments all have length {}, so each copy has the scale $σ {}$.",
              with_decimal(distance(points[0], points[1])), equals(ratios.front().value));
    return;
  }
  Table table({"From", "To", "Length", "$r$ = length / chord"});
  for (std::size_t i = 0; i < std::min(ratios.size(), most_rows); ++i) {
    table.add_row({points[i], points[i + 1], distance(points[i], points[i + 1]), ratios[i].value});
  }
  table.omit_rows(ratios.size() - table.rows().size());
  steps.add(std::move(table));
}

void narrate_derived_rules(Steps& steps, const Generator& generator, const Derivation& derivation) {
  const LSystem& system = derivation.system;
  steps.heading("The rules");
  steps.say(
      "A rule stands in for one step, so the turtle must end on the heading that it starts with, "
      "which is along the {}. Walk the generator, and note the turn at each point.",
      derivation.along_chord ? "chord" : "first segment");
  if (system.angle.to_double() == 0) {
    steps.say("The turtle never turns, so the angle is $0°$.");
  } else {
    steps.say(
        "The greatest common divisor of the turns is {}, so that is the angle: `+` turns left "
        "by it, and `-` right.",
        degrees(system.angle));
  }
  steps.add(turn_table(generator, derivation));
  const Letter& first = system.alphabet[system.axiom.front()];
  steps.say("Reading down the last column gives the rule for {}:", code(first.name));
  add_rule(steps, system, first);
  for (const Letter& letter : system.alphabet) {
    if (!letter.has_rule || &letter == &first) continue;
    steps.say(
        "`FR` is `FL` walked backwards, where every left is a right. So reverse the rule, and swap "
        "`+` with `-` and `FL` with `FR`:");
    add_rule(steps, system, letter);
  }
}

void narrate_refinement(Steps& steps, const Similarity& similarity) {
  constexpr int last = 3;
  steps.heading("Segments and size");
  steps.say("Each generation replaces every segment by $N = {}$, each {} times as long.",
            similarity.copies, similarity.scale);
  Table table({"$n$", "Segments", "Chord, in segments"});
  for (int n = 0; n <= last; ++n) {
    table.add_row({n, pow(similarity.copies, n), with_decimal(pow(similarity.scale, -n))});
  }
  steps.add(std::move(table));
}

Warning unequal_segments_warning(const std::vector<Ratio>& ratios, std::size_t odd_one) {
  return {"unequal-segments",
          compose("Segment 1 is {} of the chord and segment {} is {} of it. A turtle's steps are "
                  "all alike, so there are no rules, and each segment counts as one copy. If a "
                  "long segment stands for several, list the points between; if a coordinate is "
                  "rounded, write it exactly, as in `sqrt(3)/2`.",
                  ratios.front().value, odd_one + 1, ratios[odd_one].value)};
}

Warning off_chord_warning() {
  return {"off-chord",
          "No one angle spells both the generator's own turns and the turn from its chord, so the "
          "rules start and end along its first segment instead. They draw the same curve, but each "
          "generation is turned a little further."};
}

Warning no_common_angle_warning() {
  return {"no-common-angle",
          "The generator's turns are not small whole multiples of any one angle, so there are no "
          "rules. The dimension does not depend on them."};
}

}  // namespace showwork::fractal_dim
