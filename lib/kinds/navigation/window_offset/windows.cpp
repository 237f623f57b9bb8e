#include "kinds/navigation/window_offset/windows.hpp"

#include <algorithm>
#include <utility>

#include "kinds/navigation/window_offset/obstacles.hpp"

namespace showwork::window_offset {
namespace {

/// The half-edges strictly between two that share their origin, counterclockwise.
std::vector<HalfEdge> fan_between(const Dcel& mesh, HalfEdge first, HalfEdge last) {
  const auto turned = [&](HalfEdge f) { return mesh.twin(mesh.prev(f)); };
  std::vector<HalfEdge> fan;
  for (HalfEdge f = turned(first); f != last; f = turned(f)) fan.push_back(f);
  return fan;
}

Feature cause_of(const Dcel& mesh, const End& end) {
  if (end.candidates.empty()) return {};
  const Offset& winner = end.winner();
  return winner.acute ? Feature{.wall = winner.wall} : Feature{.corner = mesh.org(end.edge)};
}

}  // namespace

std::vector<HalfEdge> Spokes::all() const {
  std::vector<HalfEdge> list = of_origin;
  list.insert(list.end(), of_destination.begin(), of_destination.end());
  return list;
}

Spokes spokes(const Dcel& mesh, HalfEdge e) {
  return {fan_between(mesh, mesh.twin(mesh.prev(e)), e),
          fan_between(mesh, mesh.twin(e), mesh.next(e))};
}

Offset offset_from(const Dcel& mesh, HalfEdge edge, HalfEdge wall, const Number& radius) {
  const HalfEdge outward = mesh.org(wall) == mesh.org(edge) ? wall : mesh.twin(wall);
  const Point v = direction(mesh, edge);
  const Point w = direction(mesh, outward);
  if (dot(v, w) <= 0) return {wall, mesh.dest(outward), false, 1, radius};
  const Number sine = abs(cross(v, w)) / (length(v) * length(w));
  return {wall, mesh.dest(outward), true, sine, radius / sine};
}

// By the sines, which are exact even if the radius is not.
const Offset& End::winner() const {
  return *std::ranges::min_element(candidates, {}, &Offset::sine);
}

End end_at_origin(const Dcel& mesh, HalfEdge edge, const Number& radius) {
  const Vertex origin = mesh.org(edge);
  if (!mesh.on_boundary(origin)) return {edge, {}};
  const HalfEdge arriving = mesh.twin(mesh.incident(origin));
  End end{edge,
          {offset_from(mesh, edge, arriving, radius),
           offset_from(mesh, edge, mesh.next(arriving), radius)}};
  std::ranges::sort(end.candidates, {}, &Offset::far_end);
  return end;
}

Window window_between(const Dcel& mesh, End first, End last) {
  const Number whole = length(direction(mesh, first.edge));
  Stretch stretch{{first.offset() / whole, cause_of(mesh, first)},
                  {1 - last.offset() / whole, cause_of(mesh, last)}};
  const bool open = stretch.from.fraction <= stretch.to.fraction;
  return {std::move(first), std::move(last), std::move(stretch), open};
}

Window window_on(const Dcel& mesh, HalfEdge edge, const Number& radius) {
  return window_between(mesh, end_at_origin(mesh, edge, radius),
                        end_at_origin(mesh, mesh.twin(edge), radius));
}

std::vector<HalfEdge> inner_edges(const Dcel& mesh) {
  std::vector<HalfEdge> edges;
  for (const HalfEdge edge : mesh.edges()) {
    if (!mesh.on_boundary(edge)) edges.push_back(edge);
  }
  return edges;
}

std::vector<Window> find_windows(const Dcel& mesh, const Number& radius) {
  std::vector<Window> windows;
  for (const HalfEdge edge : inner_edges(mesh)) windows.push_back(window_on(mesh, edge, radius));
  return windows;
}

std::vector<HalfEdge> open_edges(const std::vector<Window>& windows) {
  std::vector<HalfEdge> edges;
  for (const Window& window : windows) {
    if (window.open) edges.push_back(window.edge());
  }
  return edges;
}

}  // namespace showwork::window_offset
