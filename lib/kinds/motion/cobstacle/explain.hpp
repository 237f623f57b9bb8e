#pragma once

#include "kinds/motion/cobstacle/solve.hpp"
#include "math/geometry/convex.hpp"
#include "math/region/decomposition.hpp"

namespace showwork::cobstacle {

/// Past this many obstacles or regions, the working gives only the first few.
inline constexpr std::size_t most_shapes_shown = 12;
/// Past this many sums of pieces, the working does not list them.
inline constexpr std::size_t most_sums_shown = 60;

// Phrases.

/// "(0, 0), (2, 0), (0, 1)"; a long ring is cut short.
Text corners(const Ring& ring);

/// "corners (0, 0), (2, 0), (0, 1), and area 1", with any holes in between.
Text outline(const Polygon& polygon);

/// "Q₁", given "Q" and 0.
Text numbered(const char* letter, std::size_t position);

/// "C(P1)". For the walls it is "C(outside)".
Text cobstacle_name(const Instance& instance, ObstacleId id);

/// "the robot overlaps P1 and P2, and is not within the workspace".
Text collision(const Instance& instance, const Contacts& contacts);

// The later sections of the working. Each says nothing if the instance does not need it.
void explain_workspace(Steps& steps, const Instance& instance, const Analysis& analysis);
void explain_queries(Steps& steps, const Instance& instance, const Analysis& analysis);
void explain_journey(Steps& steps, const Instance& instance, const Analysis& analysis);

// Figures. Each needs an instance that is drawable.

/// Whether its shapes have few enough corners to draw, and lie where a double can place them.
bool is_drawable(const Instance& instance);
/// Whether the working of this instance gets figures.
bool is_illustrated(const Steps& steps, const Instance& instance);

/// Shows only the given data.
Figure draw_problem(const Instance& instance);
/// The same without the robot and the queries.
Figure draw_scene(const Instance& instance);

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
