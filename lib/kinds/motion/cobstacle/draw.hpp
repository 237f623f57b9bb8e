#pragma once

#include <span>
#include <string>

#include "kinds/motion/cobstacle/analysis.hpp"
#include "math/geometry/convex.hpp"
#include "math/region/decomposition.hpp"
#include "output/solution/steps.hpp"

// The instance of each must be drawable.

namespace showwork::cobstacle {

/// Whether the working of this instance is to have figures.
bool is_illustrated(const Steps& steps, const Instance& instance);

/// Only what is given.
Figure draw_problem(const Instance& instance);

Figure draw_reflection(const Instance& instance, const Polygon& reflection);

/// A frame for each step of the merge.
Figure draw_merge(const std::string& obstacle_name, const Ring& obstacle, const Polygon& reflection,
                  const EdgeMerge& merge);

/// `sums` are those of the convex pieces. They may be left out.
Figure draw_union(const std::string& obstacle_name, const Polygon& obstacle,
                  const Decomposition& cut, std::span<const Ring> sums, const Polygon& cobstacle);

// These need the part of the analysis that they show.
Figure draw_free_space(const Instance& instance, const Analysis& analysis);
Figure draw_queries(const Instance& instance, const Analysis& analysis);
Figure draw_journey(const Instance& instance, const Analysis& analysis);

}  // namespace showwork::cobstacle
