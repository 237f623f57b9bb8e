#include "mesh/limits.hpp"

#include <fmt/core.h>

#include "base/error.hpp"
#include "base/strings.hpp"

namespace showwork {

void MeshLimits::check_vertices(std::size_t count) const {
  if (count <= vertices) return;
  throw Error(fmt::format("the mesh has more than the limit of {} vertices; use a part of it",
                          grouped(vertices)));
}

void VertexTally::add(const Point& point) {
  limits_.check_vertices(++vertices_);
  digits_ += point.x.digits() + point.y.digits();
  if (digits_ > limits_.digits) {
    throw Error(
        fmt::format("the coordinates have more than the limit of {} digits in all; round them",
                    grouped(limits_.digits)));
  }
}

}  // namespace showwork
