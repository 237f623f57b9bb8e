#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "kinds/procedural/fractal_dim/lsystem.hpp"
#include "marking/judges/judgement.hpp"

namespace showwork::fractal_dim {

/// A student's rules, with the axiom and the angle that bring them nearest to the curve.
struct Reading {
  LSystem system;
  Judgement judgement;
  /// Whether later answers may follow from them.
  bool is_attempt = false;

  /// Those of generation 1.
  std::size_t segments() const;
  /// The steps between the ends of generation 1.
  Number chord() const;
};

/// The curve of a generator, to which a student's rules are held.
class Curve {
 public:
  /// `key` is the system that was derived from the generator.
  explicit Curve(LSystem key);

  const LSystem& key() const { return key_; }

  /// `rules` are tidied. They are tried at the angle that the student states, if any, and at those
  /// that the curve is usually spelled with.
  Reading read(const Value& rules, const Value* stated_angle = nullptr) const;

 private:
  std::optional<Rational> angle_meant(const Value* stated) const;
  Number true_angle(const Rational& angle) const;
  bool find_right_axiom(LSystem& own) const;
  Reading nearest(LSystem own, const std::vector<Rational>& angles) const;

  Number true_angle_;
  /// Turns are compared exactly, so here a nearby fraction stands in for an irrational angle.
  LSystem key_;
  std::vector<Rational> usual_angles_;
};

}  // namespace showwork::fractal_dim
