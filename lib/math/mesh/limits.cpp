#include "math/mesh/limits.hpp"

#include <fmt/core.h>

#include "core/base/error.hpp"
#include "core/base/strings.hpp"

namespace showwork {

void VertexTally::add_vertex() {
  if (++vertices_ <= limits_.vertices) return;
  throw Error(fmt::format("the mesh has more than the limit of {} vertices; use a part of it",
                          grouped(limits_.vertices)));
}

void VertexTally::add_digits(const Point& point) {
  digits_ += point.x.digits() + point.y.digits();
  if (digits_ > limits_.digits) {
    throw Error(
        fmt::format("the coordinates have more than the limit of {} digits in all; round them",
                    grouped(limits_.digits)));
  }
}

}  // namespace showwork
