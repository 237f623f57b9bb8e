#include <algorithm>
#include <cmath>

#include <gmock/gmock.h>

#include "kinds/catalog.hpp"
#include "kinds/navigation/path_quality/kind.hpp"
#include "output/figure/drawing.hpp"
#include "support/checking.hpp"
#include "support/polygons.hpp"
#include "support/solving.hpp"

namespace showwork::path_quality {
namespace {

using testing::Checker;
using ::testing::HasSubstr;
using testing::refusal;
using testing::Solved;

const Kind& kind() { return find_kind(catalog(), "path-quality"); }

constexpr int rounds = 40;

struct Sampled {
  double turning = 0;
  double cost = 0;
  double clearance = HUGE_VAL;
};

/// From many points along it. The terrain is two squares side by side, from (1, 1) to (7, 4).
Sampled sample(const Points& path, const Polygon& obstacle) {
  constexpr int pieces = 420;  // Each border is at a multiple of 1/420 of a leg.
  const auto rate = [](double x, double y) {
    if (y < 1 || y > 4 || x < 1 || x > 7) return 1.0;
    return x < 4 ? 3.0 : 0.5;
  };
  Sampled found;
  std::optional<double> heading;
  for (std::size_t i = 1; i < path.size(); ++i) {
    const Spot way = spot(path[i] - path[i - 1]);
    for (int k = 0; k < pieces; ++k) {
      const Spot at = spot(path[i - 1]) + ((k + 0.5) / pieces) * way;
      const Spot aside = 1e-7 * left_of(way);
      found.cost +=
          size_of(way) / pieces *
          std::min(rate(at.x + aside.x, at.y + aside.y), rate(at.x - aside.x, at.y - aside.y));
      for (const auto& [from, to] : k % 7 == 0 ? sides(obstacle) : std::vector<Segment>()) {
        found.clearance =
            std::min(found.clearance, std::sqrt(squared_distance(at, spot(from), spot(to))));
      }
    }
    if (size_of(way) == 0) continue;
    const double now = to_degrees(std::atan2(way.y, way.x));
    found.turning += std::abs(std::remainder(now - heading.value_or(now), 360));
    heading = now;
  }
  if (locate(obstacle, path[0]) == Containment::inside) found.clearance = 0;
  return found;
}

TEST(PathQuality, AgreesWithSamplingThePath) {
  Random random(1);
  for (int round = 0; round < rounds * 2; ++round) {
    Points path(random.between(2, 5));
    for (Point& point : path) point = random_point(random, 0, 7);
    const std::vector<Polygon> rock{
        translated(canonical(testing::random_polygon(random, 4)), random_point(random, 3, 8))};
    const Answers answers = solve({{{"a", path}},
                                   {rock, {"P1"}, Sight(rock)},
                                   Terrain{{"", {rectangle({1, 1}, {4, 4})}, 3},
                                           {"", {rectangle({4, 1}, {7, 4})}, Rational(1, 2)}}});
    const Sampled sampled = sample(path, rock[0]);
    SCOPED_TRACE(::testing::PrintToString(Polygon{path}));
    EXPECT_NEAR(answers.turning->front().value.to_double(), sampled.turning, 1e-9);
    EXPECT_NEAR(answers.cost->front().value.to_double(), sampled.cost, 1e-9);
    EXPECT_NEAR(answers.clearance->front().value.to_double(), sampled.clearance - 0.08, 0.0801);
  }
}

TEST(PathQuality, TellsTiesInTurningExactly) {
  // atan(1/2) + atan(1/3) = 45°, and the last two are mirror images.
  const Solved solved(kind(), R"({"paths": {"zigzag": [[0, 0], [2, 1], [4, 1], [7, 2]],
      "up": [[0, 0], [1, 0], [4, 1]], "down": [[0, 0], [1, 0], [4, -1]]}})");
  EXPECT_TRUE(solved["turning"]["zigzag"].number().is_integer());
  EXPECT_EQ(solved.shown("best"), "length=down, up; turning=down, up");
  EXPECT_THAT(solved.warnings(), ::testing::IsEmpty());
}

TEST(PathQuality, FollowsThroughAndNamesMistakes) {
  const Checker check(kind(), kind().example);
  const auto slip = check(
      "cost: direct=13, north=14, south=20\n"
      "best: length=direct; turning=direct; cost=direct; clearance=south");
  EXPECT_EQ(slip["best"].verdict, "follow-through");
  EXPECT_EQ(check("cost: direct=24, north=14, south=20")["cost"].mistake, "cost-added");
  EXPECT_EQ(check("turning: direct=0, north=286.26, south=180")["turning"].mistake, "inner-angles");
  EXPECT_EQ(
      check("best: length=direct; turning=direct; cost=north; clearance=north")["best"].mistake,
      "least-clearance");
}

TEST(PathQuality, RefusesTerrainThatOverlaps) {
  EXPECT_THAT(refusal(kind(), R"({"paths": {"a": [[0, 0]]}, "terrain": [
      {"rectangle": [0, 0, 2, 2], "cost": 2}, {"rectangle": [1, 1, 3, 3], "cost": 3}]})"),
              HasSubstr("overlaps terrain[0]"));
}

}  // namespace
}  // namespace showwork::path_quality
