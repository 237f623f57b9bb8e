#include "kinds/navigation/window_offset/reference.hpp"

#include <algorithm>

namespace showwork::window_offset {

std::optional<HalfEdge> Reference::inner(const Value& half_edge) const {
  const auto e = names_.find(half_edge);
  return e && !mesh().on_boundary(*e) ? e : std::nullopt;
}

std::vector<HalfEdge> Reference::edges_of(const List& rows) const {
  std::vector<HalfEdge> edges;
  for (const Value& row : rows) {
    if (const auto e = inner(row["edge"])) edges.push_back(*e);
  }
  return edges;
}

const End& Reference::end(HalfEdge e) const {
  const Window& whole = window(e);
  return whole.edge() == e ? whole.first : whole.last;
}

const ClearStretches* Reference::truth_unlike_window(HalfEdge e) const {
  const std::size_t i = position(e);
  return std::ranges::binary_search(analysis().wrong, i) ? &analysis().clear[i] : nullptr;
}

std::size_t Reference::position(HalfEdge e) const {
  const std::vector<Window>& windows = analysis().windows;
  const HalfEdge edge = std::min(e, mesh().twin(e));
  return std::ranges::lower_bound(windows, edge, {}, &Window::edge) - windows.begin();
}

}  // namespace showwork::window_offset
