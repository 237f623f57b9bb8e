#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "core/number/number.hpp"

namespace showwork::fractal_dim {

/// A scale between 0 and 1. Its square may be exact when it is not, as for a ratio of lengths.
struct Ratio {
  Number value;
  Number square;
};

Ratio ratio_of(const Number& value);
Ratio ratio_with_square(const Number& square);

/// The position of the first ratio that differs from the one at the front.
std::optional<std::size_t> first_unequal(const std::vector<Ratio>& ratios);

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

/// The D for which Σ r^D = 1, given one ratio or more.
Dimension solve_moran(const std::vector<Ratio>& ratios);

/// r^exponent.
Number raised(const Ratio& ratio, const Number& exponent);

}  // namespace showwork::fractal_dim
