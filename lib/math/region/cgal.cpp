#include "math/region/cgal.hpp"

#include <CGAL/Exact_predicates_exact_constructions_kernel.h>
#include <CGAL/Polygon_set_2.h>
#include <CGAL/Simple_cartesian.h>
#include <CGAL/minkowski_sum_2.h>

#include "core/number/gmp.hpp"

namespace showwork::cgal {
namespace {

#ifdef __wasm__
// WebAssembly has no rounding modes, which the faster kernel needs for its intervals.
using Kernel = CGAL::Simple_cartesian<mpq_class>;
const auto& exactly(const Kernel::Point_2& point) { return point; }
#else
using Kernel = CGAL::Exact_predicates_exact_constructions_kernel;
const auto& exactly(const Kernel::Point_2& point) { return CGAL::exact(point); }
#endif
using CgalRing = CGAL::Polygon_2<Kernel>;
using CgalPolygon = CGAL::Polygon_with_holes_2<Kernel>;
using Set = CGAL::Polygon_set_2<Kernel>;

Kernel::FT to_cgal(const Rational& value) {
  const auto whole = value.to_integer();
  if (whole && std::in_range<int>(*whole)) return {static_cast<int>(*whole)};
  return {to_mpq(value)};
}

CgalRing to_cgal(const Ring& ring) {
  CgalRing result;
  for (const Point& corner : ring) result.push_back({to_cgal(corner.x), to_cgal(corner.y)});
  return result;
}

CgalPolygon to_cgal(const Polygon& polygon) {
  CgalPolygon result(to_cgal(polygon.outer));
  for (const Ring& hole : polygon.holes) result.add_hole(to_cgal(Ring(hole.rbegin(), hole.rend())));
  return result;
}

Point from_cgal(const Kernel::Point_2& point) {
  const auto& exact = exactly(point);
  return {from_mpq(exact.x()), from_mpq(exact.y())};
}

Ring from_cgal(const CgalRing& ring) {
  return mapped(ring.container(), [](const Kernel::Point_2& corner) { return from_cgal(corner); });
}

/// Call this before each operation on two sets.
void spend_on_overlay(const Set& a, const Set& b) {
  std::vector<Segment> edges;
  for (const Set* set : {&a, &b}) {
    const Set::Arrangement_2& arrangement = set->arrangement();
    for (auto edge = arrangement.edges_begin(); edge != arrangement.edges_end(); ++edge) {
      edges.push_back({from_cgal(edge->source()->point()), from_cgal(edge->target()->point())});
    }
  }
  spend_on_crossings(edges);
}

/// Unites each half first, so that sides inside the union are dropped early. The result is a
/// pointer because a Set cannot be moved.
std::unique_ptr<Set> union_of(std::span<const Polygon> polygons) {
  if (polygons.empty()) return std::make_unique<Set>();
  if (polygons.size() > 1) {
    auto set = union_of(polygons.first(polygons.size() / 2));
    const auto rest = union_of(polygons.subspan(polygons.size() / 2));
    spend_on_overlay(*set, *rest);
    set->join(*rest);
    return set;
  }
  // Holes are subtracted, because CGAL cannot insert one that touches the middle of a side.
  auto set = std::make_unique<Set>(to_cgal(polygons.front().outer));
  const auto holes = mapped(polygons.front().holes, [](const Ring& hole) { return Polygon{hole}; });
  if (holes.empty()) return set;
  const auto removed = union_of(holes);
  spend_on_overlay(*set, *removed);
  set->difference(*removed);
  return set;
}

Ring walk_from(Set::Arrangement_2::Ccb_halfedge_const_circulator first) {
  Ring walk;
  auto edge = first;
  do {
    walk.push_back(from_cgal(edge->source()->point()));
  } while (++edge != first);
  return walk;
}

std::vector<Face> faces_of(const Set& set) {
  std::vector<Face> faces;
  for (auto face = set.arrangement().faces_begin(); face != set.arrangement().faces_end(); ++face) {
    if (!face->contained()) continue;
    Face& walks = faces.emplace_back(Face{walk_from(face->outer_ccb())});
    for (auto inner = face->inner_ccbs_begin(); inner != face->inner_ccbs_end(); ++inner) {
      walks.push_back(walk_from(*inner));
    }
  }
  return faces;
}

}  // namespace

std::vector<Face> unite(std::span<const Polygon> polygons) { return faces_of(*union_of(polygons)); }

std::vector<Face> combine(std::span<const Polygon> a, Operation operation,
                          std::span<const Polygon> b) {
  const auto set = union_of(a);
  const auto other = union_of(b);
  spend_on_overlay(*set, *other);
  operation == Operation::difference ? set->difference(*other) : set->intersection(*other);
  return faces_of(*set);
}

Polygon convolve(const Polygon& a, const Polygon& b) {
  spend_on_convolution(a, b);
  // Not minkowski_sum_2, which first drops the holes that look too small in floating point.
  const CGAL::Minkowski_sum_by_reduced_convolution_2<Kernel, CgalRing::Container> add;
  CgalRing outer;
  std::vector<CgalRing> holes;
  add(to_cgal(a), to_cgal(b), outer, std::back_inserter(holes));
  return {from_cgal(outer), mapped(holes, [](const CgalRing& hole) { return from_cgal(hole); })};
}

}  // namespace showwork::cgal
