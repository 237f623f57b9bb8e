#include <algorithm>
#include <cmath>

#include <gmock/gmock.h>

#include "kinds/catalog.hpp"
#include "kinds/motion/rrt/kind.hpp"
#include "output/figure/drawing.hpp"
#include "support/checking.hpp"
#include "support/polygons.hpp"
#include "support/solving.hpp"

namespace showwork::rrt {
namespace {

using testing::Checker;
using ::testing::HasSubstr;
using testing::refusal;
using testing::Solved;

const Kind& kind() { return find_kind(catalog(), "rrt"); }

constexpr int rounds = 40;

constexpr double slack = 1e-9;

/// In floating point, with the tree as a list of segments, and one square obstacle from 4 to 7.
struct ByHand {
  std::vector<std::pair<Spot, Spot>> edges;

  Spot nearest(const Spot& sample, Nearest rule) const {
    Spot best = edges[0].first;
    for (const auto& [from, to] : std::span(edges).subspan(1)) {
      const double along = dot(sample - from, to - from) / squared_length(to - from);
      const Spot foot =
          rule == Nearest::vertex ? to : from + std::clamp(along, 0., 1.) * (to - from);
      for (const double gain :
           {size_of(best - sample) - size_of(foot - sample), best.x - foot.x, best.y - foot.y}) {
        if (gain > slack) best = foot;
        if (std::abs(gain) > slack) break;
      }
    }
    return best;
  }

  static bool is_blocked(const Spot& from, const Spot& to) {
    double enter = 0;
    double leave = 1;
    for (const auto axis : {&Spot::x, &Spot::y}) {
      const double run = to.*axis - from.*axis;
      const auto [a, b] =
          std::minmax({(4 + slack - from.*axis) / run, (7 - slack - from.*axis) / run});
      enter = std::max(enter, a);
      leave = std::min(leave, b);
    }
    return enter < leave;
  }
};

TEST(Rrt, AgreesWithASimulationInFloatingPoint) {
  Random random(1);
  const std::vector<Polygon> block{{rectangle({4, 4}, {7, 7})}};
  for (int round = 0; round < rounds; ++round) {
    Instance instance{{block, {"P1"}, Sight(block)}, random_point(random, 0, 4)};
    for (int i = 0; i < (round < 4 ? 150 : 12); ++i) {
      instance.samples.push_back(random_point(random, 0, round < 4 ? 60 : 11));
    }
    if (!random.one_in(3)) instance.step = random.between(1, 4);
    instance.nearest = round % 2 == 0 ? Nearest::vertex : Nearest::edge;
    const Answers answers = solve(instance);

    ByHand hand{{{spot(instance.start), spot(instance.start)}}};
    double length = 0;
    for (std::size_t i = 0; i < instance.samples.size(); ++i) {
      const Spot sample = spot(instance.samples[i]);
      const Spot from = hand.nearest(sample, instance.nearest);
      const double stride =
          std::min(size_of(sample - from), instance.step.value_or(999).to_double());
      const Spot to = from + stride * direction_of(sample - from);
      const bool adds = stride > slack && !ByHand::is_blocked(from, to);
      ASSERT_LT(size_of(spot((*answers.nearest_points)[i]) - from), 1e-7) << round << ' ' << i;
      ASSERT_EQ((*answers.added)[i].has_value(), adds) << round << ' ' << i;
      if (!adds) continue;
      EXPECT_LT(size_of(spot(*(*answers.added)[i]) - to), 1e-7);
      hand.edges.emplace_back(from, to);
      length += stride;
    }
    EXPECT_NEAR(answers.length->to_double(), length, 1e-6);
  }
}

TEST(Rrt, RunsAlongASlantingWallButNotBetweenTwo) {
  const std::string problem = R"({"start": [0, 0], "samples": [[9, 9], [9, 9]], "step": 1,
                                  "obstacles": [[[0, 0], [5, 0], [5, 5]])";
  const Solved along(kind(), problem + "]}");
  EXPECT_EQ(along.shown("added"), "(√2/2, √2/2), (√2, √2)");
  EXPECT_THAT(along.warnings(), ::testing::IsEmpty());
  EXPECT_EQ(Solved(kind(), problem + ", [[1, 1], [5, 5], [1, 5]]]}").shown("added"),
            "(√2/2, √2/2), none");
}

TEST(Rrt, FollowsTheStudentsOwnTree) {
  const Checker check(kind(), R"({"start": [0, 0], "step": 5,
                                  "samples": [[6, 8], [4, 13], [-2, 0], [-2, -9], [-2, 0]]})");
  // (4, 3) is a slip for (3, 4), and the next step goes on rightly from there.
  const auto slip = check(
      "added: (4, 3), (4, 8), (-2, 0), (-2, -5), none\n"
      "nearest_points: (0, 0), (4, 3), (0, 0), (-2, 0), (-2, 0)");
  EXPECT_EQ(slip["added"].score, 4);
  EXPECT_EQ(slip["nearest_points"].verdict, "follow-through");
  EXPECT_EQ(check("added: (6, 8), (4, 13), (-2, 0), (-2, -9), none")["added"].mistake,
            "step-ignored");
}

TEST(Rrt, ReadsALoneNone) {
  const Checker check(kind(), R"({"start": [0, 0], "samples": [[0, 0]]})");
  EXPECT_EQ(check("added: none")["added"].verdict, "correct");
}

TEST(Rrt, RefusesAStepOfNoLength) {
  EXPECT_THAT(refusal(kind(), R"({"start": [0, 0], "samples": [[1, 1]], "step": 0})"),
              HasSubstr("step"));
}

}  // namespace
}  // namespace showwork::rrt
