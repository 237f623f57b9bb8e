#include <algorithm>
#include <cmath>

#include <gmock/gmock.h>

#include "kinds/catalog.hpp"
#include "kinds/motion/potential_field/kind.hpp"
#include "output/figure/drawing.hpp"
#include "support/checking.hpp"
#include "support/polygons.hpp"
#include "support/solving.hpp"

namespace showwork::potential_field {
namespace {

using testing::Checker;
using ::testing::HasSubstr;
using testing::refusal;
using testing::Solved;

const Kind& kind() { return find_kind(catalog(), "potential-field"); }

constexpr int rounds = 40;

/// In floating point, straight from its definition.
double potential_at(const Instance& instance, const Spot& at) {
  double sum = instance.attraction.to_double() * squared_length(at - spot(instance.goal)) / 2;
  for (const Obstacle& obstacle : instance.obstacles) {
    double rho = HUGE_VAL;
    for (const auto& [from, to] : sides(obstacle.shape)) {
      rho = std::min(rho, std::sqrt(squared_distance(at, spot(from), spot(to))));
    }
    const double excess = 1 / (rho - obstacle.radius.to_double()) - 1 / instance.range.to_double();
    if (excess > 0) sum += instance.repulsion.to_double() * excess * excess / 2;
  }
  return sum;
}

Spot downhill(const Instance& instance, const Spot& at) {
  constexpr double h = 1e-7;
  const auto fall = [&](const Spot& way) {
    return (potential_at(instance, at - way) - potential_at(instance, at + way)) / (2 * h);
  };
  return {fall({h, 0}), fall({0, h})};
}

TEST(PotentialField, HasTheForceThatFiniteDifferencesGive) {
  Random random(1);
  int solved = 0;
  for (int round = 0; round < rounds * 3; ++round) {
    const Polygon shape = canonical(testing::random_polygon(random, 5));
    const Instance instance{.start = random_point(random, -4, 14) / 2,
                            .goal = random_point(random, 0, 9),
                            .obstacles = {{"P1", shape}, {"P2", {{{-5, 2}}}, 2}},
                            .attraction = random.between(1, 3),
                            .repulsion = random.between(1, 9),
                            .range = random.between(2, 6),
                            .step = Rational(1, 100),
                            .steps = 3};
    const bool is_free = locate(shape, instance.start) == Containment::outside;
    Answers answers;
    const std::string error = testing::error_of([&] { answers = solve(instance); });
    EXPECT_EQ(error.starts_with("is on or in"), !is_free) << shape << instance.start;
    if (!error.empty()) continue;
    ++solved;
    Spot at = spot(instance.start);
    EXPECT_NEAR(answers.potential->to_double(), potential_at(instance, at), 1e-7);
    for (const RealPoint& position : *answers.positions) {
      const Spot move = downhill(instance, at) / 100;
      EXPECT_LT(size_of(at + move - spot(position)), 1e-5 * (1 + size_of(move))) << round;
      at = spot(position);
    }
  }
  EXPECT_GT(solved, rounds);
}

TEST(PotentialField, WarnsOfALocalMinimumButNotAtTheGoal) {
  const std::string trip =
      R"({"start": [0, 0], "goal": [6, 1], "range": 2, "step": 0.1, "steps": 500)";
  EXPECT_THAT(Solved(kind(), trip + "}").warnings(), ::testing::IsEmpty());
  EXPECT_THAT(Solved(kind(), R"({"start": [0, 0], "goal": [6, 1], "range": 2, "step": 0.02,
      "steps": 1000, "repulsion": 20, "obstacles": [{"rectangle": [3, -5, 4, 5]}]})")
                  .warnings(),
              ::testing::ElementsAre("local-minimum"));
}

TEST(PotentialField, RefusesAPositionThatHasNoForce) {
  const auto refused = [](const std::string& keys) {
    return refusal(kind(), R"({"start": [0, 0], "goal": [4, 0], "range": 2, )" + keys + "}");
  };
  EXPECT_THAT(refused(R"("obstacles": [{"center": [1, 0], "radius": 1}])"), HasSubstr("on or in"));
  EXPECT_THAT(refused(R"("obstacles": [[[1, -3], [3, 3], [-3, 1], [1, 1]]])"),
              HasSubstr("two nearest points"));
  EXPECT_THAT(refused(R"("obstacles": [{"rectangle": [3, -1, 5, 1]}], "step": 1)"),
              HasSubstr("after step 1 the robot, at (4, 0)"));
  EXPECT_THAT(refused(R"("step": 5, "steps": 1000)"), HasSubstr("smaller"));
  EXPECT_THAT(refused(R"("obstacles": [{"center": [3, 0]}])"), HasSubstr("radius"));
  EXPECT_THAT(refused(R"("steps": 3)"), HasSubstr(R"(without "step")"));
}

TEST(PotentialField, FollowsThroughAndNamesMistakes) {
  // The wall pushes with 48·(1/2 − 1/4)/4 = 3, and so does the disk, along (3, −4)/5.
  const Checker check(kind(), kind().example);
  EXPECT_EQ(check("repulsive: (-1.2, -2.4)")["repulsive"].verdict, "correct");
  const auto own = check(
      "attractive: (6, 5)\nrepulsive: (-4.8, -9.6)\nforce: (1.2, -4.6)\n"
      "positions: (0.12, -0.46)");
  EXPECT_EQ(own["repulsive"].mistake, "chain-rule-omitted");
  EXPECT_EQ(own["force"].verdict, "follow-through");
  EXPECT_EQ(own["positions"].verdict, "follow-through");
  EXPECT_EQ(check("attractive: (-6, -5)")["attractive"].mistake, "gradient-not-negated");
}

}  // namespace
}  // namespace showwork::potential_field
