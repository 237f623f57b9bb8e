#include <algorithm>

#include <fmt/core.h>
#include <gmock/gmock.h>

#include "core/number/functions.hpp"
#include "kinds/catalog.hpp"
#include "kinds/collisions/impact_time/kind.hpp"
#include "math/geometry/random_shapes.hpp"
#include "support/checking.hpp"
#include "support/figures.hpp"
#include "support/printing.hpp"
#include "support/solving.hpp"

namespace showwork::impact_time {
namespace {

using testing::Checker;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using testing::Solved;

const Kind& kind() { return find_kind(catalog(), "impact-time"); }

/// From the roots of (n·(c + tv − p))² = r²·n·n, which uses neither sides nor a gap.
std::optional<Number> contact_by_quadratic(const ByVectors& ball) {
  const Number h = dot(ball.normal, ball.center - ball.point);
  const Number k = dot(ball.normal, ball.velocity);
  const Number constant = h * h - ball.radius * ball.radius * squared_length(ball.normal);
  if (constant <= 0) return 0;
  const std::vector<Number> roots = quadratic_roots(k * k, 2 * h * k, constant);
  if (roots.empty() || roots.front() < 0) return std::nullopt;
  return roots.front();
}

TEST(ImpactTime, AgreesWithTheRootsOfAQuadratic) {
  Random random(1);
  int later_contacts = 0;
  for (int round = 0; round < 1000; ++round) {
    const std::size_t size = 2 + round % 2;
    const ByVectors ball{random_vector(random, size, -5, 5), random.between(0, 2),
                         random_vector(random, size, -2, 2), random_vector(random, size, -1, 1),
                         random_vector(random, size, -2, 2)};
    if (ball.normal.is_zero()) continue;
    const std::optional<Number> time = contact_by_quadratic(ball);
    ASSERT_EQ(Value(approach_of(ball).contact()), Value(time)) << round;
    later_contacts += time && *time > 0 ? 1 : 0;

    // Five halvings of [0, 8] end in the first quarter whose upper end is not before the contact.
    const Number upper = time ? std::clamp<Number>(-floor(-4 * *time), 1, 32) / 4 : 8;
    const Interval last = halve({{0, 8}, 5}, approach_of(ball)).intervals->back();
    ASSERT_EQ(last.high, upper) << round;
    ASSERT_EQ(last.width(), Rational(1, 4)) << round;
  }
  EXPECT_GT(later_contacts, 200);
}

std::string thrown(std::string_view gap, int speed, int angle, std::string_view more = "") {
  return fmt::format(R"({{"gap": {}, "speed": {}, "angle": {}{}}})", gap, speed, angle, more);
}

TEST(ImpactTime, DividesTheGapByTheSpeedAcrossThePlane) {
  const auto time = [](const std::string& json) { return Solved(kind(), json).shown("time"); };
  EXPECT_EQ(Solved(kind(), thrown("3", 4, 60))["time"].number(), sqrt(Number(3)) / 2);
  EXPECT_EQ(time(thrown("3", 2, 150)), "3");
  EXPECT_EQ(time(thrown("3", 2, 30, R"(, "radius": 2)")), "3");
  EXPECT_EQ(time(thrown("0", 2, -30)), "0");
  EXPECT_EQ(time(thrown("-1", 0, 0)), "0");
  EXPECT_EQ(time(thrown("3", 0, 30)), "never");
  for (const int angle : {0, 180, -30}) EXPECT_EQ(time(thrown("3", 2, angle)), "never");
}

TEST(ImpactTime, HalvesToJustThePrecisionAndKeepsAMidpointAtContactAsTheUpperEnd) {
  const Solved solved(kind(), thrown("2", 1, 90, R"(, "interval": [0, 4], "precision": 1)"));
  EXPECT_EQ(solved.shown("intervals"), "(0, 2), (1, 2)");
  EXPECT_EQ(solved["estimate"].number(), Rational(3, 2));
  EXPECT_THAT(solved.warnings(), ElementsAre());
}

TEST(ImpactTime, LeavesANarrowIntervalAsItIs) {
  const Solved solved(kind(), thrown("2", 1, 90, R"(, "interval": [2, 2.1])"));
  EXPECT_TRUE(solved["intervals"].list().empty());
  EXPECT_EQ(solved["estimate"].number(), Rational(41, 20));
  EXPECT_THAT(solved.warnings(), ElementsAre());
}

TEST(ImpactTime, WarnsOfAContactOutsideTheInterval) {
  for (const std::string& json : {thrown("2", 1, 90, R"(, "interval": [0, 1])"),
                                  thrown("2", 1, 90, R"(, "interval": [3, 4])"),
                                  thrown("2", 1, 0, R"(, "interval": [0, 4])")}) {
    EXPECT_THAT(Solved(kind(), json).warnings(), ElementsAre("contact-outside-interval")) << json;
  }
}

TEST(ImpactTime, NamesBadInput) {
  const auto refusal = [](const std::string& json) { return testing::refusal(kind(), json); };
  const auto with = [&](std::string_view more) { return refusal(thrown("1", 1, 30, more)); };
  EXPECT_THAT(with(R"(, "interval": [1, 0])"), HasSubstr("ends before it begins"));
  EXPECT_THAT(with(R"(, "interval": [0, 1], "precision": 0)"), HasSubstr("precision"));
  EXPECT_THAT(with(R"(, "interval": [0, 1], "precision": 1e-70)"), HasSubstr("200 halvings"));
  EXPECT_THAT(with(R"(, "precision": 1)"), HasSubstr(R"(without "interval")"));
  EXPECT_THAT(with(R"(, "velocity": [1, 0])"), HasSubstr(R"(with "gap")"));
  EXPECT_THAT(refusal(thrown("-3", 1, 30, R"(, "radius": 2)")), HasSubstr("at most its radius"));
  EXPECT_THAT(refusal(R"({"gap": 1, "speed": 1})"), HasSubstr("angle"));
  EXPECT_THAT(refusal(R"({"center": [0, 1], "radius": 1, "velocity": [0, 1, 0],
                          "plane": {"point": [0, 0], "normal": [0, 1]}})"),
              HasSubstr("velocity"));
}

TEST(ImpactTime, GeneratesEachSortWithClearFigures) {
  std::uint64_t seed = 0;
  for (const auto* form : {"angle", "2d", "3d"}) {
    for (const std::string_view outcome : {"contact", "never"}) {
      const std::string file = testing::generated(
          kind(), ++seed, fmt::format(R"({{"form": "{}", "outcome": "{}"}})", form, outcome));
      const Solved solved(kind(), file);
      EXPECT_EQ(solved["time"].is_none(), outcome == "never") << file;
      EXPECT_EQ(solved.has("intervals") ? solved["intervals"].list().size() : 0,
                outcome == "never" ? 0 : 4);
      for (const Picture& picture : testing::pictures_of(kind(), file)) {
        EXPECT_EQ(picture.crowded, 0) << file;
      }
    }
  }
}

/// The contact is at 0.7.
Checker halving() { return {kind(), thrown("0.7", 2, 30, R"(, "interval": [0, 1])")}; }

TEST(ImpactTimeMarking, TakesUnitsRoundingAndTheStartingInterval) {
  const auto marked = halving()(
      "t = 0.7 s\nintervals: [0, 1], [1/2, 1], [.5, .75], [0.63, 0.75], [0.69, 0.75]\nestimate: "
      "0.72");
  EXPECT_TRUE(marked.has_full_marks()) << marked.text();
  EXPECT_TRUE(Checker(kind(), thrown("1", 1, 0))("time: No collision.").has_full_marks());
}

TEST(ImpactTimeMarking, FollowsAWrongHalvingThrough) {
  const auto marked =
      halving()("intervals: [0.5, 1], [0.75, 1], [0.75, 0.875], [0.75, 0.8125]\nestimate: 0.78125");
  EXPECT_EQ(marked["intervals"].first_error, 2);
  EXPECT_EQ(marked["intervals"].score, 3);
  EXPECT_EQ(marked["estimate"].verdict, "follow-through");
}

TEST(ImpactTimeMarking, FollowsAWrongTimeThrough) {
  const auto marked = halving()(
      "time: 0.35\nintervals: [0, 0.5], [0.25, 0.5], [0.25, 0.375], [0.3125, 0.375]\n"
      "estimate: 0.34375");
  EXPECT_EQ(marked["time"].mistake, "whole-speed");
  EXPECT_EQ(marked["intervals"].verdict, "follow-through");
  EXPECT_EQ(marked["estimate"].verdict, "follow-through");
}

TEST(ImpactTimeMarking, NamesEachMistakeInTheTime) {
  const auto named = [](const std::string& json, const std::string& time) {
    return Checker(kind(), json)("time: " + time)["time"].mistake;
  };
  EXPECT_EQ(named(thrown("3", 2, 60), "3"), "cosine-for-sine");
  EXPECT_EQ(named(thrown("3", 2, 45), "1.763"), "radians");   // The sine of 45 is 0.8509.
  EXPECT_EQ(named(thrown("3", 2, 30), "-1.518"), "radians");  // The sine of 30 is -0.9880.
  EXPECT_EQ(named(thrown("3", 2, 30, R"(, "radius": 1)"), "2"), "used-radius");
  EXPECT_EQ(named(thrown("3", 2, -30), "-3"), "ignored-direction");
  // The centre is 8 from the plane, and approaches it at speed 2.
  const std::string wall = R"({"center": [0, 10], "radius": 1, "velocity": [2, -4],
                               "plane": {"point": [0, 0], "normal": [3, 4]}})";
  EXPECT_EQ(named(wall, "4"), "ignored-radius");
  EXPECT_EQ(named(wall, "4.5"), "far-side");
  EXPECT_EQ(named(wall, "3.9"), "normal-not-normalised");
}

TEST(ImpactTimeMarking, NamesEachMistakeInTheHalving) {
  const Checker check(kind(), thrown("2", 1, 90, R"(, "interval": [0, 8], "precision": 2)"));
  EXPECT_EQ(check("intervals: [4, 8], [6, 8]")["intervals"].mistake, "wrong-half");
  EXPECT_EQ(check("intervals: [0, 4], [2, 4]")["intervals"].mistake, "contact-as-before");
  EXPECT_EQ(check("intervals: [0, 4], [0, 2], [1, 2]")["intervals"].mistake, "wrong-stop");
  EXPECT_EQ(check("estimate: 0")["estimate"].mistake, "end-for-midpoint");
}

}  // namespace
}  // namespace showwork::impact_time
