#include <cmath>

#include <gmock/gmock.h>

#include "kinds/catalog.hpp"
#include "kinds/physics/particles/kind.hpp"
#include "support/checking.hpp"
#include "support/printing.hpp"
#include "support/problems.hpp"
#include "support/solving.hpp"

namespace showwork::particles {
namespace {

using testing::as_json;
using testing::Checker;
using testing::doubles_in;
using testing::expect_near;
using ::testing::HasSubstr;
using testing::refusal;
using testing::Solved;

const Kind& kind() { return find_kind(catalog(), "particles"); }

TEST(Particles, AgreeWithTheClosedFormUnderDrag) {
  Random random(1);
  for (int round = 0; round < 60; ++round) {
    const int n = random.between(1, 80);
    const int mass = random.between(1, 5);
    const int drag = random.between(1, 5);
    const int g = random.between(-9, 9);
    const int v = random.between(-9, 9);
    const bool is_plain = random.one_in(2);
    const Solved solved(kind(), as_json({{"position", 3},
                                         {"velocity", v},
                                         {"gravity", g},
                                         {"mass", mass},
                                         {"drag", drag},
                                         {"dt", Rational(1, 10)},
                                         {"steps", n},
                                         {"method", is_plain ? "euler" : "symplectic"}}));
    // The excess over the terminal velocity is a geometric series.
    const double terminal = 1.0 * g * mass / drag;
    const double ratio = 1 - 0.1 * drag / mass;
    const double series = (is_plain ? 1 : ratio) * (1 - std::pow(ratio, n)) / (1 - ratio);
    expect_near(solved["velocities"].list().back(),
                {terminal + (v - terminal) * std::pow(ratio, n)});
    expect_near(solved["positions"].list().back(),
                {3 + 0.1 * (n * terminal + (v - terminal) * series)});
    EXPECT_FALSE(solved.has("true_position"));
  }
}

// The symplectic method keeps angular momentum exactly, under any force toward one point.
TEST(Particles, KeepTheirAngularMomentumOnASpringThroughALongRun) {
  const Solved solved(kind(), R"({"position": [3, 1], "velocity": [-1, 2], "dt": 0.05, "steps": 600,
      "method": "symplectic", "spring": {"anchor": [0, 0], "stiffness": 9, "rest_length": 2}})");
  const std::vector<double> p = doubles_in(solved["positions"].list().back());
  const std::vector<double> v = doubles_in(solved["velocities"].list().back());
  EXPECT_NEAR(p[0] * v[1] - p[1] * v[0], 7, 1e-12);
  EXPECT_LT(solved["positions"].list().back()[0].number().ball().radius, 1e-14);
  // S = 9(2/√10 − 1)(3, 1).
  EXPECT_EQ(solved["velocities"][0][1].number(), 2 + 9 * (2 / sqrt(Number(10)) - 1) / 20);
  EXPECT_THAT(solved.warnings(), ::testing::IsEmpty());
}

constexpr std::string_view falling =
    R"({"position": 20, "velocity": 0, "gravity": -4, "dt": 1, "steps": 3})";

TEST(Particles, AreMarkedStepByStep) {
  const Checker check(kind(), falling);
  EXPECT_TRUE(check("velocities: -4, -8, -12\npositions: 20, 20, 16, 8\ntrue position: 2")
                  .has_full_marks());
  EXPECT_EQ(check("positions: 16, 8, -4")["positions"].mistake, "new-velocity");
  EXPECT_EQ(check("true position: -16")["true_position"].mistake, "half-omitted");
  // One slip costs one row.
  const auto slipped = check("velocities: -4, -9, -13\npositions: 20, 16, 7");
  EXPECT_EQ(slipped["velocities"].score, Rational(8, 3));
  EXPECT_EQ(slipped["positions"].verdict, "follow-through");
  EXPECT_EQ(check("positions: 20, 15, 7")["positions"].score, Rational(8, 3));
}

TEST(Particles, NameWhatIsWrongWithAProblem) {
  EXPECT_THAT(refusal(kind(), R"({"position": 1, "velocity": -1, "dt": 1, "steps": 2,
      "spring": {"anchor": 0, "stiffness": 1, "rest_length": 1}})"),
              HasSubstr("in step 2, the particle is at the spring's anchor"));
  EXPECT_THAT(
      refusal(kind(), R"({"position": 0, "velocity": 1, "drag": 1000, "dt": 1, "steps": 99})"),
      HasSubstr("blows up"));
  EXPECT_THAT(
      refusal(kind(),
              R"({"position": [0, 0], "velocity": [0, 0], "gravity": -9, "dt": 1, "steps": 1})"),
      HasSubstr("2 coordinates"));
}

}  // namespace
}  // namespace showwork::particles
