#pragma once

#include <cstddef>
#include <optional>

#include "kinds/procedural/fractal_dim/lsystem.hpp"
#include "marking/judges/judgement.hpp"

namespace showwork::fractal_dim {

/// How near a student's rules come to a generator's, a segment at a time.
struct Likeness {
  /// From 0 to 1.
  Rational share;
  /// Given whenever the share is below 1.
  std::optional<Fault> fault;
};

/// `roles` has the student's symbol for each rule of the key, in order; one that is not valid if
/// they have none. The angles must be rational.
Likeness likeness(const LSystem& own, const Word& roles, const LSystem& key);

/// The greatest common divisor of the turns between a rule's segments, reversals apart.
Rational widest_angle(const LSystem& key);

}  // namespace showwork::fractal_dim
