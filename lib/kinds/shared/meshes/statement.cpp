#include "kinds/shared/meshes/statement.hpp"

#include <algorithm>
#include <utility>

#include "core/base/names.hpp"
#include "kinds/shared/meshes/elements.hpp"

namespace showwork {
namespace {

/// Past this, a listing would fill dozens of pages.
constexpr std::size_t most_stated_edges = 3000;

/// Several vertices to a row, read across.
Table position_table(const Dcel& mesh) {
  const std::size_t count = mesh.vertices().size();
  const std::size_t across = count <= 6 ? 3 : 4;
  Table::Row header;
  for (std::size_t i = 0; i < across; ++i) header.insert(header.end(), {"Vertex", "Position"});
  Table table(std::move(header));
  for (std::size_t first = 0; first < count; first += across) {
    Table::Row row;
    for (std::size_t i = first; i < std::min(first + across, count); ++i) {
      row.emplace_back(vertex_text(mesh, Vertex(i)));
      row.emplace_back(mesh.position(Vertex(i)));
    }
    table.add_row(std::move(row));
  }
  return table;
}

void state_faces(const Dcel& mesh, Steps& steps) {
  const auto vertex = [&](Vertex v) { return vertex_text(mesh, v); };
  const auto in_full = [&](Face f) {
    return compose("$[{}]$", joined(each(mesh.corners(f), vertex)));
  };
  steps.say("The faces, each with its corners in counterclockwise order{}, are {}.",
            mesh.is_plane() ? "" : " as seen from outside", joined(each(mesh.faces(), in_full)));
}

void state_edges(const Dcel& mesh, Steps& steps) {
  const auto ends = [&](HalfEdge e) {
    return compose("$({}, {})$", vertex_text(mesh, mesh.org(e)), vertex_text(mesh, mesh.dest(e)));
  };
  steps.say("The edges are the straight segments {}. The faces are the regions that they enclose.",
            joined(each(mesh.edges(), ends)));
}

void state_labels(const Dcel& mesh, Steps& steps) {
  std::vector<std::string> labels;
  std::vector<HalfEdge> edges;
  for (const auto& [e, label] : mesh.labels()) {
    labels.push_back(label);
    edges.push_back(e);
  }
  if (labels.empty()) return;
  const auto in_full = [&](std::size_t i) { return half_edge_in_full(mesh, edges[i]); };
  steps.say("Labels stand for half-edges, as (origin, destination): {}.",
            joined(each(alphabetical_order(labels), in_full)));
}

}  // namespace

void state_mesh(const BuiltMesh& mesh, Steps& steps) {
  const Dcel& dcel = mesh.dcel;
  if (dcel.half_edges().size() > 2 * most_stated_edges) {
    steps.say("The mesh is too large to print here: work from its file.");
  } else {
    if (dcel.is_plane()) steps.add(position_table(dcel));
    (mesh.from_drawing ? state_edges : state_faces)(dcel, steps);
  }
  state_labels(dcel, steps);
}

}  // namespace showwork
