#include <algorithm>
#include <cmath>
#include <numbers>
#include <queue>
#include <set>

#include <gmock/gmock.h>

#include "core/base/work.hpp"
#include "floors.hpp"
#include "kinds/navigation/window_offset/kind.hpp"
#include "support/printing.hpp"
#include "support/solving.hpp"

namespace showwork::window_offset {
namespace {

constexpr std::uint64_t seeds = 30;

using Edge = Floor::Edge;

Edge ends_of(const Dcel& mesh, HalfEdge e) {
  return {std::stoul(mesh.name(mesh.org(e))), std::stoul(mesh.name(mesh.dest(e)))};
}

Number random_radius(Random& random) {
  if (random.one_in(4)) return sqrt(Number(random.between(1, 20))) / 2;
  return Rational(random.between(0, 6), 2);
}

/// In the third of the floor that begins at x = `left`.
Point random_point(Random& random, int left) {
  return {left + Rational(random.between(0, 2 * floor_size / 3), 2),
          Rational(random.between(0, 2 * floor_size), 2)};
}

Rational squared_clearance(const std::vector<Segment>& walls, const Point& point) {
  Rational least = 1'000'000;
  for (const Segment& wall : walls) {
    least = std::min(least, squared_length(nearest_point(wall, point) - point));
  }
  return least;
}

std::set<std::size_t> triangles_holding(const Floor& floor, const Point& point) {
  std::set<std::size_t> found;
  for (std::size_t t = 0; t < floor.triangles.size(); ++t) {
    const auto& [a, b, c] = floor.triangles[t];
    const std::array ring{floor.points[a], floor.points[b], floor.points[c]};
    if (locate(ring, point) != Containment::outside) found.insert(t);
  }
  return found;
}

/// From left to right, between roomy points, so that most trips are decided on the way.
Ends random_trip(const Floor& floor, Random& random) {
  const std::vector<Segment> walls = floor.walls();
  const auto roomy_point = [&](int left) {
    std::map<Rational, Point> by_room{{-1, floor.points[floor.triangles[0][0]]}};
    for (int tries = 0; tries < 12; ++tries) {
      const Point point = random_point(random, left);
      if (!triangles_holding(floor, point).empty()) {
        by_room[squared_clearance(walls, point)] = point;
      }
    }
    return by_room.rbegin()->second;
  };
  return {roomy_point(0), roomy_point(2 * floor_size / 3)};
}

/// The distance to the nearest wall, in floating point.
class RoughClearance {
 public:
  explicit RoughClearance(const Floor& floor) {
    for (const auto& [a, b] : floor.walls()) {
      walls_.push_back(
          {a.x.to_double(), a.y.to_double(), (b - a).x.to_double(), (b - a).y.to_double()});
    }
  }

  double operator()(double x, double y) const {
    double least = HUGE_VAL;
    for (const Wall& w : walls_) {
      const double along = ((x - w.x) * w.dx + (y - w.y) * w.dy) / (w.dx * w.dx + w.dy * w.dy);
      const double t = std::fmin(1, std::fmax(0, along));
      least = std::fmin(least, std::hypot(w.x + t * w.dx - x, w.y + t * w.dy - y));
    }
    return least;
  }

