#pragma once

#include <cstddef>
#include <vector>

#include "kinds/procedural/fractal_dim/field.hpp"
#include "kinds/procedural/fractal_dim/lsystem.hpp"
#include "kinds/procedural/fractal_dim/phases.hpp"

// A sequence that grows as fast as the drawing's diameter, and obeys a linear recurrence.
//
// Give each symbol, rewritten n times, two vectors from where it starts: its stride, to where it
// ends, and its anchor, to the first point that it draws. Call the vector between the anchors of
// two parts of a rule a gap. A gap joins two drawn points, so no gap outgrows the diameter; and any
// two drawn points are joined by at most two gaps from each generation, so the diameter grows at
// the rate of the fastest gap. Strides, anchors and gaps are linear in the strides and anchors of
// the generation before, with coefficients that depend only on its phase.

namespace showwork::fractal_dim {

/// A sum of the gaps with random weights, so that none hides another, for each period of `phases`.
/// There are enough terms to fix its recurrence. Only those gaps count that are seen in generations
/// equal to `remainder` modulo the drawing period.
std::vector<Element> spread_terms(const LSystem& system, const Phases& phases,
                                  std::size_t remainder, Field& field);

}  // namespace showwork::fractal_dim
