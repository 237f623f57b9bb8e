#include "math/geometry/polygon.hpp"

#include <gtest/gtest.h>

#include "core/base/random.hpp"
#include "math/geometry/convex.hpp"
#include "support/printing.hpp"

namespace showwork {
namespace {

Ring square() { return rectangle({0, 0}, {4, 4}); }

TEST(Polygon, CanonicalFormStartsLowestAndDropsStraightCorners) {
  EXPECT_EQ(canonical(Ring{{0, 2}, {2, 2}, {2, 0}, {1, 0}, {1, 1}, {0, 1}}),
            (Ring{{1, 0}, {2, 0}, {2, 2}, {0, 2}, {0, 1}, {1, 1}}));
  EXPECT_EQ(canonical(Ring{{2, 0}, {0, 0}, {0, 4}, {2, 4}, {4, 4}, {4, 0}}), square());
}

TEST(Polygon, AHoleTakesAreaAndMakesReflexCorners) {
  const Polygon frame{square(), {rectangle({1, 1}, {2, 3})}};
  EXPECT_EQ(area(frame), 14);
  EXPECT_EQ(reflex_count(frame), 4);
  EXPECT_EQ(locate(frame, {Rational(3, 2), 2}), Containment::outside);
  EXPECT_EQ(locate(frame, {2, 2}), Containment::boundary);
  EXPECT_EQ(locate(frame, {3, 2}), Containment::inside);
}

TEST(Polygon, AHullMayHaveNoArea) {
  EXPECT_EQ(convex_hull({{1, 1}, {2, 2}, {0, 0}, {1, 1}}), (Ring{{0, 0}, {2, 2}}));
  EXPECT_EQ(convex_hull({{4, 4}, {2, 0}, {0, 4}, {1, 1}, {4, 0}, {0, 0}}), square());
}

TEST(Simplicity, NamesTheSidesThatMeet) {
  using Sort = SelfContact::Sort;
  const auto fault = [](const Ring& ring) {
    const SelfContact contact = self_contact(ring).value();
    return std::tuple(contact.sort, contact.first, contact.second);
  };
  EXPECT_FALSE(self_contact({{0, 0}, {1, 0}, {2, 0}, {0, 2}}));
  EXPECT_EQ(fault({{0, 0}, {2, 2}, {2, 0}, {0, 2}}), std::tuple(Sort::cross, 0, 2));
  EXPECT_EQ(fault({{0, 0}, {3, 0}, {2, 0}, {0, 2}}), std::tuple(Sort::overlap, 0, 1));
  EXPECT_EQ(fault({{0, 0}, {4, 0}, {4, 2}, {2, 0}, {0, 2}}), std::tuple(Sort::touch, 0, 2));
}

TEST(Simplicity, ARingMayLeaveAnotherThroughItsOwnCorners) {
  EXPECT_TRUE(runs({{2, 0}, {3, 1}, {1, 1}}, Containment::inside, square()));
  EXPECT_FALSE(runs({{2, 1}, {1, 0}, {2, -1}, {3, 0}}, Containment::inside, square()));
  EXPECT_FALSE(runs({{1, 0}, {3, 0}, {2, 1}}, Containment::inside, square()));
}

TEST(Simplicity, AHoleThatTouchesTwiceSevers) {
  EXPECT_FALSE(severing_point({square(), {{{2, 0}, {3, 1}, {1, 1}}}}));
  EXPECT_EQ(severing_point({square(), {{{2, 0}, {3, 2}, {2, 4}}}}), (Point{2, 4}));
}

TEST(Convex, TouchingIsNotEntering) {
  EXPECT_FALSE(enters({{-1, 0}, {5, 0}}, square()));
  EXPECT_FALSE(enters({{-1, 1}, {1, -1}}, square()));
  EXPECT_TRUE(enters({{0, 0}, {4, 4}}, square()));
  EXPECT_FALSE(common_point(square(), rectangle({4, 0}, {5, 4})));
  EXPECT_EQ(common_point(square(), rectangle({2, 2}, {9, 9})), (Point{3, 3}));
}

TEST(Convex, TheEdgeMergeGivesTheHullOfAllSumsOfCorners) {
  Random random(1);
  const auto random_convex = [&] {
    std::vector<Point> points(random.between(1, 7));
    for (Point& point : points) point = {random.between(-2, 2), random.between(-2, 2)};
    return convex_hull(points);
  };
  for (int round = 0; round < 2'000; ++round) {
    const Ring a = random_convex();
    const Ring b = random_convex();
    std::vector<Point> sums;
    for (const Point& p : a) {
      for (const Point& q : b) sums.push_back(p + q);
    }
    ASSERT_EQ(merge_edges(a, b).sum(), convex_hull(sums));
  }
}

}  // namespace
}  // namespace showwork
