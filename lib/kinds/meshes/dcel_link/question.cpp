#include "kinds/meshes/dcel_link/question.hpp"

#include <utility>

#include "kinds/framework/legacy.hpp"
#include "kinds/meshes/dcel_link/draw.hpp"
#include "kinds/shared/meshes/elements.hpp"
#include "kinds/shared/meshes/mesh_names.hpp"
#include "kinds/shared/meshes/statement.hpp"

namespace showwork::dcel_link {
namespace {

Text link_demand(const Dcel& mesh, Vertex v, const Asked& asked) {
  Text demand = compose("The link of {} is made of the sides of its faces that do not touch it.",
                        vertex_text(mesh, v));
  if (is_asked(asked, "link")) {
    demand += compose(
        " List its half-edges, directed and ordered counterclockwise about {}. Begin a closed link "
        "anywhere, and an open one with its first half-edge.",
        vertex_text(mesh, v));
  }
  if (is_asked(asked, "closed")) demand += " Is it a closed cycle?";
  return demand;
}

Text neighbors_demand(const Dcel& mesh, HalfEdge e) {
  return compose(
      "List the other vertices that are adjacent to either end of {}, counterclockwise about that "
      "edge, from any start. One that is adjacent to both ends may be listed once or twice.",
      half_edge_in_full(mesh, e));
}

Text crossings_demand(const Segment& segment) {
  return compose(
      "List, in order, the edges that the segment from $p = {}$ to $q = {}$ crosses. Boundary "
      "edges count; an edge that it only begins or ends on does not. If it runs through a vertex, "
      "take it to be shifted slightly to its own left.",
      segment.from, segment.to);
}

}  // namespace

Question question(const Instance& instance, const Asked& asked) {
  const Dcel& mesh = instance.mesh.dcel;
  Question result{.figure = question_figure(instance)};
  result.data.say("This {} is stored as a doubly connected edge list (DCEL).",
                  mesh.is_plane() ? "plane mesh" : "mesh");
  state_mesh(instance.mesh, result.data);

  std::vector<Text> demands;
  if (is_asked(asked, "euler")) {
    demands.emplace_back(
        "Count the vertices $V$, the edges $E$ and the faces $F$. Neither the outer face nor a "
        "hole counts as a face.");
  }
  if (is_any_asked(asked, {"link", "closed"})) {
    demands.push_back(link_demand(mesh, instance.link.value(), asked));
  }
  if (is_asked(asked, "edge_neighbors")) {
    demands.push_back(neighbors_demand(mesh, instance.edge.value()));
  }
  if (is_asked(asked, "crossings")) demands.push_back(crossings_demand(instance.segment.value()));
  result.room = 2 + 4 * static_cast<int>(demands.size());
  state_demands(std::move(demands), result.task);
  if (is_any_asked(asked, {"link", "crossings"})) {
    result.task.add(Paragraph{MeshNames(mesh).convention()});
  }
  return result;
}

}  // namespace showwork::dcel_link
