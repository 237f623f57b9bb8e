#pragma once

#include <functional>
#include <span>

#include "kinds/navigation/window_offset/analysis.hpp"
#include "output/solution/value.hpp"

// The answers as values, from the right offsets and windows or from any others.

namespace showwork::window_offset {

List offset_rows(const Dcel& mesh, const std::vector<Window>& windows);

Record stretch_row(const Dcel& mesh, HalfEdge edge, const Stretch& stretch);

/// The windows that are left if each end on an obstacle has the offset that `offset` gives it.
List windows_by(const Analysis& analysis, const std::function<Number(const End&)>& offset);

/// The route across those edges, or "none". There must be verdicts.
Value route_across(const Analysis& analysis, std::span<const HalfEdge> open_edges);

}  // namespace showwork::window_offset
