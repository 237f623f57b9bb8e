#include "kinds/navigation/window_offset/kind.hpp"

namespace showwork::window_offset {
namespace {

// What is nearer than r to an obstacle is a union of open shapes: a disk about each obstacle vertex
// and a rectangle along each wall. Each is convex, so it hides one open interval of an edge's line.

/// An open interval, in fractions of the way along an edge.
struct Shadow {
  Number from;
  Number to;
};

/// Where `low < start + t · slope < high`.
std::optional<Shadow> where_between(const Number& low, const Rational& start, const Rational& slope,
                                    const Number& high) {
  const Shadow whole_edge{-1, 2};
  if (slope == 0) return low < start && start < high ? std::optional(whole_edge) : std::nullopt;
  Shadow shadow{(low - start) / slope, (high - start) / slope};
  if (slope < 0) std::swap(shadow.from, shadow.to);
  return shadow;
}

std::optional<Shadow> disk_shadow(const Segment& edge, const Point& center, const Number& radius) {
  const Point v = edge.to - edge.from;
  const Rational scale = squared_length(v);
  const Rational aside = cross(v, center - edge.from);
  const Number room = radius * radius * scale - aside * aside;
  if (room <= 0) return std::nullopt;
  // On the edge's own line no root of r² is taken, as that might not be exact.
  const Number half = (aside == 0 ? radius * length(v) : sqrt(room)) / scale;
  const Number middle = dot(v, center - edge.from) / scale;
  return Shadow{middle - half, middle + half};
}

std::optional<Shadow> rectangle_shadow(const Segment& edge, const Segment& wall,
                                       const Number& radius) {
  const Point v = edge.to - edge.from;
  const Point w = wall.to - wall.from;
  const Point start = edge.from - wall.from;
  const auto alongside = where_between(0, dot(w, start), dot(w, v), squared_length(w));
  if (!alongside || alongside->to <= 0 || alongside->from >= 1) return std::nullopt;
  const Number width = radius * length(w);
  const auto near = where_between(-width, cross(w, start), cross(w, v), width);
  if (!near) return std::nullopt;
  Shadow both{std::max(alongside->from, near->from), std::min(alongside->to, near->to)};
  return both.from < both.to ? std::optional(std::move(both)) : std::nullopt;
}

/// Takes the shadows of the obstacles out of one edge.
class EdgeCutter {
 public:
  EdgeCutter(const Obstacles& obstacles, const Number& radius, HalfEdge edge)
      : obstacles_(obstacles), radius_(radius), edge_(obstacles.mesh().segment(edge)) {}

  ClearStretches run() {
    ClearStretches clear;
    while (!pending_.empty()) {
      keep(std::move(pending_.back()));
      pending_.pop_back();
      const auto test = [&](HalfEdge wall) {
        cut({.wall = wall});
        cut({.corner = obstacles_.mesh().org(wall)});
      };
      obstacles_.search(reach_, test, [&](const Capsule&) { return !current_; });
      if (current_) clear.push_back(*std::move(current_));
    }
    std::ranges::sort(clear, {}, [](const Stretch& stretch) { return stretch.from.fraction; });
    return clear;
  }

 private:
  void keep(Stretch stretch) {
    reach_ = whole_reach_.part(stretch.from.fraction, stretch.to.fraction);
    current_ = std::move(stretch);
  }

  /// Where that leaves two pieces, the shorter waits for a search of its own. That way no part of
  /// the edge is searched more than a logarithmic number of times.
  void cut(Feature feature) {
    if (!current_ || feature == current_->from.cause || feature == current_->to.cause) return;
    const Dcel& mesh = obstacles_.mesh();
    const auto shadow = feature.corner.valid()
                            ? disk_shadow(edge_, mesh.position(feature.corner), radius_)
                            : rectangle_shadow(edge_, mesh.segment(feature.wall), radius_);
    const auto [from, to] = *current_;
    if (!shadow || shadow->to <= from.fraction || to.fraction <= shadow->from) return;

    std::vector<Stretch> pieces;
    if (from.fraction <= shadow->from) pieces.push_back({from, {shadow->from, feature}});
    if (shadow->to <= to.fraction) pieces.push_back({{shadow->to, feature}, to});
    if (pieces.empty()) return current_.reset();
    std::ranges::sort(pieces, {}, [](const Stretch& piece) {
      return piece.to.fraction.to_double() - piece.from.fraction.to_double();
    });
    if (pieces.size() == 2) pending_.push_back(std::move(pieces.front()));
    keep(std::move(pieces.back()));
  }

