// From a curve's first generation to the rules that draw it.

#include "kinds/procedural/fractal_dim/kind.hpp"

namespace showwork::fractal_dim {
namespace {

constexpr int largest_denominator = 64;

Rational nearest_multiple(double value, const Rational& unit) {
  return std::llround(value / unit.to_double()) * unit;
}

Number degrees_of(const RealPoint& bend) {
  if (bend.y == 0) return bend.x > 0 ? 0 : 180;
  Number angle = atan2_degrees(bend.y, bend.x);
  if (angle.is_exact()) return angle;
  if (bend.x.is_exact() && bend.y.is_exact()) {
    // With square roots for coordinates, a rational angle is a multiple of 7.5°.
    const RealPoint twice = turned(bend, bend);
    const bool rational = atan2_degrees(twice.y, twice.x).is_exact();
    return rational ? Number(nearest_multiple(angle.to_double(), {15, 2})) : angle;
  }
  for (int bottom = 1; bottom <= largest_denominator; ++bottom) {
    const Rational guess = nearest_multiple(angle.to_double(), {1, bottom});
    if (angle == guess) return guess;
  }
  return angle;
}

/// `bend` applied that many times, or undone if `times` is negative.
RealPoint repeated(RealPoint bend, std::int64_t times) {
  if (times < 0) bend.y = -bend.y;
  RealPoint result{1, 0};
  for (std::int64_t i = 0; i < std::abs(times); ++i) result = turned(result, bend);
  return result;
}

/// The first turn divided by the larger one, if that is a simple fraction.
std::optional<Rational> fraction_of(const RealPoint& bend, const RealPoint& larger) {
  const Ball ratio = degrees_of(bend).ball() / degrees_of(larger).ball();
  for (int bottom = 1; bottom <= largest_denominator && ratio.finite(); ++bottom) {
    const std::int64_t top = std::llround(ratio.middle * bottom);
    if ((ratio - Ball::around({top, bottom})).sure_sign() != 0) continue;
    if (cross(repeated(bend, bottom), repeated(larger, top)) == 0) return Rational(top, bottom);
    break;
  }
  return std::nullopt;
}

/// The turns as multiples of `unit`. A half turn need not be a multiple, and then has none.
struct Multiples {
  Number unit = 1;
  std::vector<std::optional<Rational>> of_turn;
};

std::optional<Multiples> in_common_unit(const std::vector<RealPoint>& bends,
                                        const std::vector<Number>& turns) {
  Multiples multiples;
  if (all_of(turns, &Number::is_rational)) {
    for (const Number& turn : turns) multiples.of_turn.emplace_back(turn.rational());
    return multiples;
  }
  const auto widest = std::ranges::max_element(turns, {}, [](const Number& turn) {
    return turn.is_rational() ? -1 : std::abs(turn.to_double());
  });
  multiples.unit = *widest;
  for (std::size_t i = 0; i < turns.size(); ++i) {
    std::optional<Rational> multiple;
    if (turns[i].is_rational() && turns[i] == 0) multiple = 0;
    if (!turns[i].is_rational()) multiple = fraction_of(bends[i], bends[widest - turns.begin()]);
    if (!multiple && turns[i] != 180) return std::nullopt;
    multiples.of_turn.push_back(multiple);
  }
  return multiples;
}

/// `turns` has the commands for each turn.
LSystem system_for(const std::vector<std::string>& turns, const std::vector<Side>& sides) {
  LSystem system;
  const Symbol left = declare_symbol(system, sides.empty() ? "F" : "FL");
  const Symbol right = sides.empty() ? left : declare_symbol(system, "FR");
  system.axiom = {left};
  system.alphabet[left].action = system.alphabet[right].action = Action::draw;

  std::string rule = turns.front();
  for (std::size_t i = 1; i < turns.size(); ++i) {
    const bool is_right = !sides.empty() && sides[i - 1] == Side::right;
    rule += system.alphabet[is_right ? right : left].name + turns[i];
  }
  const Word word = tokenize(system, rule);
  set_rule(system, left, word);
  if (right == left) return system;
  // FR is the same curve from its other end: reversed, with left and right swapped.
  constexpr std::string_view sided = "+-LR";
  constexpr std::string_view mirrored = "-+RL";
  std::string backwards = spell(system, {word.rbegin(), word.rend()});
  for (char& c : backwards) c = has(sided, c) ? mirrored[sided.find(c)] : c;
  set_rule(system, right, tokenize(system, backwards));
  return system;
}

std::optional<Derivation> rules_along(const Motif& motif, const RealPoint& heading) {
  const std::vector<RealPoint>& points = motif.points;
  // Each turn as the new direction, seen from the old one.
  const auto bends = mapped(points, [&](const RealPoint& at, std::size_t i) {
    const RealPoint before = i > 0 ? at - points[i - 1] : heading;
    const RealPoint after = i + 1 < points.size() ? points[i + 1] - at : heading;
    return RealPoint{dot(before, after), cross(before, after)};
  });
  const std::vector<Number> turns = mapped(bends, degrees_of);
  const std::optional<Multiples> multiples = in_common_unit(bends, turns);
  if (!multiples) return std::nullopt;
  Rational divisor;
  for (const auto& multiple : multiples->of_turn) divisor = gcd(divisor, multiple.value_or(0));
  if (multiples->unit < 0) divisor = -divisor;

  std::vector<std::string> spelled;
  Rational commands;
  for (const auto& multiple : multiples->of_turn) {
    const Rational steps = divisor == 0 ? 0 : multiple.value_or(0) / divisor;
    commands += abs(steps);
    if (commands > most_system_length) return std::nullopt;
    spelled.push_back(multiple ? std::string(*abs(steps).to_integer(), steps > 0 ? '+' : '-')
                               : "|");
  }
  const LSystem system = system_for(spelled, motif.sides);
  return Derivation{changed(system, &LSystem::angle, divisor * multiples->unit), turns};
}

}  // namespace

Ratios segment_ratios(const Motif& motif) {
  const Number chord = squared_length(motif.chord());
  return mapped_up_to(motif.points.size() - 1, [&](std::size_t i) {
    const Number square = squared_length(motif.points[i + 1] - motif.points[i]) / chord;
    return Ratio{sqrt(square), square};
  });
}

std::optional<Derivation> derive_rules(const Motif& motif) {
  if (auto derivation = rules_along(motif, motif.chord())) return derivation;
  auto derivation = rules_along(motif, motif.points[1] - motif.points[0]);
  if (derivation) derivation->along_chord = false;
  return derivation;
}

}  // namespace showwork::fractal_dim