 private:
  struct Wall {
    double x, y, dx, dy;
  };
  std::vector<Wall> walls_;
};

/// The course's offset at `from` towards `to`, by trigonometry.
double offset_by_angles(const Floor& floor, const std::vector<Segment>& walls, Edge edge,
                        double r) {
  const Point& from = floor.points[edge.first];
  const auto heading = [&](const Point& to) {
    return std::atan2((to - from).y.to_double(), (to - from).x.to_double());
  };
  double largest = 0;
  for (const auto& [a, b] : walls) {
    if (a != from && b != from) continue;
    const double turn = heading(a == from ? b : a) - heading(floor.points[edge.second]);
    const double angle = std::abs(std::remainder(turn, 2 * std::numbers::pi));
    largest = std::max(largest, angle < std::numbers::pi / 2 ? r / std::sin(angle) : r);
  }
  return largest;
}

TEST(Property, WindowsMatchTrigonometry) {
  for (std::uint64_t seed = 0; seed < seeds; ++seed) {
    Random random(seed);
    const Floor floor = random_floor(random);
    const std::vector<Segment> walls = floor.walls();
    const Dcel mesh = floor.build().dcel;
    const Number radius = random_radius(random);
    const std::vector<Window> windows = find_windows(mesh, radius);
    ASSERT_EQ(windows.size(), floor.edges().size() - walls.size());
    for (const Window& window : windows) {
      const auto [u, v] = ends_of(mesh, window.edge());
      const double whole = distance(floor.points[u], floor.points[v]).to_double();
      const double r = radius.to_double();
      ASSERT_NEAR(window.stretch.from.fraction.to_double(),
                  offset_by_angles(floor, walls, {u, v}, r) / whole, 1e-9)
          << seed;
      ASSERT_NEAR(window.stretch.to.fraction.to_double(),
                  1 - offset_by_angles(floor, walls, {v, u}, r) / whole, 1e-9)
          << seed;
    }
  }
}

void expect_clear_where_sampled(const std::vector<Segment>& walls, const Segment& edge,
                                const Number& radius, const ClearStretches& clear) {
  constexpr int samples = 12;
  for (int k = 0; k <= samples; ++k) {
    const Rational t(k, samples);
    const bool listed = std::ranges::any_of(
        clear, [&](const Stretch& s) { return s.from.fraction <= t && t <= s.to.fraction; });
    EXPECT_EQ(listed, squared_clearance(walls, edge.at(t)) >= radius * radius) << t;
  }
}

/// Each stretch ends at an end of the edge or r from a wall, and what lies between two is blocked.
void expect_tight(const RoughClearance& clearance, const Segment& edge, double r,
                  const ClearStretches& clear) {
  const auto clearance_at = [&](const Number& t) {
    const RealPoint p = to_real(edge.from) + t * to_real(edge.to - edge.from);
    return clearance(p.x.to_double(), p.y.to_double());
  };
  for (std::size_t i = 0; i < clear.size(); ++i) {
    for (const Number& t : {clear[i].from.fraction, clear[i].to.fraction}) {
      EXPECT_TRUE(t == 0 || t == 1 || std::abs(clearance_at(t) - r) < 1e-9) << t;
    }
    if (i == 0) continue;
    EXPECT_LT(clear[i - 1].to.fraction, clear[i].from.fraction);
    EXPECT_LT(clearance_at((clear[i - 1].to.fraction + clear[i].from.fraction) / 2), r);
  }
}

TEST(Property, ClearStretchesMatchSampledDistances) {
  for (std::uint64_t seed = 0; seed < seeds; ++seed) {
    SCOPED_TRACE(seed);
    Random random(seed);
    const Floor floor = random_floor(random);
    const std::vector<Segment> walls = floor.walls();
    const RoughClearance clearance(floor);
    const Instance instance{floor.build(), random_radius(random)};
    const Analysis analysis = analyse(instance);
    for (const Window& window : analysis.windows) {
      const Segment edge = analysis.mesh().segment(window.edge());
      expect_clear_where_sampled(walls, edge, instance.radius, window.clear);
      expect_tight(clearance, edge, instance.radius.to_double(), window.clear);
    }
  }
}

/// Lengthens, a round at a time, the first list of edges that leads to each triangle.
std::optional<std::vector<Edge>> route_by_rounds(const Floor& floor, const std::set<Edge>& open,
                                                 const Ends& trip) {
  const auto edges = floor.edges();
  const auto goals = triangles_holding(floor, trip.goal);
  std::map<std::size_t, std::set<std::vector<Edge>>> lists;
  for (const std::size_t t : triangles_holding(floor, trip.start)) lists[t] = {{}};
  for (std::size_t round = 0; round < floor.triangles.size(); ++round) {
    std::set<std::vector<Edge>> arrived;
    for (const std::size_t t : goals) arrived.insert(lists[t].begin(), lists[t].end());
    if (!arrived.empty()) return *arrived.begin();
    decltype(lists) longer;
    for (const Edge& edge : open) {
      for (const int side : {0, 1}) {
        const auto& before = lists[edges.at(edge)[side]];
        if (before.empty()) continue;
        std::vector<Edge> list = *before.begin();
        list.push_back(edge);
        longer[edges.at(edge)[1 - side]].insert(list);
      }
    }
    lists = std::move(longer);
  }
  return std::nullopt;
}

TEST(Property, TheRouteIsTheFirstOfTheShortest) {
  for (std::uint64_t seed = 0; seed < seeds; ++seed) {
    Random random(seed);
    const Floor floor = random_floor(random);
    const Instance instance{
        floor.build(), Rational(random.between(0, 2), 2), {}, random_trip(floor, random)};
    const Analysis analysis = analyse(instance);
    if (!analysis.verdicts->ends_fit()) continue;
    std::set<Edge> open;
    for (const HalfEdge e : open_edges(analysis.windows)) open.insert(ends_of(analysis.mesh(), e));
    std::optional<std::vector<Edge>> found;
    if (const auto& route = analysis.verdicts->route) {
      found.emplace();
      for (const HalfEdge e : route->edges) found->push_back(ends_of(analysis.mesh(), e));
    }
    EXPECT_EQ(found, route_by_rounds(floor, open, *instance.trip)) << seed;
  }
}

constexpr int steps_per_unit = 6;

/// The most clearance that a walk on a fine grid can keep at all its points.
double widest_walk(const Floor& floor, const Ends& trip) {
  using Cell = std::pair<int, int>;
  const auto cell_of = [](const Point& p) {
    return Cell(*(p.x * steps_per_unit).to_integer(), *(p.y * steps_per_unit).to_integer());
  };
  const RoughClearance clearance(floor);
  const Cell goal = cell_of(trip.goal);
  std::set<Cell> seen;
  std::priority_queue<std::pair<double, Cell>> queue;
  const auto offer = [&](double width, int x, int y) {
    if (!seen.insert({x, y}).second) return;
    const double here = clearance(1.0 * x / steps_per_unit, 1.0 * y / steps_per_unit);
    if (here * steps_per_unit > 0.5) queue.push({std::min(width, here), {x, y}});  // Stays inside.
  };
  for (offer(HUGE_VAL, cell_of(trip.start).first, cell_of(trip.start).second); !queue.empty();) {
    const auto [width, cell] = queue.top();
    queue.pop();
    if (cell == goal) return width;
    for (const int step : {-1, 1}) {
      offer(width, cell.first + step, cell.second);
      offer(width, cell.first, cell.second + step);
    }
  }
  return 0;
}

TEST(Property, TheTrueVerdictMatchesAWalkOnAFineGrid) {
  // Between grid points a walk loses half a step at most, and any path is within a step of a walk.
  constexpr double step = 1.0 / steps_per_unit;
  std::size_t barred_by_gaps = 0;
  for (std::uint64_t seed = 0; seed < seeds; ++seed) {
    Random random(seed);
    const Floor floor = random_floor(random);
    Instance instance{floor.build(), 0, {}, random_trip(floor, random)};
    const double widest = widest_walk(floor, *instance.trip);
    const auto verdicts_at = [&](const Number& radius) {
      instance.radius = radius;
      return *analyse(instance).verdicts;
    };
    const auto near = [](double value) { return Rational(std::lround(1000 * value), 1000); };
    if (widest > step) {
      EXPECT_TRUE(verdicts_at(near(widest - 0.51 * step)).truly_reachable()) << seed;
    }
    const Verdicts wide = verdicts_at(near(widest + 1.25 * step));
    EXPECT_FALSE(wide.truly_reachable()) << seed;
    if (!wide.barrier || wide.barrier->empty()) continue;

    ++barred_by_gaps;
    const Number fit = wide.barrier->front().width() / 2;
    EXPECT_TRUE(verdicts_at(fit).truly_reachable()) << seed;
    EXPECT_FALSE(verdicts_at(fit + pow(Rational(10), -30)).truly_reachable()) << seed;
  }
  EXPECT_GT(barred_by_gaps, seeds / 5);
}

TEST(Property, EveryDifferenceIsExplained) {
  std::size_t differences = 0;
  for (std::uint64_t seed = 0; seed < seeds; ++seed) {
    Random random(seed);
    const Floor floor = random_floor(random);
    const Instance instance{floor.build(), random_radius(random), {}, random_trip(floor, random)};
    const Analysis analysis = analyse(instance);
    const TieWatch watch;
    Steps steps;
    solve_and_explain(instance, steps);
    EXPECT_FALSE(watch.saw_doubtful_tie()) << seed;
    for (const Window& window : filtered(analysis.windows, &Window::is_wrong)) {
      ++differences;
      const std::vector<Stretch> blocked = blocked_parts(window);
      const std::vector<End> ends = overcautious_ends(window);
      EXPECT_FALSE(blocked.empty() && ends.empty()) << seed;
      for (const Stretch& part : blocked) {
        const RealPoint witness = point_along(analysis.mesh(), window.edge(), witness_of(part));
        EXPECT_LT(analysis.obstacles.nearest(witness).squared_distance,
                  instance.radius * instance.radius)
            << seed;
      }
      for (const End& end : ends) {
        // By Pythagoras, the foot of the perpendicular is past the end of the wall.
        EXPECT_GT(end.offset() * end.offset() - instance.radius * instance.radius,
                  squared_length(direction(analysis.mesh(), end.winner().wall)))
            << seed;
      }
    }
  }
  EXPECT_GT(differences, seeds);
}

/// Triangles from one corner of a convex room whose other corners lie on a parabola.
Floor fan(std::size_t triangles) {
  Floor floor;
  for (std::size_t i = 0; i < triangles + 2; ++i) {
    floor.points.push_back({i * triangles, i * i});
    if (i >= 2) floor.triangles.push_back({0, i - 1, i});
  }
  return floor;
}

TEST(Scale, AFanWithAHugeDiskStaysWithinTheWorkLimit) {
  // Testing each edge against every wall within r of it would pass that limit.
  constexpr std::size_t n = 4'000;
  const Ends trip{{n * n / 2, 3 * n * n / 8}, {2 * n * n / 5, 7 * n * n / 25}};
  const Instance instance{fan(n).build(), n * n / 20, {}, trip};
  const WorkMeter meter;
  EXPECT_TRUE(analyse(instance).verdicts->truly_reachable());
}

}  // namespace
}  // namespace showwork::window_offset
