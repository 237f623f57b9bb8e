#include "kinds/navigation/window_offset/barrier.hpp"

#include <algorithm>
#include <iterator>
#include <tuple>
#include <utility>

// The centre of the disk must stay out of U, the union of the open r-neighbourhoods of the walls.
// U parts the start from the goal exactly if some loop in U crosses the segment between them an odd
// number of times. The neighbourhoods are convex, and two overlap exactly if the gap between their
// walls is narrower than 2r, so every loop in U can be slid, within U, onto walls and such gaps.
// Those have rational ends, and a gap of exactly 2r is not among them.

namespace showwork::window_offset {
namespace {

/// Where a wall can lie and yet add nothing to the gaps at one vertex v. If an obstacle point w is
/// inside the circle on the gap vq as diameter, the triangle vwq lies in U, and the narrower gaps
/// vw and wq serve as well. That is so for every q beyond the line through w at right angles to vw.
class Screen {
 public:
  /// The points w next to v, on its own two walls, come first.
  Screen(const Dcel& mesh, HalfEdge leaving) : vertex_(mesh.position(mesh.org(leaving))) {
    beyond_.emplace_back(vertex_, direction(mesh, leaving));
    beyond_.emplace_back(vertex_, -direction(mesh, mesh.prev(leaving)));
  }

  void add(const Point& w) {
    constexpr std::size_t most = 32;  // Leaving one out costs only time.
    if (beyond_.size() < most) beyond_.emplace_back(w, w - vertex_);
  }

  bool hides(const Capsule& walls) const {
    return std::ranges::any_of(beyond_, [&](const HalfPlane& h) { return h.surely_holds(walls); });
  }

 private:
  Point vertex_;
  std::vector<HalfPlane> beyond_;
};

/// Those at every vertex, the narrowest first.
std::vector<Gap> narrow_gaps(const Obstacles& obstacles, const Number& radius) {
  std::vector<Gap> gaps;
  for (const HalfEdge leaving : obstacles.walls()) {
    std::ranges::move(narrow_gaps_at(obstacles, leaving, radius), std::back_inserter(gaps));
  }
  std::ranges::sort(
      gaps, {}, [](const Gap& gap) { return std::tie(gap.squared_width, gap.corner, gap.wall); });
  return gaps;
}

/// Whether the segment from `a` to `b` crosses `trip`, whose ends it must not hold. A point on the
/// trip's line counts as being to its right, so a chain through such a point is counted rightly.
bool crosses(const Segment& trip, const Point& a, const Point& b) {
  return (orientation(trip.from, trip.to, a) > 0) != (orientation(trip.from, trip.to, b) > 0) &&
         orientation(a, b, trip.from) != orientation(a, b, trip.to);
}

/// A forest of chains between obstacle vertices, which knows for any two that it joins whether the
/// way between them crosses the trip an odd number of times.
class Chains {
 public:
  explicit Chains(std::size_t vertices) : sets_(vertices), links_(vertices) {}

  /// Adds a link, unless it closes a loop; then returns whether that loop is odd. `gap` is null
  /// for a wall.
  bool closes_odd_loop(Vertex a, Vertex b, bool odd, const Gap* gap) {
    auto [root_a, odd_a] = root_of(a);
    auto [root_b, odd_b] = root_of(b);
    const bool odd_between_roots = odd != (odd_a != odd_b);
    if (root_a == root_b) return odd_between_roots;
    if (sets_[root_a].size > sets_[root_b].size) std::swap(root_a, root_b);
    sets_[root_a].parent = root_b;
    sets_[root_a].odd = odd_between_roots;
    sets_[root_b].size += sets_[root_a].size;
    links_[a].push_back({b, gap});
    links_[b].push_back({a, gap});
    return false;
  }

  /// The gaps on the way between two vertices that are joined, in order.
  std::vector<Gap> gaps_between(Vertex from, Vertex to) const {
    IndexedVector<Vertex, Link> onward(links_.size());
    for (std::vector<Vertex> stack{to}; !stack.empty();) {
      const Vertex v = stack.back();
      stack.pop_back();
      for (const Link& link : links_[v]) {
        if (link.to == onward[v].to) continue;
        onward[link.to] = {v, link.gap};
        stack.push_back(link.to);
      }
    }
    std::vector<Gap> gaps;
    for (Vertex v = from; v != to; v = onward[v].to) {
      if (onward[v].gap != nullptr) gaps.push_back(*onward[v].gap);
    }
    return gaps;
  }

 private:
  struct Member {
    Vertex parent;
    bool odd = false;  // The way to the parent.
    std::size_t size = 1;
  };

  struct Link {
    Vertex to;
    const Gap* gap = nullptr;
  };

  std::pair<Vertex, bool> root_of(Vertex v) const {
    bool odd = false;
    for (; sets_[v].parent.valid(); v = sets_[v].parent) odd = odd != sets_[v].odd;
    return {v, odd};
  }

  IndexedVector<Vertex, Member> sets_;
  IndexedVector<Vertex, std::vector<Link>> links_;
};

}  // namespace

std::vector<Gap> narrow_gaps_at(const Obstacles& obstacles, HalfEdge leaving, const Number& radius,
                                Budget* budget) {
  const Dcel& mesh = obstacles.mesh();
  const Point& vertex = mesh.position(mesh.org(leaving));
  const Number diameter = 2 * radius;
  const Number squared_diameter = diameter * diameter;
  Screen screen(mesh, leaving);
  std::vector<Gap> gaps;
  const auto test = [&](HalfEdge wall) {
    if (wall == leaving || wall == mesh.prev(leaving)) return;
    const Point foot = nearest_point(mesh.segment(wall), vertex);
    Gap gap{mesh.org(leaving), wall, foot, squared_length(foot - vertex)};
    screen.add(foot);
    if (gap.squared_width < squared_diameter) gaps.push_back(std::move(gap));
  };
  const auto hidden = [&](const Capsule& walls) { return screen.hides(walls); };
  obstacles.search(Capsule::around(Segment{vertex, vertex}).grown(diameter), test, hidden, budget);
  return gaps;
}

std::optional<Barrier> find_barrier(const Obstacles& obstacles, const Number& radius,
                                    const Point& start, const Point& goal) {
  const Dcel& mesh = obstacles.mesh();
  const Segment trip{start, goal};
  Chains chains(mesh.vertices().size());
  for (const HalfEdge wall : obstacles.walls()) {
    const auto [from, to] = mesh.segment(wall);
    if (chains.closes_odd_loop(mesh.org(wall), mesh.dest(wall), crosses(trip, from, to), nullptr)) {
      return Barrier{};
    }
  }
  const std::vector<Gap> gaps = narrow_gaps(obstacles, radius);
  for (const Gap& gap : gaps) {
    // The link runs across the gap, then along the wall to its origin.
    const Vertex origin = mesh.org(gap.wall);
    const bool odd = crosses(trip, mesh.position(gap.corner), gap.foot) !=
                     crosses(trip, gap.foot, mesh.position(origin));
    if (!chains.closes_odd_loop(gap.corner, origin, odd, &gap)) continue;
    Barrier barrier{chains.gaps_between(origin, gap.corner)};
    barrier.gaps.insert(barrier.gaps.begin(), gap);
    return barrier;
  }
  return std::nullopt;
}

}  // namespace showwork::window_offset
