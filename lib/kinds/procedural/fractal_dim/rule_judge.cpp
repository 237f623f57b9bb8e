#include <bit>

#include "kinds/procedural/fractal_dim/marking.hpp"

namespace showwork::fractal_dim {
namespace {

/// A polynomial hash of a sequence, which can be extended by the hash of another.
struct Fingerprint {
  static constexpr std::uint64_t prime = 4'294'967'291;
  static constexpr std::uint64_t base = 2'654'435'761;

  std::uint64_t sum = 0;
  std::uint64_t shift = 1;

  static Fingerprint of(const Rational& item) {
    return {std::bit_cast<std::uint64_t>(item.to_double()) % prime, base};
  }
  void append(const Fingerprint& next) {
    sum = (sum * next.shift + next.sum) % prime;
    shift = shift * next.shift % prime;
  }
  bool operator==(const Fingerprint&) const = default;
};

/// What a word draws.
struct Stroke {
  bool draws = false;
  bool broken = false;  // By a move or a branch.
  Rational lead;        // The turn before its first segment.
  Fingerprint turns;    // The turns between its segments.
  Rational trail;       // The turn after its last segment, or its whole turn if it has none.

  void append(const Stroke& next) {
    broken = broken || next.broken;
    if (!next.draws) {
      trail += next.trail;
      return;
    }
    const Rational joint = within_circle(trail + next.lead);
    if (draws) turns.append(Fingerprint::of(joint));
    if (!draws) lead = joint;
    turns.append(next.turns);
    trail = next.trail;
    draws = true;
  }
};

/// Moves `strokes` on by a generation, and gives the axiom's.
Stroke next_generation(const LSystem& system, PerSymbol<Stroke>& strokes) {
  const auto stroke_of = [&](const Word& word) {
    spend(8 * word.size());
    Stroke whole;
    for (const Symbol symbol : word) whole.append(strokes[symbol]);
    whole.trail = within_circle(whole.trail);
    return whole;
  };
  PerSymbol<Stroke> next;
  for (const Letter& letter : system.alphabet) next.add(stroke_of(letter.successor));
  strokes = std::move(next);
  return stroke_of(system.axiom);
}

/// Whether generations 1 to `last` of each are the same unbroken line, with the same turn between
/// each two segments, in any starting direction. The angles must be rational. No string is
/// rewritten, so each generation takes one pass over the rules.
bool draw_alike(const LSystem& a, const LSystem& b, std::size_t last) {
  const auto first_strokes = [](const LSystem& system) {
    return PerSymbol<Stroke>(mapped(system.alphabet, [&](const Letter& letter) {
      return Stroke{.draws = letter.action == Action::draw,
                    .broken = letter.action == Action::move || letter.action == Action::save,
                    .trail = turn_of(letter.action, system.angle).rational()};
    }));
  };
  PerSymbol<Stroke> of_a = first_strokes(a);
  PerSymbol<Stroke> of_b = first_strokes(b);
  for (std::size_t generation = 1; generation <= last; ++generation) {
    const Stroke one = next_generation(a, of_a);
    const Stroke other = next_generation(b, of_b);
    if (one.broken || other.broken || one.turns != other.turns) return false;
  }
  return true;
}

/// How close a student's rules are to the key's, segment by segment.
struct Likeness {
  Rational share;    // From 0 to 1.
  Rational matched;  // The share of the legs that match, with nothing taken off for chance.
  std::optional<Fault> fault;  // Given whenever the share is below 1.
};

/// A segment of a rule, and the degrees to the left after it: above -180 and up to 180.
struct Leg {
  std::string name;
  Rational turn;
};

using Legs = std::vector<Leg>;

/// The turn before the first segment is counted with the one after the last, which it follows in
/// the next generation.
Legs legs_of(const LSystem& system, Symbol symbol) {
  Legs legs;
  Rational lead;
  for (const Symbol part : system.alphabet[symbol].successor) {
    const Letter& letter = system.alphabet[part];
    if (!is_turn(letter.action)) legs.push_back({letter.name});
    (legs.empty() ? lead : legs.back().turn) += turn_of(letter.action, system.angle).rational();
  }
  if (!legs.empty()) legs.back().turn += lead;
  for (Leg& leg : legs) leg.turn = 180 - within_circle(180 - leg.turn);
  return legs;
}

Text turn_text(const Rational& degrees) {
  if (degrees == 0) return "no turn";
  if (degrees == 180) return "a reversal";
  return compose("${}°$ to the {}", as_written(abs(degrees)), degrees > 0 ? "left" : "right");
}

/// `at` is the first leg in which they differ.
Text correction(const Legs& given, const Legs& right, std::size_t at) {
  if (at >= std::min(given.size(), right.size())) {
    return compose("the generator has {}, and this rule has {}", amount(right.size(), "segment"),
                   given.size());
  }
  if (given[at].name != right[at].name) {
    return compose("it should be {}, not {}", code(right[at].name), code(given[at].name));
  }
  if (at + 1 == given.size() && at + 1 == right.size()) {
    return compose(
        "the turtle must start and end with the same heading, so the turns before the first "
        "segment and after the last should add up to {}; yours add up to {}",
        turn_text(right[at].turn), turn_text(given[at].turn));
  }
  if (at + 1 == given.size() || at + 1 == right.size()) return correction(given, right, at + 1);
  return compose("after it there should be {}, not {}", turn_text(right[at].turn),
                 turn_text(given[at].turn));
}

Likeness compare(const Legs& given, const Legs& right) {
  static const Shape shape = shape::list(shape::text());
  const auto as_value = [](const Leg& leg) { return leg.name + " " + leg.turn.to_string(); };
  const Judgement judgement = judge::sequence()(list_of(given, as_value), list_of(right, as_value),
                                                {shape, Precision(), Rational()});
  if (!judgement.fault) return {1, 1};
  const std::size_t first = *judgement.first_error;
  const auto turns = [](const Leg& leg) { return leg.turn != 0; };
  const Rational matched = any_of(given, turns) || none_of(right, turns) ? judgement.credit : 0;
  // With so few different turns, any rule matches about half of the legs by chance.
  return {std::max<Rational>(2 * matched - 1, 0), matched,
          Fault{compose("segment {}", first), correction(given, right, first - 1),
                "from here on the rule does not draw the curve"}};
}

/// `roles` has the student's symbol for each rule of the key, in order. A missing one is not valid.
/// The angles must be rational.
Likeness likeness(const LSystem& own, const Word& roles, const LSystem& key) {
  const Word symbols = rewritten_symbols(key);
  const auto compare_rule = [&](Symbol role, Symbol symbol) -> Likeness {
    if (!role.valid()) {
      return {0, 0, plain_fault("there is no rule for " + code(key.alphabet[symbol].name))};
    }
    Legs renamed = legs_of(key, symbol);
    for (Leg& leg : renamed) {
      const Symbol theirs = roles[*position_of(symbols, symbol_named(key, leg.name))];
      if (theirs.valid()) leg.name = own.alphabet[theirs].name;
    }
    Likeness rule = compare(legs_of(own, role), renamed);
    if (rule.fault) rule.fault->place_within("the rule for " + code(own.alphabet[role].name));
    return rule;
  };
  Likeness whole;
  for (std::size_t i = 0; i < symbols.size(); ++i) {
    const Likeness rule = compare_rule(roles[i], symbols[i]);
    whole.share += rule.share / symbols.size();
    whole.matched += rule.matched / symbols.size();
    if (!whole.fault) whole.fault = rule.fault;
  }
  return whole;
}

/// The student's symbol for each rule of the key, by its name.
Word namesakes(const LSystem& own, const LSystem& key) {
  return mapped(rewritten_symbols(key), [&](Symbol symbol) {
    const Symbol role = symbol_named(own, key.alphabet[symbol].name);
    return role.valid() && own.alphabet[role].has_rule ? role : Symbol();
  });
}

/// One way to interpret rules that are not right.
struct Candidate {
  Likeness likeness;
  Rational angle;
  bool mirrored = false;
  Word roles;

