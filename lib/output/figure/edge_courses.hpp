#pragma once

#include "output/figure/graph_layout.hpp"

namespace showwork {

/// The line of each edge, from the centre of its first node to that of its second. It is straight,
/// unless it must bow to miss a node or an earlier edge with the same ends; a loop goes where there
/// is most room. All lengths are in points; `half_widths` says how far each node reaches sideways.
std::vector<Spots> edge_courses(const Spots& places, std::span<const double> half_widths,
                                std::span<const NodePair> edges);

/// Beside the middle of a course, and outside it if it bows.
void label_course(Drawing& drawing, const Spots& course, std::string text,
                  Lettering lettering = {});

}  // namespace showwork
