#include "core/base/work.hpp"
#include "math/geometry/convex.hpp"
#include "math/planning/paths.hpp"

namespace showwork {
namespace {

/// Grows trees of overlapping blockers, breadth first, until an overlap closes a loop that crosses
/// the segment from start to goal an odd number of times. Such a loop separates the two.
class LoopSearch {
 public:
  LoopSearch(const FreeSpace& space, Segment trip, const std::set<ObstacleId>& allowed)
      : space_(space), trip_(std::move(trip)), allowed_(allowed) {}

  std::optional<Barrier> run() {
    spend(10 * visits_.size());
    for (std::size_t root = 0; root < visits_.size(); ++root) {
      // Every such loop has a blocker that the segment enters.
      if (visits_[root] || !is_allowed(root) || !enters(trip_, ring(root))) continue;
      if (auto barrier = grow(root)) return barrier;
    }
    return std::nullopt;
  }

 private:
  /// Whether the way from the root has crossed an odd number of times, for the part of a blocker
  /// on each side of the trip's line. A side on which it has no part has no value.
  using Parities = std::array<std::optional<bool>, 2>;

  struct Visit {
    std::size_t parent;  // A root's is itself.
    Point entry;         // Within this blocker and its parent.
    Parities odd;
  };

  const Ring& ring(std::size_t i) const { return space_.blockers()[i].ring; }
  ObstacleId owner(std::size_t i) const { return space_.blockers()[i].obstacle; }
  bool is_allowed(std::size_t i) const { return allowed_.contains(owner(i)); }

  /// 1 on the left of the trip's line, and 0 on it or on its right.
  std::size_t side_of(const Point& point) const {
    return orientation(trip_.from, trip_.to, point) > 0 ? 1 : 0;
  }

  void visit(std::size_t i, std::size_t parent, const Point& entry, bool odd) {
    // Neither end is in the blocker, so the trip cuts right across it or not at all.
    const bool cut = enters(trip_, ring(i));
    Parities parities;
    for (const Point& corner : ring(i)) {
      if (orientation(trip_.from, trip_.to, corner) == 0) continue;
      parities[side_of(corner)] = odd != (cut && side_of(corner) != side_of(entry));
    }
    visits_[i] = {parent, entry, parities};
  }

  bool is_odd_at(std::size_t i, const Point& at) const { return *visits_[i]->odd[side_of(at)]; }

  /// Avoids the cost of intersecting two blockers of the tree that cannot close such a loop.
  bool surely_agree(std::size_t i, std::size_t j) const {
    return std::ranges::equal(visits_[i]->odd, visits_[j]->odd,
                              [](auto a, auto b) { return !a || !b || a == b; });
  }

  std::optional<Barrier> grow(std::size_t root) {
    visit(root, root, inner_point(ring(root)), false);
    std::vector<std::size_t> queue{root};
    for (std::size_t head = 0; head < queue.size(); ++head) {
      const std::size_t i = queue[head];
      for (const std::size_t j : space_.near(Box::around(ring(i)))) {
        if (!is_allowed(j) || (visits_[j] && surely_agree(i, j))) continue;
        spend(5 * ring(i).size() * ring(j).size());
        const auto point = common_point(ring(i), ring(j));
        if (!point) continue;
        if (!visits_[j]) {
          visit(j, i, *point, is_odd_at(i, *point));
          queue.push_back(j);
        } else if (is_odd_at(i, *point) != is_odd_at(j, *point)) {
          return loop_closed_by(i, j, *point);
        }
      }
    }
    return std::nullopt;
  }

  std::vector<std::size_t> way_from_root(std::size_t i) const {
    std::vector<std::size_t> way{i};
    while (visits_[way.back()]->parent != way.back()) way.push_back(visits_[way.back()]->parent);
    std::ranges::reverse(way);
    return way;
  }

  Barrier loop_closed_by(std::size_t i, std::size_t j, const Point& point) const {
    const std::vector<std::size_t> out = way_from_root(i);
    const std::vector<std::size_t> back = way_from_root(j);
    const std::size_t shared = std::ranges::mismatch(out, back).in1 - out.begin();

    Barrier barrier;
    std::vector<ObstacleId> owners;
    const auto step = [&](std::size_t from, std::size_t to, const Point& through) {
      owners.push_back(owner(from));
      if (owner(from) != owner(to)) barrier.joints.push_back({owner(from), owner(to), through});
    };
    for (auto k = shared; k < out.size(); ++k) step(out[k - 1], out[k], visits_[out[k]]->entry);
    step(i, j, point);
    for (auto k = back.size() - 1; k >= shared; --k) {
      step(back[k], back[k - 1], visits_[back[k]]->entry);
    }
    barrier.obstacles = sorted_distinct(owners);
    return barrier;
  }

  const FreeSpace& space_;
  Segment trip_;
  const std::set<ObstacleId>& allowed_;
  using Visits = std::vector<std::optional<Visit>>;
  Visits visits_ = Visits(space_.blockers().size());
};

}  // namespace

std::optional<Barrier> find_barrier(const FreeSpace& space, const Point& start, const Point& goal) {
  std::set<ObstacleId> all;
  for (const Blocker& blocker : space.blockers()) all.insert(blocker.obstacle);
  auto barrier = LoopSearch(space, {start, goal}, all).run();
  if (!barrier || barrier->obstacles.size() == 1) return barrier;

  for (const ObstacleId doubted : std::vector(barrier->obstacles)) {
    std::set<ObstacleId> others(barrier->obstacles.begin(), barrier->obstacles.end());
    if (others.erase(doubted) == 0) continue;
    if (const auto smaller = LoopSearch(space, {start, goal}, others).run()) barrier = smaller;
  }
  return barrier;
}

std::optional<Point> forced_squeeze(const Region& roomy, std::span<const Point> path) {
  if (path.size() < 2) return std::nullopt;
  std::vector<Segment> boundary;  // Of the rooms that the start is in, or at the edge of.
  for (const Polygon& room : roomy) {
    if (locate(room, path.front()) == Containment::outside) continue;
    if (locate(room, path.back()) != Containment::outside) return std::nullopt;
    append(boundary, sides(room));
  }
  for (std::size_t i = path.size() - 1; i > 0; --i) {
    const Segment leg{path[i - 1], path[i]};
    std::optional<Rational> last;
    for (const Segment& edge : boundary) {
      // A side along the leg is ignored: the side that follows it turns away.
      if (meet(leg, edge)) last = std::max(last, crossing_fraction(leg, edge));
    }
    if (last) return leg.at(*last);
  }
  return path.front();
}

}  // namespace showwork