  const Obstacles& obstacles_;
  const Number& radius_;
  Segment edge_;
  Capsule whole_reach_ = Capsule::around(edge_).grown(radius_);
  std::optional<Stretch> current_;
  Capsule reach_;  // Holds everything within r of `current_`.
  std::vector<Stretch> pending_{Stretch{{0}, {1}}};
};

// The centre of the disk must stay out of U, the union of the open r-neighbourhoods of the walls.
// U separates the start from the goal exactly if some loop in U crosses the segment between them an
// odd number of times. The neighbourhoods are convex, and two overlap exactly if the gap between
// their walls is narrower than 2r, so every loop in U can be slid, within U, onto walls and such
// gaps. Those have rational ends, and a gap of exactly 2r is not among them.

/// Adds the gaps narrower than 2r at the origin v of a wall, except some that are not needed. If an
/// obstacle point w is inside the circle on the gap vq as diameter, the triangle vwq lies in U, and
/// the narrower gaps vw and wq can replace vq. That is true for every q beyond the line through w
/// at right angles to vw, so the half-plane there is a screen.
void add_gaps_at(const Obstacles& obstacles, HalfEdge leaving, const Number& diameter,
                 std::vector<Gap>& gaps) {
  constexpr std::size_t most_screens = 32;  // Leaving one out costs only time.
  const Dcel& mesh = obstacles.mesh();
  const Point& v = mesh.position(mesh.org(leaving));
  const Number squared_diameter = diameter * diameter;
  // The points w next to v, on its own two walls, come first.
  std::vector<HalfPlane> screens{{spot(v), spot(direction(mesh, leaving))},
                                 {spot(v), spot(-direction(mesh, mesh.prev(leaving)))}};
  const auto test = [&](HalfEdge wall) {
    if (wall == leaving || wall == mesh.prev(leaving)) return;
    const Point foot = nearest_point(mesh.segment(wall), v);
    Gap gap{mesh.org(leaving), wall, foot, squared_length(foot - v)};
    if (screens.size() < most_screens) screens.push_back({spot(foot), spot(foot - v)});
    if (gap.squared_width < squared_diameter) gaps.push_back(std::move(gap));
  };
  const auto is_hidden = [&](const Capsule& group) {
    return any_of(screens, [&](const HalfPlane& screen) { return screen.surely_holds(group); });
  };
  obstacles.search(Capsule::around(Segment{v, v}).grown(diameter), test, is_hidden);
}

/// Whether the segment from `a` to `b` crosses `trip`, whose ends it must not hold. A point on the
/// trip's line counts as being to its right, so a chain through such a point is counted correctly.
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

/// For two marks that are not the two sides of one feature. If they have the same cause they are
/// surely equal, even where their fractions are approximate.
std::weak_ordering compare(const Mark& a, const Mark& b) {
  if (a.cause.valid() && a.cause == b.cause) return std::weak_ordering::equivalent;
  return a.fraction <=> b.fraction;
}

bool before(const Mark& a, const Mark& b) { return std::is_lt(compare(a, b)); }

bool coincide(const Stretch& a, const Stretch& b) {
  return std::is_eq(compare(a.from, b.from)) && std::is_eq(compare(a.to, b.to));
}

}  // namespace

void check_window(const Obstacles& obstacles, const Number& radius, Window& window) {
  window.clear = EdgeCutter(obstacles, radius, window.edge()).run();
  window.is_wrong = window.clear.size() != (window.open ? 1U : 0U) ||
                    (window.open && !coincide(window.stretch, window.clear.front()));
}

std::optional<Barrier> find_barrier(const Obstacles& obstacles, const Number& radius,
                                    const Segment& trip) {
  const Dcel& mesh = obstacles.mesh();
  Chains chains(mesh.vertices().size());
  for (const HalfEdge wall : obstacles.walls()) {
    const bool odd = crosses(trip, mesh.position(mesh.org(wall)), mesh.position(mesh.dest(wall)));
    if (chains.closes_odd_loop(mesh.org(wall), mesh.dest(wall), odd, nullptr)) return Barrier();
  }
  std::vector<Gap> gaps;
  for (const HalfEdge wall : obstacles.walls()) add_gaps_at(obstacles, wall, 2 * radius, gaps);
  const auto rank = [](const Gap& gap) {
    return std::tie(gap.squared_width, gap.corner, gap.wall);
  };
  std::ranges::sort(gaps, {}, rank);
  for (const Gap& gap : gaps) {
    // The link runs across the gap, then along the wall to its origin.
    const Vertex origin = mesh.org(gap.wall);
    const bool odd = crosses(trip, mesh.position(gap.corner), gap.foot) !=
                     crosses(trip, gap.foot, mesh.position(origin));
    if (!chains.closes_odd_loop(gap.corner, origin, odd, &gap)) continue;
    Barrier barrier{gap};
    append(barrier, chains.gaps_between(origin, gap.corner));
    return barrier;
  }
  return std::nullopt;
}

std::vector<Stretch> blocked_parts(const Window& window) {
  if (!window.open) return {};
  const auto& [first, last] = window.stretch;
  std::vector<Stretch> parts;
  const Stretch* previous = nullptr;  // The latest clear stretch that meets the window.
  for (const Stretch& stretch : window.clear) {
    if (before(stretch.to, first) || before(last, stretch.from)) continue;
    if (previous != nullptr) {
      parts.push_back({previous->to, stretch.from});
    } else if (before(first, stretch.from)) {
      parts.push_back({first, stretch.from});
    }
    previous = &stretch;
  }
  if (previous == nullptr) return {window.stretch};
  if (before(previous->to, last)) parts.push_back({previous->to, last});
  return parts;
}

Number witness_of(const Stretch& stretch) {
  constexpr std::int64_t finest = 1'000'000'000'000'000;
  Number middle = (stretch.from.fraction + stretch.to.fraction) / 2;
  for (std::int64_t scale = 10; scale <= finest; scale *= 10) {
    Number rounded = Rational(std::llround(middle.to_double() * static_cast<double>(scale)), scale);
    if (stretch.from.fraction < rounded && rounded < stretch.to.fraction) return rounded;
  }
  return middle;
}

std::vector<End> overcautious_ends(const Window& window) {
  std::vector<End> ends;
  if (window.clear.empty()) return ends;
  if (before(window.clear.front().from, window.stretch.from)) ends.push_back(window.first);
  if (before(window.stretch.to, window.clear.back().to)) ends.push_back(window.last);
  return ends;
}

}  // namespace showwork::window_offset
