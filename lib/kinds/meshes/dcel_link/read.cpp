#include "kinds/meshes/dcel_link/read.hpp"

#include "kinds/shared/readers/meshes.hpp"

namespace showwork::dcel_link {
namespace {

struct Keys : MeshKeys {
  Key link = optional("link", type::name(), "A vertex whose link is wanted.");
  Key edge =
      optional("edge", type::half_edge(), "A half-edge whose neighbouring vertices are wanted.");
  Key segment =
      optional("segment", type::tuple({type::point(), type::point()}).shown_as("[[x, y], [x, y]]"),
               "A segment whose crossings are wanted, on a plane mesh.");
};

}  // namespace

const KeySet& keys() { return declared<Keys>(); }

Instance read(Node problem) {
  const auto& keys = declared<Keys>();
  Instance instance{read_mesh(problem)};
  if (const auto link = problem.find(keys.link)) instance.link = read_vertex(*link, instance.mesh);
  if (const auto edge = problem.find(keys.edge)) {
    instance.edge = read_half_edge(*edge, instance.mesh);
  }
  if (const auto segment = problem.find(keys.segment)) {
    require_plane(instance.mesh, *segment);
    instance.segment = Segment{(*segment)[0].point(), (*segment)[1].point()};
  }
  return instance;
}

}  // namespace showwork::dcel_link
