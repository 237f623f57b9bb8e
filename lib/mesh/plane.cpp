#include "mesh/plane.hpp"

namespace showwork {

std::vector<Face> turn_counterclockwise(FaceList& faces, const VertexList& vertices) {
  std::vector<Face> turned;
  for (const Face face : faces.indices()) {
    std::vector<Point> ring;
    for (const Vertex v : faces[face]) ring.push_back(vertices.points[v]);
    const int sign = signed_area(ring).sign();
    if (sign == 0) throw MeshError(face, "this face has no area; check its corners");
    if (sign > 0) continue;
    faces.turn(face);
    turned.push_back(face);
  }
  return turned;
}

}  // namespace showwork
