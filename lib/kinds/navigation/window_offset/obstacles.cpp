#include <queue>

#include "kinds/navigation/window_offset/kind.hpp"

namespace showwork::window_offset {
namespace {

constexpr std::size_t steps_per_node = 10;
constexpr std::size_t steps_per_wall = 100;

/// Far more than a few roundings can lose of a length of this size, even if its square underflows.
double slack(double size) { return size * 0x1p-42 + 0x1p-480; }
double slack(const Spot& point) { return slack(std::abs(point.x) + std::abs(point.y)); }

double squared_distance_to_spine(const Capsule& capsule, const Spot& point) {
  return squared_distance(point, capsule.from, capsule.to);
}

/// Whether the ends of `b` are on opposite sides of the line through `a`.
bool splits(const Capsule& a, const Capsule& b) {
  const Spot spine = a.to - a.from;
  return (cross(spine, b.from - a.from) > 0) != (cross(spine, b.to - a.from) > 0);
}

/// From the spine of `a` to the outline of `b`; negative if it gets inside.
double distance_from_spine(const Capsule& a, const Capsule& b) {
  if (splits(a, b) && splits(b, a)) return -b.radius;
  const double squared =
      std::min({squared_distance_to_spine(a, b.from), squared_distance_to_spine(a, b.to),
                squared_distance_to_spine(b, a.from), squared_distance_to_spine(b, a.to)});
  return std::sqrt(squared) - b.radius;
}

/// A capsule whose spine joins two points that are about as far apart as any.
template <class Leaves>
Capsule enclose(const Leaves& leaves) {
  const auto farthest_from = [&](const Spot& origin) {
    Spot farthest = origin;
    for (const auto& leaf : leaves) {
      for (const Spot& end : {leaf.bounds.from, leaf.bounds.to}) {
        if (squared_length(end - origin) > squared_length(farthest - origin)) farthest = end;
      }
    }
    return farthest;
  };
  Capsule whole{.from = farthest_from(leaves.front().bounds.from)};
  whole.to = farthest_from(whole.from);
  for (const auto& leaf : leaves) {
    for (const Spot& end : {leaf.bounds.from, leaf.bounds.to}) {
      const double reach = std::sqrt(squared_distance_to_spine(whole, end)) + leaf.bounds.radius;
      whole.radius = std::max(whole.radius, reach);
    }
  }
  whole.radius += slack(whole.from) + slack(whole.to);
  return whole;
}

/// Moves to the front the half of `leaves` that is lower on the axis along which they spread more.
template <class Leaves>
void halve(const Leaves& leaves) {
  const auto middle_on = [](double Spot::* axis) {
    return [axis](const auto& leaf) { return (leaf.bounds.from + leaf.bounds.to).*axis; };
  };
  const auto spread = [&](const auto& middle) {
    const auto [low, high] = std::ranges::minmax_element(leaves, {}, middle);
    return middle(*high) - middle(*low);
  };
  const auto x = middle_on(&Spot::x);
  const auto y = middle_on(&Spot::y);
  std::ranges::nth_element(leaves, leaves.begin() + leaves.size() / 2, {},
                           spread(x) >= spread(y) ? x : y);
}

/// For a wall, the distance is to its line.
Number squared_distance_to(const Dcel& mesh, Feature feature, const RealPoint& point) {
  if (feature.corner.valid()) return squared_length(point - to_real(mesh.position(feature.corner)));
  const RealPoint along = to_real(direction(mesh, feature.wall));
  const Number area = cross(along, point - to_real(mesh.position(mesh.org(feature.wall))));
  return area * area / squared_length(along);
}

}  // namespace

Capsule Capsule::around(const Segment& segment) {
  const Spot first = spot(segment.from);
  const Spot last = spot(segment.to);
  return {first, last, slack(first) + slack(last)};
}

Capsule Capsule::around(const RealPoint& point) {
  const Ball x = point.x.ball();
  const Ball y = point.y.ball();
  const Spot middle{x.middle, y.middle};
  return {middle, middle, x.radius + y.radius + slack(middle)};
}

Capsule Capsule::part(const Number& first, const Number& last) const {
  const Ball low = first.ball();
  const Ball high = last.ball();
  return {from + (low.middle - low.radius) * (to - from),
          from + (high.middle + high.radius) * (to - from), radius};
}

Capsule Capsule::grown(const Number& margin) const {
  const Ball ball = margin.ball();
  return {from, to, radius + ball.middle + ball.radius + slack(ball.middle)};
}

bool HalfPlane::surely_holds(const Capsule& capsule) const {
  const double depth =
      std::min(dot(capsule.from - origin, normal), dot(capsule.to - origin, normal));
  return depth > (capsule.radius + slack(origin)) * normal_length + slack(0);
}

Obstacles::Obstacles(const Dcel& mesh) : mesh_(&mesh), walls_(obstacle_sides(mesh)) {
  const auto leaf = [&](HalfEdge e) { return Branch{Capsule::around(mesh.segment(e)), 0, e}; };
  std::vector<Branch> leaves = mapped(walls_, leaf);
  build(leaves);
}

void Obstacles::search(const Capsule& reach, const Callback<void(HalfEdge)>& visit,
                       const Callback<bool(const Capsule&)>& needless) const {
  using Entry = std::pair<double, std::size_t>;  // A node, behind its distance when it was queued.
  std::priority_queue<Entry, std::vector<Entry>, std::greater<>> queue;
  const auto distance_to = [&](auto at) { return distance_from_spine(reach, nodes_[at].bounds); };
  const auto offer = [&](std::size_t at, double distance) {
    if (distance <= reach.radius) queue.emplace(distance, at);
  };
  offer(0, distance_to(0U));
  while (!queue.empty()) {
    const auto [queued_at, at] = queue.top();
    queue.pop();
    const Branch& node = nodes_[at];
    spend(steps_per_node);
    if (needless && needless(node.bounds)) continue;
    if (const double now = distance_to(at); now > std::min(queued_at, reach.radius)) {
      offer(at, now);  // The reach has shrunk since.
    } else if (node.second_child == 0) {
      spend(steps_per_wall);
      visit(node.wall);
    } else {
      for (const std::size_t child : {at + 1, node.second_child}) offer(child, distance_to(child));
    }
  }
}

void Obstacles::build(std::span<Branch> leaves) {
  if (leaves.size() == 1) return nodes_.push_back(leaves.front());
  const std::size_t at = nodes_.size();
  nodes_.push_back({.bounds = enclose(leaves)});
  halve(leaves);
  build(leaves.first(leaves.size() / 2));
  nodes_[at].second_child = nodes_.size();
  build(leaves.subspan(leaves.size() / 2));
}

Proximity Obstacles::nearest(const RealPoint& point) const {
  const Capsule center = Capsule::around(point);
  Capsule reach{center.from, center.to, HUGE_VAL};
  std::optional<Proximity> best;
  search(reach, [&](HalfEdge wall) {
    const Feature feature = facing_part(mesh(), wall, point);
    if (best && best->feature == feature) return;
    const Proximity found{squared_distance_to(mesh(), feature, point), feature};
    if (best && found >= *best) return;
    reach = center.grown(sqrt(found.squared_distance));
    best = found;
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
