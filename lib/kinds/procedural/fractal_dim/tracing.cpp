#include "kinds/procedural/fractal_dim/tracing.hpp"

#include <algorithm>
#include <cmath>

#include "kinds/procedural/fractal_dim/limits.hpp"
#include "kinds/procedural/fractal_dim/turtle.hpp"
#include "output/figure/drawing.hpp"

namespace showwork::fractal_dim {
namespace {

std::size_t rewritten_length(const LSystem& system, const Word& word) {
  std::size_t symbols = 0;
  for (const Symbol symbol : word) symbols += system.alphabet[symbol].successor.size();
  return symbols;
}

Dash walked_backwards(const Dash& dash) {
  return {dash.to, dash.from, dash.side == Side::left ? Side::right : Side::left};
}

/// Adds the copy of `pattern`, which runs from (0, 0) to (1, 0), that replaces `dash`.
void add_copy(Tracing& tracing, const Tracing& pattern, const Dash& dash) {
  const bool backwards = dash.side == Side::right;
  const Dash chord = backwards ? walked_backwards(dash) : dash;
  const auto onto_chord = [&](const Spot& place) {
    return chord.from + turned(place, chord.to - chord.from);
  };
  for (std::size_t i = 0; i < pattern.size(); ++i) {
    const Dash piece = backwards ? walked_backwards(pattern[pattern.size() - 1 - i]) : pattern[i];
    tracing.push_back({onto_chord(piece.from), onto_chord(piece.to), piece.side});
  }
}

/// `tracing`, moved so that its chord runs from (0, 0) to (1, 0).
Tracing on_unit_chord(Tracing tracing) {
  const Spot origin = tracing.front().from;
  const Spot chord = tracing.back().to - origin;
  const Spot inverse = Spot{chord.x, -chord.y} / squared_length(chord);
  for (Dash& dash : tracing) {
    dash = {turned(dash.from - origin, inverse), turned(dash.to - origin, inverse), dash.side};
  }
  return tracing;
}

}  // namespace

Word ticked_symbols(const LSystem& system) {
  Word symbols = symbols_that(system, Action::draw);
  if (symbols.size() != 2) return {};
  std::ranges::sort(symbols, {}, [&](Symbol symbol) { return system.alphabet[symbol].name; });
  return symbols;
}

Tracing trace(const LSystem& system, const Word& word) {
  struct Turtle {
    Spot position{0, 0};
    double degrees = 0;
  };
  const Number angle =
      system.angle.is_rational() ? Number(within_circle(system.angle.rational())) : system.angle;
  const Word ticked = ticked_symbols(system);
  Tracing tracing;
  walk(system, word, Turtle(), [&](Turtle& turtle, Symbol symbol) {
    const Action action = system.alphabet[symbol].action;
    turtle.degrees += turn_of(action, angle).to_double();
    if (!is_step(action)) return;
    const double radians = to_radians(turtle.degrees);
    Dash dash{turtle.position, turtle.position + Spot{std::cos(radians), std::sin(radians)}};
    turtle.position = dash.to;
    if (!ticked.empty()) dash.side = symbol == ticked.front() ? Side::left : Side::right;
    if (action == Action::draw) tracing.push_back(dash);
  });
  return tracing;
}

std::vector<Tracing> trace_generations(const LSystem& system) {
  std::vector<Tracing> generations;
  for (Word word = system.axiom;; word = rewrite(system, word)) {
    Tracing tracing = trace(system, word);
    if (tracing.size() > limits::segments_drawn) break;
    generations.push_back(std::move(tracing));
    if (generations.size() == limits::generations_drawn) break;
    if (rewritten_length(system, word) > limits::symbols_traced) break;
  }
  return generations;
}

std::vector<Tracing> trace_generations(const Generator& generator) {
  const std::vector<RealPoint>& points = generator.points;
  Dash chord{spot(points.front()), spot(points.back())};
  Tracing first;
  for (std::size_t i = 0; i + 1 < points.size(); ++i) {
    first.push_back({spot(points[i]), spot(points[i + 1])});
    if (!generator.sides.empty()) first.back().side = generator.sides[i];
  }
  if (!generator.sides.empty()) chord.side = Side::left;

  const Tracing pattern = on_unit_chord(first);
  std::vector<Tracing> generations{{chord}, std::move(first)};
  while (generations.size() < limits::generations_drawn &&
         generations.back().size() * pattern.size() <= limits::segments_drawn) {
    Tracing next;
    for (const Dash& dash : generations.back()) add_copy(next, pattern, dash);
    generations.push_back(std::move(next));
  }
  return generations;
}

}  // namespace showwork::fractal_dim
