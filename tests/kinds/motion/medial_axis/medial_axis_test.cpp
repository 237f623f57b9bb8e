#include <algorithm>
#include <cmath>

#include <gmock/gmock.h>

#include "kinds/catalog.hpp"
#include "kinds/motion/medial_axis/kind.hpp"
#include "output/figure/drawing.hpp"
#include "support/checking.hpp"
#include "support/polygons.hpp"
#include "support/solving.hpp"

namespace showwork::medial_axis {
namespace {

using testing::Checker;
using ::testing::HasSubstr;
using testing::refusal;
using testing::Solved;

const Kind& kind() { return find_kind(catalog(), "medial-axis"); }

constexpr int rounds = 40;

/// In floating point: the clearance, and how many different nearest points there are.
std::pair<double, std::size_t> measure(const Polygon& domain, const Spot& at) {
  Spots feet;
  for (const Segment& wall : sides(domain)) {
    const Spot way = spot(wall.to - wall.from);
    const double t = std::clamp(dot(at - spot(wall.from), way) / dot(way, way), 0.0, 1.0);
    feet.push_back(spot(wall.from) + t * way);
  }
  double least = HUGE_VAL;
  for (const Spot& foot : feet) least = std::min(least, size_of(foot - at));
  Spots nearest;
  for (const Spot& foot : feet) {
    const auto is_same = [&](const Spot& old) { return size_of(old - foot) < 1e-4; };
    if (size_of(foot - at) < least + 1e-11 && std::ranges::none_of(nearest, is_same)) {
      nearest.push_back(foot);
    }
  }
  return {least, nearest.size()};
}

TEST(MedialAxis, HasTheJunctionsThatDistancesAndEulersFormulaCallFor) {
  Random random(1);
  for (int round = 0; round < rounds * 2; ++round) {
    const Polygon domain = canonical(testing::random_polygon(random, random.between(3, 6)));
    SCOPED_TRACE(::testing::PrintToString(domain));
    const Answers answers = solve({domain});
    int branches = 0;
    for (const auto& [at, clearance] : *answers.junctions) {
      const auto [least, count] = measure(domain, spot(at));
      EXPECT_NEAR(clearance.to_double(), least, 1e-9);
      EXPECT_GE(count, 3);
      branches += static_cast<int>(count) - 2;
    }
    // The axis has a leaf at each convex corner, and a loop for each hole.
    const auto leaves = static_cast<int>(corner_count(domain) - reflex_count(domain));
    if (!rings_touch(domain)) {
      EXPECT_EQ(branches, leaves - 2 + 2 * std::ssize(domain.holes));
    }

    double widest_seen = 0;
    for (int i = 0; i < 25 * 25; ++i) {
      const Point point = Point{i % 25, i / 25} / 4;
      if (locate(domain, point) != Containment::inside) continue;
      widest_seen = std::max(widest_seen, measure(domain, spot(point)).first);
    }
    EXPECT_NEAR(answers.largest_radius->to_double(), widest_seen + 0.09, 0.0901);
  }
}

TEST(MedialAxis, IsExactInATriangleAndAnL) {
  // The inscribed circle of a 3-4-5 triangle has the radius (3 + 4 − 5)/2.
  EXPECT_EQ(Solved(kind(), R"({"domain": [[0, 0], [0.4, 0], [0, 0.3]]})")["largest_radius"],
            Value(Rational(1, 10)));
  // r + r√2 = 4√2.
  const Solved hall(kind(), kind().example);
  EXPECT_EQ(hall["largest_radius"], Value(8 - 4 * sqrt(Number(2))));
  EXPECT_EQ(hall.shown("on_axis"), "no, yes, no");
  EXPECT_THAT(hall.warnings(), ::testing::IsEmpty());
}

TEST(MedialAxis, TakesJunctionsInAnyOrderAndNamesMistakes) {
  const Checker check(kind(), kind().example);
  EXPECT_EQ(check("junctions:\n(10, 2): 2\n(2.34, 2.34): 2.34\n(2, 10): 2")["junctions"].verdict,
            "correct");
  const auto slip = check("junctions:\n(10, 2): 2\n(3, 3): 3\n(2, 10): 2\nlargest_radius: 3");
  EXPECT_EQ(slip["largest_radius"].verdict, "follow-through");
  EXPECT_EQ(check("clearances: 3, 2, 1")["clearances"].mistake, "reflex-corner-missed");
  EXPECT_EQ(check("on_axis: yes, yes, no")["on_axis"].mistake, "corner-counted-twice");
  EXPECT_EQ(check("largest_radius: 4.69")["largest_radius"].mistake, "width-for-clearance");
}

TEST(MedialAxis, ReadsItsOwnKeyWhereALongRowIsWrapped) {
  const std::string problem = R"({"domain": [[0, 0], [7, 1], [9, 6], [4, 3], [-1, 8]]})";
  const std::string key = Solved(kind(), problem).text();
  EXPECT_THAT(key, HasSubstr("):\n"));
  EXPECT_TRUE(Checker(kind(), problem)(key).has_full_marks());
}

TEST(MedialAxis, RefusesAQueryOutsideAndCoordinatesThatAreTooFine) {
  EXPECT_THAT(refusal(kind(), R"({"domain": [[0, 0], [4, 0], [0, 3]], "queries": [[4, 3]]})"),
              HasSubstr("outside the domain"));
  EXPECT_THAT(refusal(kind(), R"({"domain": [[0, 0], [1, 0], [0.5, 0.8660254037844386]]})"),
              HasSubstr("fewer decimal places"));
}

}  // namespace
}  // namespace showwork::medial_axis
