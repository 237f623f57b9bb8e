#pragma once

#include <optional>

#include "kinds/meshes/dcel_link/crossings.hpp"
#include "kinds/meshes/dcel_link/read.hpp"
#include "kinds/meshes/dcel_link/rings.hpp"
#include "output/solution/steps.hpp"

// Each gives none if there is too much to draw. A run has a frame for each row of its table.

namespace showwork::dcel_link {

/// Only of a whole plane mesh: to pick out the part that matters is most of the answer.
std::optional<Figure> question_figure(const Instance& instance);

std::optional<Figure> mesh_figure(const Dcel& mesh);
std::optional<Figure> link_figure(const Dcel& mesh, const Link& link);
std::optional<Figure> neighbors_figure(const Dcel& mesh, const EdgeNeighbors& neighbors);
std::optional<Figure> walk_figure(const Dcel& mesh, const Walk& walk);

}  // namespace showwork::dcel_link
