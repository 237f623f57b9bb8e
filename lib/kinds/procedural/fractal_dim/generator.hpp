#pragma once

#include <optional>
#include <vector>

#include "core/number/point.hpp"
#include "kinds/procedural/fractal_dim/lsystem.hpp"
#include "kinds/procedural/fractal_dim/similarity.hpp"

namespace showwork::fractal_dim {

enum class Side { left, right };

/// A curve's first generation. Each segment has a length, and is shorter than the chord.
struct Generator {
  std::vector<RealPoint> points;
  std::vector<Side> sides;  // One for each segment, or none.

  RealPoint chord() const { return points.back() - points.front(); }
};

/// Each segment's length, over the chord's.
std::vector<Ratio> segment_ratios(const Generator& generator);

struct Derivation {
  LSystem system;  // Its axiom is F, or FL if there are sides.
  /// The degrees to the left before each segment and after the last: above -180 and up to 180.
  std::vector<Number> turns;
  bool along_chord = true;
};

/// The rules that draw a generator of equal segments. They start and end heading along the chord,
/// or along the first segment if only then does one angle spell every turn. None if none does.
std::optional<Derivation> derive_rules(const Generator& generator);

}  // namespace showwork::fractal_dim
