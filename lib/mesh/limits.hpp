#pragma once

#include <cstddef>

/// The limits on an OFF or OBJ file. A mesh in a problem file is held by `json_values`.
namespace showwork::limits {

inline constexpr std::size_t mesh_vertices = 10'000'000;
/// Of all faces together.
inline constexpr std::size_t mesh_corners = 30'000'000;

}  // namespace showwork::limits
