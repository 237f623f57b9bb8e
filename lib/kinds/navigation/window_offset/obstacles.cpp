#include "kinds/navigation/window_offset/obstacles.hpp"

#include <cmath>
#include <optional>

namespace showwork::window_offset {
namespace {

std::vector<HalfEdge> walls_of(const Dcel& mesh) {
  std::vector<HalfEdge> walls;
  for (const HalfEdge e : mesh.half_edges()) {
    if (mesh.is_obstacle(mesh.left(e))) walls.push_back(e);
  }
  return walls;
}

std::vector<Segment> segments_of(const Dcel& mesh, const std::vector<HalfEdge>& walls) {
  std::vector<Segment> segments;
  segments.reserve(walls.size());
  for (const HalfEdge wall : walls) segments.push_back(mesh.segment(wall));
  return segments;
}

/// For a wall, the distance is to its line.
Number squared_distance_to(const Dcel& mesh, Feature feature, const RealPoint& point) {
  if (feature.corner.valid()) return squared_length(point - to_real(mesh.position(feature.corner)));
  const RealPoint along = to_real(direction(mesh, feature.wall));
  const Number area = cross(along, point - to_real(mesh.position(mesh.org(feature.wall))));
  return area * area / squared_length(along);
}

bool nearer(const Proximity& a, const Proximity& b) {
  const auto order = a.squared_distance <=> b.squared_distance;
  return std::is_eq(order) ? a.feature < b.feature : std::is_lt(order);
}

}  // namespace

Obstacles::Obstacles(const Dcel& mesh)
    : mesh_(&mesh), walls_(walls_of(mesh)), tree_(segments_of(mesh, walls_)) {}

void Obstacles::search(const Capsule& reach, const std::function<void(HalfEdge)>& visit,
                       const CapsuleTree::Needless& needless, Budget* budget) const {
  const auto test = [&](std::size_t wall) {
    if (budget != nullptr) budget->spend_on_test(mesh().segment(walls_[wall]));
    visit(walls_[wall]);
  };
  const auto glance = [&](const Capsule& group) {
    if (budget != nullptr) budget->spend_on_glance();
    return needless && needless(group);
  };
  tree_.search(reach, test, glance);
}

Proximity Obstacles::nearest(const RealPoint& point) const {
  const Capsule spot = Capsule::around(point);
  Capsule reach{spot.from, spot.to, HUGE_VAL};
  std::optional<Proximity> best;
  search(reach, [&](HalfEdge wall) {
    const Feature feature = facing_part(mesh(), wall, point);
    if (best && best->feature == feature) return;
    Proximity found{feature, squared_distance_to(mesh(), feature, point)};
    if (best && !nearer(found, *best)) return;
    reach = spot.grown(sqrt(found.squared_distance));
    best = std::move(found);
  });
  return *best;
}

Feature facing_part(const Dcel& mesh, HalfEdge wall, const RealPoint& point) {
  const RealPoint along = to_real(direction(mesh, wall));
  const Number foot = dot(along, point - to_real(mesh.position(mesh.org(wall))));
  if (foot <= 0) return {.corner = mesh.org(wall)};
  if (foot >= squared_length(along)) return {.corner = mesh.dest(wall)};
  return {.wall = wall};
}

}  // namespace showwork::window_offset
