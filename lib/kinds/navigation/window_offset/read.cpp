#include "kinds/navigation/window_offset/read.hpp"

#include <fmt/core.h>

#include "kinds/navigation/window_offset/limits.hpp"
#include "kinds/shared/readers/meshes.hpp"

namespace showwork::window_offset {
namespace {

struct Keys : MeshKeys {
  Key radius = required("radius", type::number().at_least(0),
                        "The agent is a disk of this radius r. It walks on the mesh's faces, which "
                        "must be triangles; all else is obstacle.");
  Key edge = optional("edge", type::half_edge(),
                      "A half-edge e with the obstacle on its left, for parts (a) and (b).");
  Key start = optional("start", type::point(), "Where the disk's centre starts.");
  Key goal = optional("goal", type::point(), "Where it is to go.");
};

void require_triangles(const Dcel& mesh, Node node) {
  for (const Face f : mesh.faces()) {
    const std::vector<Vertex> corners = mesh.corners(f);
    if (corners.size() == 3) continue;
    const std::optional<Node> faces = node.member("faces");
    (faces && faces->is_list() ? (*faces)[f.value()] : node)
        .fail(fmt::format("the face {} has {} corners, but a navigation mesh has only triangles; "
                          "cut it into triangles, or leave it out if it is an obstacle",
                          quoted_list(mesh.vertex_list(), corners), corners.size()));
  }
}

HalfEdge read_wall(Node node, const BuiltMesh& built) {
  const Dcel& mesh = built.dcel;
  const HalfEdge e = read_half_edge(node, built);
  if (mesh.is_obstacle(mesh.left(e))) return e;

  const auto quoted = [&](HalfEdge half) {
    return quoted_edge(mesh.vertex_list(), mesh.org(half), mesh.dest(half));
  };
  if (mesh.on_boundary(e)) {
    node.fail(
        fmt::format("{} has the obstacle on its right, and e must have it on its left; "
                    "write {}",
                    quoted(e), quoted(mesh.twin(e))));
  }
  const Face some_obstacle(mesh.faces().size());
  node.fail(
      fmt::format("{} lies between two triangles, and e must have an obstacle on its left; "
                  "choose an obstacle edge, such as {}",
                  quoted(e), quoted(mesh.incident(some_obstacle))));
}

std::optional<Trip> read_trip(Node problem) {
  const auto start = problem.find(declared<Keys>().start);
  const auto goal = problem.find(declared<Keys>().goal);
  if (start && goal) return Trip{start->point(), goal->point()};
  if (start) start->fail(R"(a start needs a goal; add "goal", or leave out "start")");
  if (goal) goal->fail(R"(a goal needs a start; add "start", or leave out "goal")");
  return std::nullopt;
}

}  // namespace

const KeySet& keys() { return declared<Keys>(); }

Instance read(Node problem) {
  const auto& key = declared<Keys>();
  Instance instance{read_mesh(problem, mesh_limits), problem[key.radius].number()};
  require_plane(instance.mesh, problem[key.mesh]);
  require_triangles(instance.mesh.dcel, problem[key.mesh]);
  if (const auto edge = problem.find(key.edge)) instance.edge = read_wall(*edge, instance.mesh);
  instance.trip = read_trip(problem);
  return instance;
}

}  // namespace showwork::window_offset
