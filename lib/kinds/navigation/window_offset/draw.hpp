#pragma once

#include <optional>

#include "kinds/navigation/window_offset/analysis.hpp"
#include "kinds/navigation/window_offset/instance.hpp"
#include "output/solution/steps.hpp"

// Each gives none if the mesh is too large to draw.

namespace showwork::window_offset {

std::optional<Figure> question_figure(const Instance& instance);

/// With a frame for each turn of the two loops that find the list L.
std::optional<Figure> spokes_figure(const Dcel& mesh, HalfEdge e);
/// With a frame for each inner edge.
std::optional<Figure> windows_figure(const Analysis& analysis);
/// There must be verdicts.
std::optional<Figure> route_figure(const Analysis& analysis);
/// The clear stretches, and the gaps that bar the way.
std::optional<Figure> truth_figure(const Analysis& analysis);

}  // namespace showwork::window_offset
