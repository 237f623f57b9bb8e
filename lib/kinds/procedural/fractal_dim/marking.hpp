#pragma once

#include "kinds/procedural/fractal_dim/kind.hpp"

// Reading and judging a student's rules and strings.

namespace showwork::fractal_dim {

/// For Notation::read. An axiom or an alphabet that is written among the rules is left out.
std::optional<Value> read_rules(Reader& in);
std::optional<Value> read_strings(const LSystem& system, Reader& in);

/// The rules in plain spelling.
Value tidy_rules(const Value& rules);

/// The system of tidied rules, with no axiom or angle yet. `key` has the names that they may use
/// without a rule. Throws Error if they do not form an L-system.
LSystem own_system(const Rules& rules, const LSystem& key);

/// One string for each generation, without spaces, subscripts or a label such as `G1 =`.
Value tidy_strings(const LSystem& system, const Value& strings);

/// The generations after 0 have equal weight. A wrong one earns the follow-through share if it
/// correctly rewrites the student's previous generation, and that one was nearly right.
Judgement judge_strings(const LSystem& system, const List& given, const List& right,
                        const Rational& follow_through);

/// A student's rules, with the axiom and the angle that bring them nearest to the curve.
struct Reading {
  LSystem system;
  Judgement judgement;
  /// Whether later answers may follow from them.
  bool is_attempt = false;
};

inline Rational first_segments(const LSystem& system) { return segment_counts(system, 1).back(); }

/// The curve of a motif, with which a student's rules are compared.
class TargetCurve {
 public:
  /// `key` is the system that was derived from the motif.
  explicit TargetCurve(LSystem key);

  /// `rules` are tidied. They are tried at the angle that the student states, if any, and at the
  /// angles that are usual for this curve.
  Reading read(const Rules& rules, const Value* stated_angle = nullptr) const;

 private:
  std::optional<Rational> angle_meant(const Value* stated) const;
  Number true_angle(const Rational& angle) const;
  bool find_right_axiom(LSystem& own) const;
  Reading nearest(LSystem own, const std::vector<Rational>& angles) const;

  Number true_angle_;
  /// Turns are compared exactly, so here a nearby fraction replaces an irrational angle.
  LSystem key_;
  std::vector<Rational> usual_angles_;
};

}  // namespace showwork::fractal_dim
