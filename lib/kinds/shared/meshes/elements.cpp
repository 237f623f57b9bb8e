#include "kinds/shared/meshes/elements.hpp"

#include <algorithm>

#include "output/solution/notation.hpp"

namespace showwork {
namespace {

Value ends_value(const Dcel& mesh, HalfEdge e) {
  return List{mesh.name(mesh.org(e)), mesh.name(mesh.dest(e))};
}

}  // namespace

Shape shape::half_edge() { return tuple({name(), name()}).or_named(); }

Value half_edge_value(const Dcel& mesh, HalfEdge e) {
  const auto label = mesh.label(e);
  return label ? Value(*label) : ends_value(mesh, e);
}

List half_edge_values(const Dcel& mesh, std::span<const HalfEdge> edges) {
  return list_of(edges, [&](HalfEdge e) { return half_edge_value(mesh, e); });
}

Text vertex_text(const Dcel& mesh, Vertex v) { return name(mesh.name(v)); }

Text half_edge_text(const Dcel& mesh, HalfEdge e) {
  return notate(half_edge_value(mesh, e), shape::half_edge());
}

Text half_edge_in_full(const Dcel& mesh, HalfEdge e) {
  Text ends = notate(ends_value(mesh, e), shape::half_edge());
  return mesh.label(e) ? compose("${} = {}$", half_edge_text(mesh, e), ends) : ends;
}

Text face_text(const Dcel& mesh, Face f) {
  if (mesh.is_obstacle(f)) return "obstacle";
  constexpr std::size_t most = 8;
  std::vector<Text> corners;
  HalfEdge e = mesh.incident(f);
  do {
    corners.push_back(corners.size() < most ? vertex_text(mesh, mesh.org(e)) : "...");
    e = mesh.next(e);
  } while (e != mesh.incident(f) && corners.size() <= most);
  return compose("$[{}]$", joined(std::move(corners)));
}

void warn_of_turned_faces(const BuiltMesh& mesh, Findings& findings) {
  if (mesh.turned.empty()) return;
  constexpr std::size_t most = 4;
  const std::size_t count = mesh.turned.size();
  std::vector<Text> faces = each(std::span(mesh.turned).first(std::min(most, count)),
                                 [&](Face f) { return face_text(mesh.dcel, f); });
  if (count > most) faces.push_back(compose("{} more", count - most));
  findings.warn("faces-turned",
                compose("{} {} listed clockwise, and turned to run counterclockwise: now {}.",
                        amount(count, "face"), count == 1 ? "was" : "were", listed(faces)));
}

}  // namespace showwork
