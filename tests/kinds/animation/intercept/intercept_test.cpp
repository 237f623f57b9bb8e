#include <cmath>
#include <numbers>

#include <fmt/core.h>
#include <gmock/gmock.h>

#include "kinds/animation/intercept/kind.hpp"
#include "kinds/catalog.hpp"
#include "support/checking.hpp"
#include "support/figures.hpp"
#include "support/printing.hpp"
#include "support/solving.hpp"

namespace showwork::intercept {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using testing::Solved;

const Kind& kind() { return find_kind(catalog(), "intercept"); }

/// With the thrower at the origin.
std::string problem(const char* ball_speed, const char* runner, const char* velocity) {
  return fmt::format(R"({{"ball_speed": {}, "thrower": [0, 0], "runner": {}, "velocity": {}}})",
                     ball_speed, runner, velocity);
}

/// The first time in [0, 1000] at which `holds`, which then goes on holding.
template <class Predicate>
double first_time(Predicate holds, double high = 1000) {
  double low = 0;
  for (int step = 0; step < 60; ++step) {
    const double middle = (low + high) / 2;
    (holds(middle) ? high : low) = middle;
  }
  return high;
}

TEST(Intercept, AgreesWithANumericalSearch) {
  Random random(1);
  const auto random_vector = [&] {
    return Vector{random.between(-4, 4), random.between(-4, 4), random.between(-4, 4)};
  };
  int met = 0;
  int missed = 0;
  for (int round = 0; round < 400; ++round) {
    const int speed = random.between(1, 6);
    const Instance instance{Instance::Form::general, speed, random_vector(), random_vector(),
                            random_vector()};
    const Vector sight = instance.sight();
    const auto offset = [&](std::size_t axis, double t) {
      return sight[axis].to_double() + t * instance.velocity[axis].to_double();
    };
    // How far the runner is beyond the ball's reach. It is convex.
    const auto lead = [&](double t) {
      return std::hypot(offset(0, t), offset(1, t), offset(2, t)) - speed * t;
    };
    const double closest = first_time([&](double t) { return lead(t + 1e-4) > lead(t); });
    if (std::abs(lead(closest)) < 1e-6 || sight.is_zero()) continue;

    const std::optional<Catch> made = analyse(instance).earliest;
    ASSERT_EQ(made.has_value(), lead(closest) < 0) << round;
    ++(made ? met : missed);
    if (!made) continue;
    const double time = first_time([&](double t) { return lead(t) <= 0; }, closest);
    EXPECT_NEAR(made->time.to_double(), time, 1e-7) << round;
    double along = 0;
    for (std::size_t axis = 0; axis < 3; ++axis) {
      EXPECT_NEAR((made->point - instance.thrower)[axis].to_double(), offset(axis, time), 1e-6);
      along += sight[axis].to_double() * offset(axis, time) / length(sight).to_double();
    }
    const double radians = made->angle.value_or(-1).to_double() * std::numbers::pi / 180;
    EXPECT_NEAR(std::cos(radians), along / (speed * time), 1e-7) << round;
    EXPECT_GE(radians, 0);
  }
  EXPECT_GT(met, 100);
  EXPECT_GT(missed, 100);
}

TEST(Intercept, IsExactAtARightAngle) {
  const Solved pass(kind(), R"({"ball_speed": 10, "runner_speed": 5, "distance": 15})");
  EXPECT_EQ(pass.shown("angle"), "30");
  EXPECT_EQ(pass["time"].number() * pass["time"].number(), 3);
  EXPECT_FALSE(pass.has("point"));
  EXPECT_FALSE(Solved(kind(), R"({"ball_speed": 10, "runner_speed": 5})").has("time"));
  EXPECT_FALSE(Solved(kind(), R"({"ball_speed": 5, "runner_speed": 5})")["possible"].truth());
}

TEST(Intercept, SolvesTheDegenerateCases) {
  struct Case {
    std::string json;
    const char* time;
    const char* angle;
  };
  for (const auto& [json, time, angle] : std::vector<Case>{
           {problem("2", "[8, 0]", "[0, 0]"), "4", "0"},
           {problem("2", "[8, 0]", "[-2, 0]"), "2", "0"},
           {problem("2", "[8, 0]", "[-6, 0]"), "1", "0"},
           {problem("2", "[8, 0]", "[2, 0]"), "none", "none"},
           {problem("2", "[8, 0]", "[0, 2]"), "none", "none"},
           {problem("2", "[8, 0]", "[6, 0]"), "none", "none"},
           {problem("3", "[8, 0]", "[-4, 3]"), "2", "90"},
           {problem("2.999999999999999999", "[8, 0]", "[-4, 3]"), "none", "none"},
           {problem("0", "[8, 0]", "[-4, 0]"), "2", "none"},
           {problem("0", "[8, 0]", "[0, 0]"), "none", "none"},
           {problem("1", "[0, 0]", "[5, 5]"), "0", "none"},
           {problem("2e90", "[8e90, 0]", "[-2e90, 0]"), "2", "0"},
       }) {
    const Solved solved(kind(), json, Detail::working_with_figures);
    EXPECT_EQ(solved.shown("time"), time) << json;
    EXPECT_EQ(solved.shown("angle"), angle) << json;
    EXPECT_EQ(solved["possible"].truth(), !solved["point"].is_none()) << json;
    EXPECT_TRUE(testing::Checker(kind(), json)(solved.text()).has_full_marks()) << json;
  }
  EXPECT_THAT(Solved(kind(), problem("1", "[0, 0]", "[5, 5]")).warnings(), ElementsAre("no-angle"));
}

TEST(Intercept, NamesBadInput) {
  const auto refusal = [](const std::string& json) { return testing::refusal(kind(), json); };
  EXPECT_THAT(refusal(R"({"ball_speed": 1})"), HasSubstr("runner_speed"));
  EXPECT_THAT(refusal(R"({"ball_speed": -1, "runner_speed": 1})"), HasSubstr("at least 0"));
  EXPECT_THAT(refusal(R"({"ball_speed": 2, "velocity": [1, 0]})"), HasSubstr("thrower"));
  EXPECT_THAT(refusal(R"({"ball_speed": 2, "runner_speed": 1, "runner": [1, 0]})"),
              HasSubstr("give `distance`"));
  EXPECT_THAT(refusal(problem("1", "[1, 2, 3]", "[0, 1]")), HasSubstr("this has 3 coordinates"));
}

TEST(Intercept, ReadsAnglesAndTimesAsStudentsWriteThem) {
  const testing::Checker check(kind(), R"({"ball_speed": 5, "runner_speed": 3, "distance": 10})");
  for (const char* sheet :
       {"angle: 36.87", "angle: 36.87°", "angle: -36.86 degrees", "phi = arcsin(3/5)",
        "angle: sin^-1(0.6)", "angle: acos(4/5)", "angle: atan(3/4)", "angle: 36.87°.",
        "angle: arcsin(3/5) ≈ 36.87°", "angle: 36.87deg", "angle: sin^(-1)(3/5)",
        "angle: $\\sin^{-1}(3/5)$", "angle: φ ≈ Arcsin(3/5)", "angle: $36.87^\\circ$"}) {
    EXPECT_EQ(check(sheet)["angle"].verdict, "correct") << sheet;
  }
  EXPECT_EQ(check("possible: Possible")["possible"].verdict, "correct");
  EXPECT_EQ(check("possible: not possible")["possible"].verdict, "incorrect");
  EXPECT_EQ(check("angle: arcsin(5/3)")["angle"].verdict, "unreadable");
  for (const char* sheet : {"time: 2.5 s", "t = 10/4 = 2.5 seconds", "time: 2.5s"}) {
    EXPECT_EQ(check(sheet)["time"].verdict, "correct") << sheet;
  }
}

// t = 2 and r = (8, 6); the line of sight is at 14.04° and the throw at 36.87°.
const std::string slower = problem("5", "[12, 3]", "[-2, 1.5]");

TEST(Intercept, FollowsThroughFromAWrongTimeOrAngle) {
  const testing::Checker check(kind(), slower);
  EXPECT_TRUE(check("possible: yes\ntime: 2\npoint: (8, 6)\nangle: 22.83").has_full_marks());
  const auto late = check("time: 3\npoint: (6, 7.5)\nangle: 37.30");
  EXPECT_EQ(late["time"].verdict, "incorrect");
  EXPECT_EQ(late["point"].verdict, "follow-through");
  EXPECT_EQ(late["angle"].verdict, "follow-through");
  EXPECT_EQ(check("time: 0\npoint: (12, 3)\nangle: 0").score(), 0);

  const testing::Checker square(kind(), R"({"ball_speed": 10, "runner_speed": 5, "distance": 15})");
  EXPECT_EQ(square("angle: 60\ntime: 3")["time"].verdict, "follow-through");
}

TEST(Intercept, NamesMistakes) {
  const auto mistake = [](const std::string& json, const std::string& part, const char* answer) {
    return testing::Checker(kind(), json)(part + ": " + answer)[part].mistake;
  };
  EXPECT_EQ(mistake(slower, "angle", "0"), "aimed-at-runner");
  EXPECT_EQ(mistake(slower, "time", "sqrt(153)/5"), "starting-distance");
  EXPECT_EQ(mistake(slower, "angle", "30"), "assumed-right-angle");
  EXPECT_EQ(mistake(slower, "time", "-4.08"), "negative-root");
  const std::string faster = problem("2", "[8, 0]", "[-6, 0]");
  EXPECT_EQ(mistake(faster, "time", "2"), "later-meeting");
  EXPECT_EQ(mistake(faster, "possible", "no"), "compared-speeds");
  const std::string square = R"({"ball_speed": 2, "runner_speed": 1})";
  EXPECT_EQ(mistake(square, "angle", "0.5236"), "radians");
  EXPECT_EQ(mistake(square, "angle", "60"), "complement");
  EXPECT_EQ(mistake(R"({"ball_speed": 2, "runner_speed": 2})", "angle", "90"), "equal-speeds");
  EXPECT_EQ(mistake(std::string(kind().example), "point", "(8, 6)"), "point-from-thrower");
}

TEST(Intercept, MarksAProblemOnWhichAWrongMethodOverflows) {
  const testing::Checker check(kind(),
                               R"({"ball_speed": "pi", "runner_speed": 1, "distance": 1e100})");
  EXPECT_EQ(check("angle: 18.56")["angle"].verdict, "correct");  // arcsin(1/π)
  EXPECT_EQ(check("angle: 71.44")["angle"].mistake, "complement");
}

TEST(Intercept, GeneratesWholeTimes) {
  for (const char* options : {"{}", R"({"right_angle": true})", R"({"space": 3})",
                              R"({"pace": "equal"})", R"({"pace": "faster"})"}) {
    for (std::uint64_t seed = 1; seed <= 4; ++seed) {
      const std::string file = testing::generated(kind(), seed, options);
      const Number time = Solved(kind(), file)["time"].number();
      EXPECT_TRUE(time.is_integer()) << file;
    }
  }
}

}  // namespace
}  // namespace showwork::intercept
