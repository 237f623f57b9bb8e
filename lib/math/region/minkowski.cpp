#include "math/region/minkowski.hpp"

#include "math/geometry/simplicity.hpp"
#include "math/region/cgal.hpp"
#include "math/region/decomposition.hpp"
#include "math/region/region.hpp"

namespace showwork {
namespace {

bool suits_direct_sum(const Polygon& a, const Polygon& b) {
  constexpr std::size_t few_sums = 64;
  const bool many = (reflex_count(a) + 1) * (reflex_count(b) + 1) > few_sums;
  return many && !b.is_segment() && !rings_touch(a) && !rings_touch(b);
}

}  // namespace

Polygon minkowski_sum(const Polygon& a, const Polygon& b) {
  return suits_direct_sum(a, b) ? direct_sum(a, b) : sum_by_pieces(a, b);
}

Polygon sum_by_pieces(const Polygon& a, const Polygon& b) {
  const std::vector<Polygon> sums = sums_of_pieces(a, b);
  // The interior of `a` is in one piece, and so is that of the sum.
  return sums.size() == 1 ? sums.front() : unite(sums).front();
}

Polygon direct_sum(const Polygon& a, const Polygon& b) { return canonical(cgal::convolve(a, b)); }

}  // namespace showwork
