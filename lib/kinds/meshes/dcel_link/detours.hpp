#pragma once

#include <span>
#include <vector>

#include "kinds/shared/meshes/mesh_names.hpp"

// Follow-through within a walk. One wrong step can lead a student through several wrong half-edges
// before the walk is back on course, and should cost one step all the same.

namespace showwork::dcel_link {

struct Detour {
  /// Where the wrong step leads.
  std::vector<HalfEdge> taken;
  /// The part of the right walk that this goes round.
  std::vector<HalfEdge> missed;
};

using FindDetours = std::vector<Detour> (*)(const Dcel& mesh, std::span<const HalfEdge> walk);

/// Stepping off a link into the face beyond it, and following `next` round that face.
std::vector<Detour> round_a_face(const Dcel& mesh, std::span<const HalfEdge> link);

/// Passing a vertex on its other side, and so crossing the rest of its edges.
std::vector<Detour> round_a_vertex(const Dcel& mesh, std::span<const HalfEdge> crossings);

/// `plain`, except that a whole detour costs as much as one wrong item.
Judge forgiving(FindDetours detours, MeshNames names, Same alike, Judge plain);

}  // namespace showwork::dcel_link
