#pragma once

#include <cstddef>
#include <map>
#include <vector>

#include "kinds/procedural/fractal_dim/lsystem.hpp"
#include "kinds/procedural/fractal_dim/similarity.hpp"

namespace showwork::fractal_dim {

/// How often each symbol occurs in each rule, among the symbols that are reached and ever draw.
using GrowthMatrix = std::map<Symbol, std::map<Symbol, std::size_t>>;

GrowthMatrix growth_matrix(const LSystem& system);

/// The segments that generations 0 to `last` draw.
std::vector<Rational> segment_counts(const LSystem& system, std::size_t last);

struct Growth {
  Similarity similarity;
  /// In the end the counts obey s(n) = c₁ s(n − 1) + c₂ s(n − 2) + ...; these are the c. Empty if
  /// that is too long to show, or holds only for every few generations.
  std::vector<Rational> recurrence;
};

/// N, σ and D in the limit, without rewriting any string. The angle must be rational. Throws Error
/// if the system has no dimension.
Growth find_growth(const LSystem& system);

}  // namespace showwork::fractal_dim
