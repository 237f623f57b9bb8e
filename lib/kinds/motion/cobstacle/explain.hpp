#pragma once

#include "kinds/motion/cobstacle/kind.hpp"
#include "math/geometry/convex.hpp"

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
inline Text numbered(const char* letter, std::size_t i) { return subscripted(letter, i + 1); }

/// "C(P1) and C(P2)". For the walls it is "C(outside)".
Text cobstacle_names(const Instance& instance, const std::vector<ObstacleId>& ids);

/// "the robot overlaps P1 and P2, and is not within the workspace".
Text collision(const Instance& instance, const Contacts& contacts);

// The later sections of the working, and their figures, need their part of the analysis.
void explain_workspace(Steps& steps, const Instance& instance, const Analysis& analysis);
void explain_queries(Steps& steps, const Instance& instance, const Analysis& analysis);
void explain_journey(Steps& steps, const Instance& instance, const Analysis& analysis);

// Figures. All but the question's need an instance that is illustrated.

/// Whether the working of this instance gets figures.
bool is_illustrated(const Steps& steps, const Instance& instance);
/// Shows only the given data; nothing if there is too much.
std::optional<Figure> draw_problem(const Instance& instance);

Figure draw_reflection(const Instance& instance, const Polygon& reflection);

/// A frame for each step of the merge.
Figure draw_merge(const std::string& obstacle_name, const Ring& obstacle, const Polygon& reflection,
                  const EdgeMerge& merge);

/// `sums` are those of the convex pieces. They may be left out.
Figure draw_union(const std::string& obstacle_name, const Polygon& obstacle,
                  const Decomposition& cut, std::span<const Ring> sums, const Polygon& cobstacle);

Figure draw_free_space(const Instance& instance, const Analysis& analysis);
Figure draw_queries(const Instance& instance, const Analysis& analysis);
Figure draw_journey(const Instance& instance, const Analysis& analysis);

}  // namespace showwork::cobstacle
