#pragma once

#include <cstddef>

#include "math/mesh/limits.hpp"

namespace showwork::window_offset {

inline constexpr MeshLimits mesh_limits{.vertices = 100'000, .digits = 4'000'000};

/// The limits below are on the whole mesh, as foreseen from one edge in this many.
inline constexpr std::size_t edges_per_sample = 40;
inline constexpr std::size_t max_tests = 10'000'000;
/// Spelled as text. In every format, that much is within the limit on output.
inline constexpr std::size_t max_answer_bytes = 50'000'000;

}  // namespace showwork::window_offset
