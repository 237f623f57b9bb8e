#pragma once

#include <cstddef>

namespace showwork::cobstacle::limits {

inline constexpr std::size_t obstacles = 5'000;
inline constexpr std::size_t queries = 10'000;
/// The robot's corners times those of all the other shapes.
inline constexpr std::size_t corner_pairs = 1'000'000;
/// The robot's convex pieces times those of all the other shapes, at the most that they may have.
inline constexpr std::size_t piece_pairs = 10'000;

/// Of a student's own polygons or path. Past it, nothing is worked out from them.
inline constexpr std::size_t own_corners = 300;
/// Past this many `corner_pairs`, no other robot is tried: neither a student's nor a wrong
/// method's.
inline constexpr std::size_t corner_pairs_redone = 2'000;

// Past these, the working summarises.
inline constexpr std::size_t obstacles_shown = 12;
inline constexpr std::size_t rows_shown = 60;
inline constexpr std::size_t corners_shown = 40;
inline constexpr std::size_t nodes_shown = 30;

/// How many are still worked through, past `obstacles_shown`.
inline constexpr std::size_t obstacles_sampled = 3;

// Past these, there is no figure.
inline constexpr std::size_t corners_drawn = 3'000;
inline constexpr int farthest_drawn = 1'000'000'000;
// Past these, a figure leaves something out.
inline constexpr std::size_t points_labelled = 30;
inline constexpr std::size_t sums_drawn = 6;

}  // namespace showwork::cobstacle::limits
