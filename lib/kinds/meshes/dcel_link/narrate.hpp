#pragma once

#include "kinds/meshes/dcel_link/crossings.hpp"
#include "kinds/meshes/dcel_link/rings.hpp"
#include "math/mesh/build.hpp"
#include "math/mesh/euler.hpp"
#include "output/solution/steps.hpp"

namespace showwork::dcel_link {

void narrate_mesh(const BuiltMesh& mesh, Steps& steps);
void narrate_euler(const Dcel& mesh, const EulerCounts& counts, Steps& steps);
void narrate_link(const Dcel& mesh, const Link& link, Steps& steps);
void narrate_neighbors(const Dcel& mesh, const EdgeNeighbors& neighbors, Steps& steps);
void narrate_walk(const Dcel& mesh, const Walk& walk, Steps& steps);

}  // namespace showwork::dcel_link