  Rational credit() const { return mirrored ? likeness.share / 2 : likeness.share; }
};

Fault fault_of(const Candidate& candidate, const Number& key_angle) {
  const Text swapped = "left and right are swapped (`+` must turn left)";
  if (std::optional<Fault> fault = candidate.likeness.fault) {
    const Text angle = compose(" (at an angle of {})", degrees(candidate.angle));
    if (candidate.angle != key_angle) fault->correction += angle;
    if (candidate.mirrored) fault->correction += "; and " + swapped;
    return *fault;
  }
  if (candidate.mirrored) {
    return plain_fault(swapped + ", so these rules draw the mirror image, which earns half marks");
  }
  return plain_fault(
      "the copies meet at the wrong angles in later generations; start and end each rule "
      "heading along the chord");
}

}  // namespace

TargetCurve::TargetCurve(LSystem key) : true_angle_(key.angle), key_(std::move(key)) {
  constexpr std::int64_t fineness = 1'000'000;
  if (!true_angle_.is_rational()) {
    key_.angle = Rational(std::llround(true_angle_.to_double() * fineness), fineness);
  }
  const Rational angle = key_.angle.rational();
  usual_angles_ = {angle};
  Rational widest;  // The greatest common divisor of the turns between segments, except reversals.
  for (const Leg& leg : legs_of(key_, key_.axiom.front())) {
    if (leg.turn != 180) widest = gcd(widest, leg.turn);
  }
  for (const Rational& other : {widest, angle / 2, angle / 3, angle / 4, angle / 6}) {
    if (other != 0 && other != angle) usual_angles_.push_back(other);
  }
}

Reading TargetCurve::read(const Rules& rules, const Value* stated_angle) const {
  LSystem own;
  try {
    own = own_system(rules, key_);
  } catch (const Error& error) {
    return {.judgement = {0, plain_fault(verbatim(error.what()))}};
  }
  std::vector<Rational> angles = usual_angles_;
  const std::optional<Rational> stated = angle_meant(stated_angle);
  if (stated) angles.insert(angles.begin(), *stated);
  for (const Rational& angle : angles) {
    own.angle = angle;
    if (!find_right_axiom(own)) continue;
    own.angle = true_angle(angle);
    return {.system = std::move(own), .is_attempt = true};
  }
  // For wrong rules, an unusual angle has to do better than the usual ones.
  if (stated) std::ranges::rotate(angles, angles.begin() + 1);
  return nearest(std::move(own), angles);
}

/// A usual angle, or its negative, if the stated angle is a rounding of it.
std::optional<Rational> TargetCurve::angle_meant(const Value* stated) const {
  if (stated == nullptr || stated->is_none()) return std::nullopt;
  const Number& angle = stated->number();
  for (const Rational& usual : usual_angles_) {
    if (abs(abs(angle) - usual) < Rational(1, 100)) return angle < 0 ? -usual : usual;
  }
  constexpr std::size_t most_digits = 18;
  if (!angle.is_rational() || angle.rational().digits() > most_digits) return std::nullopt;
  return angle.rational();
}

Number TargetCurve::true_angle(const Rational& angle) const {
  return true_angle_.is_rational() ? angle : true_angle_ * (angle / key_.angle);
}

/// Gives `own` an axiom from which it draws the curve, if there is one.
bool TargetCurve::find_right_axiom(LSystem& own) const {
  // Enough for every rule to be reached, and for its ends to meet the ends of the others.
  const std::size_t generations = 2 * rewritten_symbols(own).size() + 2;
  const auto draws = [&](const Word& axiom, const LSystem& key) {
    own.axiom = axiom;
    return draw_alike(own, key, generations);
  };
  // The problem says which curves FL and FR are, so those two names are not free.
  const Word named = namesakes(own, key_);
  if (named.size() == 2 && named[1].valid()) {
    const LSystem backwards = changed(key_, &LSystem::axiom, Word{rewritten_symbols(key_)[1]});
    if (!draws({named[1]}, backwards)) return false;
  }
  if (named.size() == 2 && named[0].valid()) return draws({named[0]}, key_);
  // Each symbol with a rule; or, if it does not draw, that symbol after an F too, as in `FX`.
  const Symbol step = symbol_named(own, "F");
  return any_of(rewritten_symbols(own), [&](Symbol symbol) {
    const bool may_follow_step = step.valid() && own.alphabet[symbol].action != Action::draw;
    return draws({symbol}, key_) || (may_follow_step && draws({step, symbol}, key_));
  });
}

Reading TargetCurve::nearest(LSystem own, const std::vector<Rational>& angles) const {
  // The ways to match the student's symbols with the key's one or two.
  std::vector<Word> castings{namesakes(own, key_)};
  if (none_of(castings[0], &Symbol::valid)) {
    castings[0] = rewritten_symbols(own);
    castings[0].resize(rewritten_symbols(key_).size());
    if (castings[0].size() > 1) castings.push_back({castings[0][1], castings[0][0]});
  }
  std::vector<Candidate> candidates;
  for (const Word& roles : castings) {
    for (const Rational& angle : angles) {
      for (const bool mirrored : {false, true}) {
        own.angle = mirrored ? -angle : angle;
        candidates.push_back({likeness(own, roles, key_), angle, mirrored, roles});
      }
    }
  }
  const Candidate& best = *std::ranges::max_element(candidates, {}, [](const Candidate& one) {
    // Of two that earn the same, one that matches item by item is more likely.
    return std::tuple(one.credit(), one.credit() > 0 && !one.likeness.fault, !one.mirrored,
                      one.likeness.matched);
  });

  const Rational legs = first_segments(key_) * best.roles.size();
  own.angle = true_angle(best.angle);
  own.axiom = best.roles.front().valid() ? Word{best.roles.front()} : Word();
  const bool has_one_error =
      first_segments(own) == first_segments(key_) && (1 - best.likeness.matched) * legs <= 1;
  // Rules that are not right lose at least as much as for one segment.
  const Judgement judgement{std::min(best.credit(), 1 - 2 / legs), fault_of(best, key_.angle)};
  return {std::move(own), judgement, best.likeness.share >= Rational(1, 2) || has_one_error};
}

}  // namespace showwork::fractal_dim
