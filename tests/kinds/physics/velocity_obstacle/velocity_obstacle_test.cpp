#include <cmath>

#include <gmock/gmock.h>

#include "kinds/catalog.hpp"
#include "kinds/physics/velocity_obstacle/kind.hpp"
#include "math/geometry/random_shapes.hpp"
#include "output/figure/drawing.hpp"
#include "support/checking.hpp"
#include "support/printing.hpp"
#include "support/problems.hpp"
#include "support/solving.hpp"

namespace showwork::velocity_obstacle {
namespace {

using testing::as_json;
using testing::Checker;
using testing::doubles_in;
using testing::expect_near;
using ::testing::HasSubstr;
using testing::refusal;
using testing::Solved;

const Kind& kind() { return find_kind(catalog(), "velocity-obstacle"); }

struct Other {
  Spot position;
  Spot velocity;
  double reach;
};

/// The least gap between the agent and any other disk, from their nearest approach.
double clearance(const std::vector<Other>& others, const Spot& velocity, double horizon) {
  double least = HUGE_VAL;
  for (const auto& [position, own, reach] : others) {
    const Spot u = velocity - own;
    const double t = u == Spot() ? 0 : std::clamp(dot(u, position) / dot(u, u), 0.0, horizon);
    least = std::min(least, size_of(position - t * u) - reach);
  }
  return least;
}

/// The nearest allowed velocity on a fine polar grid; HUGE_VAL if there is none.
double change_by_sampling(const std::vector<Other>& others, const Spot& preferred, double horizon) {
  for (int ring = 0; ring < 150; ++ring) {
    for (int spoke = 0; spoke < 90; ++spoke) {
      const double angle = to_radians(4 * spoke + ring);
      const Spot velocity = preferred + 0.08 * ring * Spot{std::cos(angle), std::sin(angle)};
      if (clearance(others, velocity, horizon) > 1e-9) return 0.08 * ring;
    }
  }
  return HUGE_VAL;
}

Record walker(const Point& position, int radius, const Point& velocity) {
  return {{"position", position}, {"radius", radius}, {"velocity", velocity}};
}

TEST(VelocityObstacle, FindsAnAllowedVelocityThatNoSampleBeats) {
  Random random(1);
  int forbidden = 0;
  for (int round = 0; round < 200; ++round) {
    const Point preferred = random_point(random, -4, 4);
    const int horizon = random.between(0, 3);
    std::vector<Other> others;
    Record named;
    for (const std::size_t count = 1 + random.below(5); others.size() < count;) {
      const Point position = random_point(random, -7, 7);
      const Point velocity = random_point(random, -2, 2);
      const int radius = random.between(1, 3);
      if (squared_length(position) <= (radius + 1) * (radius + 1)) continue;
      others.push_back({spot(position), spot(velocity), radius + 1.0});
      named.push_back({std::to_string(others.size()), walker(position, radius, velocity)});
    }
    Record problem{{"agent", walker({}, 1, preferred)}, {"others", named}};
    if (horizon > 0) problem.push_back({"horizon", horizon});
    SCOPED_TRACE(as_json(problem));
    const Solved solved(kind(), as_json(problem));
    const double limit = horizon > 0 ? horizon : HUGE_VAL;
    ASSERT_EQ(solved["forbidden"].truth(), clearance(others, spot(preferred), limit) < -1e-9);
    EXPECT_THAT(solved.warnings(), ::testing::IsEmpty());
    if (!solved["forbidden"].truth()) continue;
    ++forbidden;
    EXPECT_NEAR(clearance(others, spot(preferred), solved["time"].number().to_double()), 0, 1e-9);
    const double sampled = change_by_sampling(others, spot(preferred), limit);
    if (solved["best"].is_none()) {
      EXPECT_EQ(sampled, HUGE_VAL);
      continue;
    }
    const Spot best{doubles_in(solved["best"])[0], doubles_in(solved["best"])[1]};
    EXPECT_NEAR(clearance(others, best, limit), 0, 1e-9);
    expect_near(solved["change"], {size_of(best - spot(preferred))});
    EXPECT_LE(size_of(best - spot(preferred)), sampled + 1e-9);
  }
  EXPECT_GT(forbidden, 40);
}

/// Four wide cones, with their apexes `speed` from the origin and behind it.
std::string surrounded(int speed) {
  Record others;
  for (const Point& way : {Point{1, 0}, Point{0, 1}, Point{-1, 0}, Point{0, -1}}) {
    others.push_back(
        {std::to_string(others.size()), walker(Rational(5) * way, 3, Rational(-speed) * way)});
  }
  return as_json({{"agent", walker({}, 1, {2, 1})}, {"others", others}});
}

TEST(VelocityObstacle, MayLeaveOneVelocityOrNone) {
  EXPECT_EQ(Solved(kind(), surrounded(0)).shown("best"), "(0, 0)");
  EXPECT_TRUE(Solved(kind(), surrounded(1))["best"].is_none());
  EXPECT_TRUE(Solved(kind(), surrounded(1))["change"].is_none());
}

TEST(VelocityObstacle, AcceptsEveryVelocityThatTies) {
  Record head_on{{"agent", walker({}, 1, {5, 0})},
                 {"others", Record{{"b", walker({5, 0}, 2, {})}}}};
  const Checker sides(kind(), as_json(head_on));
  EXPECT_EQ(sides("best: (3.2, 2.4)")["best"].verdict, "correct");
  EXPECT_EQ(sides("best: (3.2, -2.4)")["best"].verdict, "correct");
  EXPECT_THAT(sides("best: (2, 0)")["best"].feedback, HasSubstr("in the cone of b"));
  EXPECT_EQ(sides("best: (1, 3)\nchange: 5")["change"].verdict, "follow-through");
  // The preferred velocity is now the centre of the cap, whose near arc is all 3 away.
  head_on.push_back({"horizon", 1});
  const Checker cap(kind(), as_json(head_on));
  for (const char* best : {"best: (2, 0)", "best: (2.6, 1.8)", "best: (2.88, -2.12)"}) {
    EXPECT_EQ(cap(best)["best"].verdict, "correct") << best;
  }
  EXPECT_EQ(cap("best: (8, 0)").score(), 0);
  EXPECT_EQ(cap("best: (1.9, 0)").score(), 0);
}

TEST(VelocityObstacle, ReadsConesAndNamesMistakes) {
  const Checker check(kind(), kind().example);
  for (const char* cones : {"b: apex (0, -1), direction 90°, half angle 36.87°",
                            "apex = (0, -1), direction = -270, θ = 36.87"}) {
    EXPECT_EQ(check(std::string("cones: ") + cones)["cones"].verdict, "correct") << cones;
  }
  const auto named = [&](const std::string& cone) {
    return check("cones: b: " + cone)["cones"].mistake;
  };
  EXPECT_EQ(named("apex=(0, 0), direction=90, half_angle=36.87"), "apex-at-origin");
  EXPECT_EQ(named("apex=(0, -1), direction=90, half_angle=30.96"), "tangent-for-sine");
  EXPECT_EQ(named("apex=(0, -1), direction=90, half_angle=23.58"), "one-radius");
  EXPECT_EQ(check("time: 20/17")["time"].mistake, "not-first-contact");
}

TEST(VelocityObstacle, RefusesDisksThatTouch) {
  EXPECT_THAT(refusal(kind(), as_json({{"agent", walker({}, 2, {})},
                                       {"others", Record{{"b", walker({3, 4}, 3, {})}}}})),
              HasSubstr("already touches"));
}

}  // namespace
}  // namespace showwork::velocity_obstacle
