#pragma once

#include "core/number/point.hpp"
#include "kinds/shared/lsystems/lsystem.hpp"

namespace showwork::fractal_dim {

using namespace lsystems;

/// A dimension is found exactly if it is a fraction whose numerator and denominator are at most
/// this.
inline constexpr int largest_exact_term = 64;

/// A scale between 0 and 1. Its square may be exact when it is not, as for a ratio of lengths.
struct Ratio {
  Number value;
  Number square;
};

using Ratios = std::vector<Ratio>;

inline Ratio ratio_of(const Number& value) { return {value, value * value}; }
/// The position of the first ratio that differs from the one at the front.
std::optional<std::size_t> first_unequal(const Ratios& ratios);
/// r^exponent.
Number raised(const Ratio& ratio, const Number& exponent);

struct Dimension {
  Number value;
  bool overlaps = false;  // Whether it exceeds 2.
};

/// N copies at the scale σ.
struct Similarity {
  Number copies;
  Number scale;
  Dimension dimension;
};

/// D = log N / log(1/σ), for N at least 1.
Similarity similarity(const Number& copies, const Ratio& scale);

struct Growth {
  Similarity similarity;
  /// From some generation on, the segment counts obey s(n) = c₁ s(n − 1) + c₂ s(n − 2) + ...; these
  /// are the c. Empty if the recurrence is too long to show, or holds only for every few
  /// generations.
  std::vector<Rational> recurrence;
};

/// An L-system's N, σ and D in the limit, found without rewriting any string. The angle must be
/// rational. Throws Error if the system has no dimension.
Growth find_growth(const LSystem& system);

enum class Side { left, right };

/// A curve's first generation, which problem files call its `generator`. Each segment is longer
/// than 0 and shorter than the chord.
struct Motif {
  std::vector<RealPoint> points;
  std::vector<Side> sides;  // One for each segment, or none.

  RealPoint chord() const { return points.back() - points.front(); }
};

/// The length of each segment, divided by the length of the chord.
Ratios segment_ratios(const Motif& motif);

struct Derivation {
  LSystem system;  // Its axiom is F, or FL if there are sides.
  /// The degrees to the left before each segment and after the last: above -180 and up to 180.
  std::vector<Number> turns;
  bool along_chord = true;
};

/// The rules that draw a motif whose segments are equal, if all its turns are multiples of one
/// angle. They start and end heading along the chord if possible, and otherwise along the first
/// segment.
std::optional<Derivation> derive_rules(const Motif& motif);

}  // namespace showwork::fractal_dim
