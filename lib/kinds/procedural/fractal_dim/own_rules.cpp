#include "kinds/procedural/fractal_dim/own_rules.hpp"

#include <algorithm>
#include <cmath>
#include <tuple>
#include <utility>

#include "core/base/error.hpp"
#include "core/number/functions.hpp"
#include "kinds/procedural/fractal_dim/likeness.hpp"
#include "kinds/procedural/fractal_dim/own_system.hpp"
#include "kinds/procedural/fractal_dim/same_curve.hpp"
#include "kinds/procedural/fractal_dim/turtle.hpp"
#include "output/solution/formulas.hpp"

namespace showwork::fractal_dim {
namespace {

/// The student's symbol for each rule of the key, by its name.
Word namesakes(const LSystem& own, const LSystem& key) {
  Word roles = rewritten_symbols(key);
  for (Symbol& role : roles) {
    role = symbol_named(own, key.alphabet[role].name);
    if (role.valid() && !own.alphabet[role].has_rule) role = {};
  }
  return roles;
}

/// The ways to match the student's symbols with the key's one or two.
std::vector<Word> castings(const LSystem& own, const LSystem& key) {
  const Word named = namesakes(own, key);
  if (std::ranges::any_of(named, &Symbol::valid)) return {named};
  Word roles = rewritten_symbols(own);
  roles.resize(named.size());
  if (roles.size() == 1) return {roles};
  return {roles, {roles[1], roles[0]}};
}

/// Each symbol with a rule; or, if it does not draw, that symbol after an F too, as in `FX`.
std::vector<Word> possible_axioms(const LSystem& own) {
  const Symbol step = symbol_named(own, "F");
  std::vector<Word> axioms;
  for (const Symbol symbol : rewritten_symbols(own)) {
    axioms.push_back({symbol});
    if (step.valid() && own.alphabet[symbol].action != Action::draw) {
      axioms.push_back({step, symbol});
    }
  }
  return axioms;
}

std::size_t first_segments(const LSystem& system) {
  return std::ranges::count(rewrite(system, system.axiom), Action::draw,
                            [&](Symbol symbol) { return system.alphabet[symbol].action; });
}

/// One way to take rules that are not right.
struct Candidate {
  Likeness likeness;
  Rational angle;
  bool mirrored = false;
  Word roles;

  Rational credit() const { return mirrored ? likeness.share / 2 : likeness.share; }
};

Fault fault_of(Candidate candidate, const Number& key_angle) {
  const Text swapped = "left and right are swapped, as `+` must turn left";
  if (!candidate.likeness.fault) {
    return plain_fault(candidate.mirrored
                           ? swapped + "; so these rules draw the mirror image, which earns half"
                           : "the copies meet at the wrong angles in later generations; start and "
                             "end each rule heading along the chord");
  }
  Fault fault = *std::move(candidate.likeness.fault);
  if (candidate.angle != key_angle) {
    fault.correction += compose(" (at an angle of {})", degrees(candidate.angle));
  }
  if (candidate.mirrored) fault.correction += "; and " + swapped;
  return fault;
}

}  // namespace

std::size_t Reading::segments() const { return first_segments(system); }

Number Reading::chord() const {
  struct Pose {
    RealPoint position;
    Number heading;
  };
  const auto advance = [&](Pose& pose, Symbol symbol) {
    const Action action = system.alphabet[symbol].action;
    pose.heading += turn_of(action, system.angle);
    if (!is_step(action)) return;
    pose.position = pose.position + RealPoint{cos_degrees(pose.heading), sin_degrees(pose.heading)};
  };
  return length(walk(system, rewrite(system, system.axiom), Pose(), advance).position);
}

Curve::Curve(LSystem key) : true_angle_(key.angle), key_(std::move(key)) {
  constexpr std::int64_t fineness = 1'000'000;
  if (!true_angle_.is_rational()) {
    key_.angle = Rational(std::llround(true_angle_.to_double() * fineness), fineness);
  }
  const Rational angle = key_.angle.rational();
  usual_angles_ = {angle};
  for (const Rational& other : {widest_angle(key_), angle / 2, angle / 3, angle / 4, angle / 6}) {
    if (other != 0 && other != angle) usual_angles_.push_back(other);
  }
}

Reading Curve::read(const Value& rules, const Value* stated_angle) const {
  LSystem own;
  try {
    own = own_system(rules.record(), key_);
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

/// A usual angle, or its negative, if the stated one is that rounded.
std::optional<Rational> Curve::angle_meant(const Value* stated) const {
  if (stated == nullptr || stated->is_none()) return std::nullopt;
  const Number& angle = stated->number();
  for (const Rational& usual : usual_angles_) {
    if (abs(abs(angle) - usual) < Rational(1, 100)) return angle < 0 ? -usual : usual;
  }
  constexpr std::size_t most_digits = 18;
  if (!angle.is_rational() || angle.rational().digits() > most_digits) return std::nullopt;
  return angle.rational();
}

Number Curve::true_angle(const Rational& angle) const {
  return true_angle_.is_rational() ? angle : true_angle_ * (angle / key_.angle);
}

/// Gives `own` an axiom from which it draws the curve, if there is one.
bool Curve::find_right_axiom(LSystem& own) const {
  // Enough for every rule to be reached, and for its ends to meet those of the others.
  const std::size_t generations = 2 * rewritten_symbols(own).size() + 2;
  const auto draws = [&](const Word& axiom, const LSystem& key) {
    own.axiom = axiom;
    return draw_alike(own, key, generations);
  };
  const auto draws_curve = [&](const Word& axiom) { return draws(axiom, key_); };
  // The problem says which curves FL and FR are, so those two names are not free.
  const Word named = namesakes(own, key_);
  if (named.size() == 2 && named[1].valid()) {
    LSystem backwards = key_;
    backwards.axiom = {rewritten_symbols(key_)[1]};
    if (!draws({named[1]}, backwards)) return false;
  }
  if (named.size() == 2 && named[0].valid()) return draws_curve({named[0]});
  return std::ranges::any_of(possible_axioms(own), draws_curve);
}

Reading Curve::nearest(LSystem own, const std::vector<Rational>& angles) const {
  std::vector<Candidate> candidates;
  for (const Word& roles : castings(own, key_)) {
    for (const Rational& angle : angles) {
      for (const bool mirrored : {false, true}) {
        own.angle = mirrored ? -angle : angle;
        candidates.push_back({likeness(own, roles, key_), angle, mirrored, roles});
      }
    }
  }
  const Candidate& best = *std::ranges::max_element(candidates, {}, [](const Candidate& one) {
    // Of two that earn alike, one that matches item by item is the likelier.
    return std::tuple(one.credit(), one.credit() > 0 && !one.likeness.fault);
  });

  // Rules that are not right lose at least one segment.
  const std::size_t segments = first_segments(key_);
  const Rational most = 1 - Rational(1) / (segments * best.roles.size());
  own.angle = true_angle(best.angle);
  own.axiom = best.roles.front().valid() ? Word{best.roles.front()} : Word();
  const Rational half(1, 2);
  const bool is_attempt = best.likeness.share > half ||
                          (best.likeness.share == half && first_segments(own) == segments);
  return {std::move(own), {std::min(best.credit(), most), fault_of(best, key_.angle)}, is_attempt};
}

}  // namespace showwork::fractal_dim
