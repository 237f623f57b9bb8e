#include "fuzz/target.hpp"
#include "math/mesh/build.hpp"
#include "math/mesh/dcel.hpp"

namespace showwork::fuzz {
namespace {

void check_links(const Dcel& mesh) {
  for (const HalfEdge e : mesh.half_edges()) {
    require(mesh.prev(mesh.next(e)) == e, "prev undoes next");
    require(mesh.org(mesh.next(e)) == mesh.dest(e), "the next half-edge begins where this ends");
    require(mesh.left(mesh.next(e)) == mesh.left(e), "next keeps to one face");
  }
  const EulerCounts counts = euler_counts(mesh);
  require((counts.characteristic() + counts.boundaries) % 2 == 0, "the surface has a whole genus");
}

}  // namespace

void off(std::string_view bytes) { check_links(read_off(as_file(bytes)).dcel); }
void obj(std::string_view bytes) { check_links(read_obj(as_file(bytes)).dcel); }

}  // namespace showwork::fuzz
