#include <algorithm>
#include <map>

#include <fmt/core.h>
#include <gmock/gmock.h>

#include "kinds/catalog.hpp"
#include "kinds/framework/problem.hpp"
#include "kinds/navigation/simplify/kind.hpp"
#include "math/geometry/random_shapes.hpp"
#include "support/checking.hpp"
#include "support/figures.hpp"
#include "support/printing.hpp"
#include "support/solving.hpp"

namespace showwork::simplify {
namespace {

using ::testing::HasSubstr;

const Kind& kind() { return find_kind(catalog(), "simplify"); }

std::string file_of(std::string_view points, std::string_view keys) {
  return fmt::format(R"({{"points": {}, {}}})", points, keys);
}

testing::Solved solved(std::string_view points, std::string_view keys) {
  return {kind(), file_of(points, keys)};
}

/// From the three sides of the triangle alone, by the law of cosines.
Rational squared_height(const Instance& instance, std::size_t i, std::size_t from, std::size_t to) {
  const std::vector<Point>& at = instance.points;
  const Rational a = squared_length(at[i] - at[from]);
  const Rational b = squared_length(at[i] - at[to]);
  const Rational base = squared_length(at[to] - at[from]);
  const bool overhangs = instance.measure == Measure::segment && abs(a - b) > base;
  if (base == 0 || overhangs) return std::min(a, b);
  return a - (a + base - b) * (a + base - b) / (4 * base);
}

/// The usual recursive algorithm: the squared distance at which each point splits its span.
void split(const Instance& instance, std::size_t from, std::size_t to,
           std::map<std::size_t, Rational>& splits) {
  std::size_t farthest = from;
  Rational most = instance.epsilon.value().rational() * instance.epsilon.value().rational();
  for (std::size_t i = from + 1; i < to; ++i) {
    if (const Rational own = squared_height(instance, i, from, to); own > most) {
      most = own;
      farthest = i;
    }
  }
  if (farthest == from) return;
  splits[farthest] = most;
  split(instance, from, farthest, splits);
  split(instance, farthest, to, splits);
}

/// Measures every point again at every step.
std::vector<std::size_t> order_by_scanning(const Instance& instance) {
  std::vector<std::size_t> kept{0, instance.last()};
  std::vector<std::size_t> order;
  while (kept.size() < std::min(instance.keep, instance.points.size())) {
    Rational most = -1;
    std::size_t& farthest = order.emplace_back();
    for (std::size_t i = 1; i < instance.last(); ++i) {
      const auto after = std::ranges::lower_bound(kept, i);
      if (*after == i || squared_height(instance, i, after[-1], *after) <= most) continue;
      most = squared_height(instance, i, after[-1], *after);
      farthest = i;
    }
    kept.insert(std::ranges::lower_bound(kept, farthest), farthest);
  }
  return order;
}

/// Full of ties and repeated points, and sometimes where doubles cannot tell them apart.
Instance random_curve(Random& random) {
  const Rational huge = pow(Rational(10), 90);
  const Rational scale = random.pick(std::vector<Rational>{1, 1, Rational(1, 10), huge, 1 / huge});
  const Point origin{random.one_in(4) ? pow(Rational(10), 15) : 0, 0};
  Instance instance{.measure = random.one_in(2) ? Measure::line : Measure::segment};
  instance.points.resize(2 + random.below(10));
  for (Point& point : instance.points) point = origin + scale * random_point(random, 0, 5);
  if (random.one_in(4)) instance.points.push_back(instance.points.front());
  instance.epsilon = scale * Rational(random.between(0, 5), 2);
  return instance;
}

TEST(Simplify, KeepsWhatTheRecursiveAlgorithmKeeps) {
  Random random(1);
  for (int round = 0; round < 600; ++round) {
    const Instance instance = random_curve(random);
    std::map<std::size_t, Rational> expected;
    split(instance, 0, instance.last(), expected);
    std::map<std::size_t, Rational> found;
    for (const Deviation& one : simplified(instance).added) found[one.point] = one.squared;
    EXPECT_EQ(found, expected) << "round " << round;
  }
}

TEST(Simplify, AddsTheFarthestPointOfTheWholeCurve) {
  Random random(2);
  for (int round = 0; round < 400; ++round) {
    Instance instance = random_curve(random);
    instance.epsilon.reset();
    instance.keep = 2 + random.below(12);
    std::vector<std::size_t> found;
    for (const Deviation& one : simplified(instance).added) found.push_back(one.point);
    EXPECT_EQ(found, order_by_scanning(instance)) << "round " << round;
  }
}

TEST(Simplify, DropsAPointAtExactlyEpsilon) {
  EXPECT_EQ(solved("[[0, 0], [1, 0.3], [2, 0]]", R"("epsilon": 0.3)")["added"], Value(List{}));
  EXPECT_EQ(solved("[[0, 0], [0, 2], [3, 3]]", R"x("epsilon": "sqrt(2)")x")["added"],
            Value(List{}));
  EXPECT_EQ(solved("[[0, 0], [0, 2], [3, 3]]", R"("epsilon": 1.414)").shown("distances"), "√2");
}

TEST(Simplify, MeasuresToTheSegmentUnlessToldOtherwise) {
  constexpr const char* doubled_back = "[[0, 0], [9, 0], [4, 0]]";
  EXPECT_EQ(solved(doubled_back, R"("epsilon": 1)").shown("distances"), "5");
  EXPECT_EQ(solved(doubled_back, R"("epsilon": 1, "distance": "line")")["added"], Value(List{}));
  EXPECT_EQ(solved("[[0, 0], [3, 0], [3, 4], [0, 0]]", R"("keep": 9, "distance": "line")")
                .shown("distances"),
            "5, 12/5");
}

TEST(Simplify, NamesWhatIsWrongWithAProblem) {
  const auto refused = [](const char* points, const char* keys) {
    return testing::refusal(kind(), file_of(points, keys));
  };
  EXPECT_THAT(refused("[[0, 0]]", R"("keep": 2)"), HasSubstr("points"));
  EXPECT_THAT(refused("[[0, 0], [1, 1]]", R"("keep": 1)"), HasSubstr("keep"));
  EXPECT_THAT(refused("[[0, 0], [1, 1]]", R"("epsilon": -1)"), HasSubstr("epsilon"));
  EXPECT_THAT(refused("[[0, 0], [1, 1]]", R"("keep": 2, "epsilon": 1)"), HasSubstr("epsilon"));
}

TEST(Simplify, RefusesACurveThatTakesTooManyExactDistances) {
  Instance instance{.keep = 1'000};
  const Rational unit = 1 / pow(Rational(10), 900);
  for (int i = 0; i < 1'000; ++i) instance.points.push_back({i * unit, 0});
  const WorkMeter meter(1'000'000);
  EXPECT_THROW(simplified(instance), TooMuchWork);
}

// p2 is 6 from the base. Then p3 is 24/10 from p2-p4, and p1 is 14/10 from p0-p2.
constexpr const char* roof = "[[0, 0], [3, 4], [8, 6], [12, 0], [16, 0]]";

TEST(Simplify, ReadsAnswersAsStudentsWriteThem) {
  const testing::Checker check(kind(), file_of(roof, R"("epsilon": 1)"));
  for (const char* sheet :
       {"added: 2, 3, 1\ndistances: 6, 2.4, 7/5\nsimplified: (0,0) (3,4) (8,6) (12,0) (16,0)",
        "added: p2 -> P3 -> p1\ndistances: 6 2.40 1.40\nsimplified: p0, p1, p2, p3, p4",
        "added: p2 = (8,6), p3 = (12,0), p1 = (3,4)\nd: 6, 2.4, 1.4\nsimplified: p0-p1-p2-p3-p4",
        "added: 2 3 1\nd: 6, 2.4, 1.4\ncurve: p0(0,0), p1(3,4), p2=(8,6), p3=(12,0), p4=(16,0)",
        "added: [p2, p3, p1]\nd: 6, 2.4, 1.4\nsimplified: [p0, p1, p2, p3, p4]",
        "Order: 0, 4, 2, 3, 1\nd = 6, 12/5, 1.4\nresult: 4, 3, 2, 1, 0"}) {
    EXPECT_TRUE(check(sheet).has_full_marks()) << check(sheet).text();
  }
}

TEST(Simplify, TakesAClosedCurveWithoutItsFirstPointAgain) {
  const testing::Checker check(
      kind(), file_of("[[0, 0], [2, -0.5], [4, -1], [4, 3], [0, 0]]", R"("epsilon": 1)"));
  EXPECT_EQ(check("simplified: (0, 0), (4, -1), (4, 3)")["simplified"].verdict, "correct");
  EXPECT_NE(check("simplified: (0, 0), (4, 3)")["simplified"].verdict, "correct");
}

TEST(Simplify, FollowsThroughFromTheStudentsPoints) {
  const testing::Checker check(kind(), file_of(roof, R"("epsilon": 1)"));
  const auto marked = check("added: 2, 3\ndistances: 6, 2.4\nsimplified: p0, p2, p3, p4");
  EXPECT_THAT(marked["added"].feedback, HasSubstr("p1 still has to be added"));
  EXPECT_EQ(marked["distances"].verdict, "follow-through");
  EXPECT_EQ(marked["simplified"].verdict, "follow-through");
  EXPECT_EQ(check("added: none\ndistances: none\nsimplified: p0, p4").score(), 0);
  EXPECT_EQ(check("added: 2, 3, 9\ndistances: 6, 2.4")["distances"].verdict, "partial");
}

TEST(Simplify, NamesEachMistake) {
  const auto mistake = [](const char* points, const char* keys, const std::string& part,
                          const char* answer) {
    return testing::Checker(kind(), file_of(points, keys))(part + ": " + answer)[part].mistake;
  };
  EXPECT_EQ(mistake(roof, R"("epsilon": 1)", "added", "2, 1, 3"), "recursive-order");
  EXPECT_EQ(mistake(roof, R"("epsilon": 1)", "added", "2, 1"), "not-measured-again");
  EXPECT_EQ(mistake(roof, R"("epsilon": 1)", "added", "3, 4, 2"), "counted-from-one");
  EXPECT_EQ(mistake(roof, R"("epsilon": 1)", "distances", "6, 3, 1.75"), "vertical-distance");
  EXPECT_EQ(mistake(roof, R"("epsilon": 2)", "distances", "36, 5.76"), "squared-distance");
  EXPECT_EQ(mistake(roof, R"("epsilon": 1.4)", "added", "2, 3, 1"), "added-at-epsilon");
  EXPECT_EQ(mistake(roof, R"("keep": 3)", "added", "2, 3, 1"), "ends-not-counted");
  EXPECT_EQ(mistake("[[0, 0], [1, 2], [3, 2], [4, 0]]", R"("keep": 3)", "added", "2"), "wrong-tie");
  constexpr const char* hook = "[[0, 0], [8, 3], [4, 0]]";
  EXPECT_EQ(mistake(hook, R"("epsilon": 1)", "distances", "3"), "distance-to-line");
  EXPECT_EQ(mistake(hook, R"("epsilon": 1, "distance": "line")", "distances", "5"),
            "distance-to-segment");
}

TEST(Simplify, GeneratesAnOverhangThatMatters) {
  for (std::uint64_t seed = 1; seed <= 3; ++seed) {
    const std::string file = testing::generated(kind(), seed, R"({"overhang": true})");
    const std::string to_line = R"({"distance": "line",)" + file.substr(1);
    EXPECT_NE(testing::Solved(kind(), file)["distances"],
              testing::Solved(kind(), to_line)["distances"]);
  }
}

TEST(Simplify, TakesDistancesByThePointsThatLabelThem) {
  // p2 is 6 above the base, and then p3 is 12/5 from the segment that joins p2 to the end.
  const testing::Checker check(kind(), file_of(roof, R"("epsilon": 2)"));
  const auto verdict = [&](const std::string& answer) {
    return check("distances: " + answer)["distances"].verdict;
  };
  for (const char* right :
       {"p3 = 2.4, p2 = 6", "d(p3) = 2.4, d(p2) = 6", "p2: 6, p3: 2.4", "d(1) = 6, d(2) = 2.4"}) {
    EXPECT_EQ(verdict(right), "correct") << right;
  }
  EXPECT_NE(verdict("p3 = 6, p2 = 2.4"), "correct");
}

}  // namespace
}  // namespace showwork::simplify
