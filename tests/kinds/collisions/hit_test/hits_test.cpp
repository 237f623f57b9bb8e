#include <algorithm>
#include <cmath>

#include <fmt/core.h>
#include <gmock/gmock.h>

#include "core/base/idioms.hpp"
#include "core/number/functions.hpp"
#include "kinds/collisions/hit_test/kind.hpp"
#include "kinds/collisions/hit_test/subject.hpp"
#include "math/geometry/random_shapes.hpp"
#include "output/figure/view.hpp"
#include "support/checking.hpp"
#include "support/figures.hpp"
#include "support/printing.hpp"
#include "support/solving.hpp"

namespace showwork::hit_test {
namespace {

using testing::Checker;
using ::testing::HasSubstr;
using testing::Solved;

constexpr auto disk = R"("disk": {"center": [0, 0, 2], "normal": [0, 0, 3], "radius": 5})";
constexpr auto ball = R"("sphere": {"center": [0, 0, 0], "radius": 5})";
constexpr auto crate = R"("box": {"min": [0, 0, 0], "max": [2, 2, 2]})";
constexpr auto tube =
    R"("cylinder": {"center": [1, 0, 2], "axis": [1, 1, 0], "radius": 3, "length": 8})";

std::string with_segment(std::string_view collider, std::string_view ends) {
  return fmt::format(R"({{"collider": {{{}}}, "segment": [{}]}})", collider, ends);
}

std::string with_point(std::string_view collider, std::string_view point) {
  return fmt::format(R"({{"collider": {{{}}}, "point": {}}})", collider, point);
}

/// "t, hit".
std::string shot(std::string_view collider, std::string_view ends) {
  const Solved solved(kind(), with_segment(collider, ends));
  return solved.shown("t") + ", " + solved.shown("hit");
}

/// A convex function of q that is at most 0 only in the collider.
double excess(const Collider& collider, const Spot3& q) {
  const auto size = [](const Spot3& v) { return std::sqrt(dot(v, v)); };
  const auto of_cylinder = [&](const Cylinder& c) {
    const Spot3 v = q - spot3(c.center);
    const Spot3 u = direction_of(spot3(c.axis));
    return std::max(size(cross(v, u)) - c.radius.to_double(),
                    std::abs(dot(v, u)) - c.length.to_double() / 2);
  };
  const Overloaded of{
      of_cylinder, [&](const Disk& d) { return of_cylinder({d.center, d.normal, d.radius, 0}); },
      [&](const Sphere& s) { return size(q - spot3(s.center)) - s.radius.to_double(); },
      [&](const Box& b) {
        const Spot3 below = spot3(b.min) - q;
        const Spot3 above = q - spot3(b.max);
        return std::max({below.x, below.y, below.z, above.x, above.y, above.z});
      }};
  const std::optional<Solid> solid = as_solid(collider);
  return solid ? std::visit(of, *solid) : of(std::get<Disk>(collider));
}

/// By a ternary search for the deepest point, and then a binary search back from it.
std::optional<double> first_hit_by_search(const Instance& instance) {
  constexpr double slack = 1e-11;
  const Spot3 start = spot3(instance.probe.start);
  const Spot3 way = spot3(instance.probe.way());
  const auto at = [&](double t) { return excess(instance.collider, start + t * way); };
  double low = 0;
  double high = 1;
  while (high - low > 1e-13) {
    const double third = (high - low) / 3;
    at(low + third) <= at(high - third) ? high -= third : low += third;
  }
  if (at(high) > slack) return std::nullopt;
  for (low = 0; high - low > 1e-9;) {
    const double middle = (low + high) / 2;
    (at(middle) <= slack ? high : low) = middle;
  }
  return high;
}

Instance small_instance(std::size_t sort, Random& random) {
  const Vector center = random_vector(random, 3, -1, 1);
  Vector axis = random_vector(random, 3, -1, 1);
  if (axis.is_zero()) axis[0] = 2;
  const int radius = random.between(0, 3);
  const std::array<Collider, 4> colliders{
      Disk{center, axis, radius}, Cylinder{center, axis, radius, random.between(0, 4)},
      Sphere{center, radius}, Box{center, center + random_vector(random, 3, 0, 3)}};
  Probe probe{random_vector(random, 3, -2, 2)};
  if (!random.one_in(4)) probe.end = random_vector(random, 3, -2, 2);
  return {colliders.at(sort), probe};
}

TEST(HitTest, AgreesWithANumericalSearch) {
  Random random(1);
  std::array<int, 4> hits{};
  for (std::size_t round = 0; round < 2000; ++round) {
    const Instance instance = small_instance(round % 4, random);
    const Answers answers = solve(instance);
    const std::optional<double> first = first_hit_by_search(instance);
    ASSERT_EQ(*answers.hit, first.has_value()) << round;
    if (!first) continue;
    ++hits.at(round % 4);
    if (answers.t.is_given() && *answers.t) {
      ASSERT_NEAR(answers.t->value().to_double(), *first, 1e-4) << round;
    }
  }
  EXPECT_THAT(hits, ::testing::Each(::testing::Gt(50)));
}

TEST(HitTest, MeetsADisksPlaneOnOrOffTheSegment) {
  const Solved rim(kind(), with_segment(disk, "[3, 4, 0], [3, 4, 8]"));
  EXPECT_EQ(rim.shown("plane"), "(0, 0, 3, -6)");
  EXPECT_EQ(rim.shown("crossing"), "(3, 4, 2)");
  EXPECT_EQ(shot(disk, "[3, 4, 0], [3, 4, 8]"), "1/4, yes");
  EXPECT_EQ(shot(disk, "[0, 0, 0], [0, 0, 1]"), "2, no");
  EXPECT_EQ(shot(disk, "[0, 0, 0], [0, 0, 2]"), "1, yes");
}

TEST(HitTest, TakesASegmentThatIsParallelToADiskOrHasNoLength) {
  EXPECT_EQ(shot(disk, "[-9, 5, 2], [9, 5, 2]"), "none, yes");
  EXPECT_EQ(shot(disk, "[6, 0, 2], [9, 0, 2]"), "none, no");
  EXPECT_EQ(shot(disk, "[-9, 0, 3], [9, 0, 3]"), "none, no");
  EXPECT_EQ(shot(disk, "[1, 1, 2], [1, 1, 2]"), "none, yes");
}

TEST(HitTest, CountsTouchingASolidAndNothingLess) {
  EXPECT_EQ(shot(ball, "[-1, 5, 0], [3, 5, 0]"), "1/4, yes");
  EXPECT_EQ(shot(ball, R"([-1, "5 + 10^-40", 0], [3, "5 + 10^-40", 0])"), "none, no");
  EXPECT_EQ(shot(ball, "[1, 1, 1], [9, 9, 9]"), "0, yes");
  EXPECT_EQ(shot(ball, "[1, 1, 1], [1, 1, 1]"), "0, yes");
  EXPECT_EQ(shot(ball, "[6, 0, 0], [9, 0, 0]"), "none, no");
  EXPECT_EQ(shot(crate, "[-1, 1, 1], [1, 3, 3]"), "1/2, yes");
  EXPECT_EQ(shot(crate, "[-2, 2, 2], [6, 2, 2]"), "1/4, yes");
}

TEST(HitTest, EntersACylinderAlongItsAxisExactly) {
  // It starts 5√2 from the centre, goes 10√2, and meets the cap at 4.
  const Solved solved(kind(), with_segment(tube, "[-4, -5, 2], [6, 5, 2]"));
  EXPECT_EQ(solved["t"].number(), Rational(1, 2) - sqrt(Number(2)) / 5);
}

TEST(HitTest, ComparesNestedRootsExactly) {
  const Number radicand = 1 + sqrt(Number(2));
  const Number tiny = pow(Number(10), -40);
  const TieWatch watch;
  EXPECT_TRUE(std::is_eq(compare({1, 2, radicand}, {1, 1, 4 * radicand})));
  EXPECT_TRUE(std::is_lt(compare({1, 2, radicand}, {1 + tiny, 1, 4 * radicand})));
  EXPECT_TRUE(std::is_gt(compare({1, -2, radicand}, {1, -1, 4 * radicand + tiny})));
  EXPECT_FALSE(watch.saw_doubtful_tie());
}

TEST(HitTest, NamesBadInput) {
  const auto refusal = [](const std::string& json) { return testing::refusal(kind(), json); };
  EXPECT_THAT(
      refusal(with_point(R"("disk": {"center": [0, 0, 0], "normal": [0, 0, 0], "radius": 1})",
                         "[0, 0, 0]")),
      HasSubstr("normal"));
  EXPECT_THAT(refusal(with_point(R"("box": {"min": [0, 3, 0], "max": [1, 1, 1]})", "[0, 0, 0]")),
              HasSubstr(R"(less than the y of "min")"));
  EXPECT_THAT(refusal(with_point(R"("sphere": {"center": [0, 0, 0], "radius": -1})", "[0, 0, 0]")),
              HasSubstr("radius"));
  EXPECT_THAT(refusal(with_point(fmt::format("{}, {}", ball, crate), "[0, 0, 0]")),
              HasSubstr("box"));
  EXPECT_THAT(refusal(with_point(ball, "[0, 0]")), HasSubstr("point"));
}

TEST(HitTest, GeneratesEachSortWithClearFigures) {
  std::uint64_t seed = 0;
  for (const auto* collider : {"disk", "cylinder", "sphere", "box"}) {
    for (const auto* probe : {"point", "segment"}) {
      for (const std::string_view outcome : {"hit", "miss", "touch"}) {
        const std::string file = testing::generated(
            kind(), ++seed,
            fmt::format(R"({{"collider": "{}", "probe": "{}", "outcome": "{}"}})", collider, probe,
                        outcome));
        EXPECT_EQ(Solved(kind(), file)["hit"].truth(), outcome != "miss") << file;
        for (const Picture& picture : testing::pictures_of(kind(), file)) {
          EXPECT_EQ(picture.crowded, 0) << file;
        }
      }
    }
  }
}

/// The plane is 2x − y + 2z − 6 = 0, which is met at t = 3/7, in (18/7, 30/7, 18/7).
Checker target() {
  return {kind(),
          with_segment(R"("disk": {"center": [1, 2, 3], "normal": [2, -1, 2], "radius": 4})",
                       "[0, 3, 0], [6, 6, 6]")};
}

TEST(HitTestMarking, TakesAPlaneInAnyForm) {
  const Checker check = target();
  for (const std::string plane :
       {"(2, -1, 2, -6)", "-4, 2, -4, 12", "2x - y + 2z - 6 = 0", "2X+2Z = Y+6",
        "2(x-1) - (y-2) + 2(z-3) = 0", "0.67x - 0.33y + 0.67z = 2", "z = 3 - x + y/2",
        "2/3x - 1/3 y + 2/3z = 2", "δ=-6, α=2, β=-1, γ=2"}) {
    EXPECT_EQ(check("plane: " + plane)["plane"].verdict, "correct") << plane;
  }
  EXPECT_EQ(check("plane: α=2, β=-1, δ=2, γ=-6")["plane"].verdict, "incorrect");
  EXPECT_EQ(check("plane: (0, 0, 0, 0)")["plane"].verdict, "incorrect");
  EXPECT_EQ(check("plane: 2x^2 - y + 2z = 6")["plane"].verdict, "unreadable");
}

TEST(HitTestMarking, FollowsAWrongPlaneThrough) {
  const auto marked =
      target()("plane: 2x - y + 2z + 6 = 0\nt: -1/7\ncrossing: (-6/7, 18/7, -6/7)\nhit: no");
  EXPECT_EQ(marked["plane"].mistake, "constant-negated");
  for (const auto* part : {"t", "crossing", "hit"}) {
    EXPECT_EQ(marked[part].verdict, "follow-through") << part;
  }
  EXPECT_EQ(target()("plane: x = 0\nt: 0\ncrossing: (0, 3, 0)").score(), 0);
}

TEST(HitTestMarking, FollowsAWrongProjectionThrough) {
  // v = (3, 1, 3) and v·u = 4.
  const Checker check(kind(), with_point(tube, "[4, 1, 5]"));
  EXPECT_TRUE(check("v' = (2, 2, 0)\nv'' = (1, -1, 3)\nhit: miss").has_full_marks());
  const auto marked = check("parallel: (4, 4, 0)\nperpendicular: (-1, -3, 3)");
  EXPECT_EQ(marked["parallel"].mistake, "axis-not-normalised");
  EXPECT_EQ(marked["perpendicular"].verdict, "follow-through");
  EXPECT_EQ(check("parallel: (2.5, 2.5, 0)")["parallel"].mistake, "ignored-center");
}

TEST(HitTestMarking, NamesEachOtherMistake) {
  const auto named = [](const std::string& json, const std::string& part, const char* answer) {
    return Checker(kind(), json)(part + ": " + answer)[part].mistake;
  };
  const std::string through = with_segment(ball, "[-6, 0, 0], [14, 0, 0]");
  EXPECT_EQ(named(through, "t", "11/20"), "exit-for-entry");
  EXPECT_EQ(named(through, "t", "19/20"), "wrong-end");
  EXPECT_EQ(named(with_segment(disk, "[0, 0, 0], [0, 0, 1]"), "hit", "yes"), "whole-line");
  EXPECT_EQ(named(with_segment(crate, "[-1, -3, 1], [4, 7, 1]"), "t", "1/5"), "one-condition");
  EXPECT_EQ(named(with_point(tube, "[5, 4, 2]"), "hit", "yes"), "whole-length");
  EXPECT_EQ(named(with_point(ball, "[3, 0, 0]"), "hit", "no"), "radius-not-squared");
}

}  // namespace
}  // namespace showwork::hit_test
