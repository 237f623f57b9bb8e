#include <algorithm>
#include <map>

#include <fmt/core.h>
#include <gmock/gmock.h>

#include "kinds/catalog.hpp"
#include "kinds/collisions/grid_line/kind.hpp"
#include "math/geometry/random_shapes.hpp"
#include "support/checking.hpp"
#include "support/figures.hpp"
#include "support/printing.hpp"
#include "support/solving.hpp"

namespace showwork::grid_line {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;

const Kind& kind() { return find_kind(catalog(), "grid-line"); }

std::string file_of(std::string_view keys) { return fmt::format("{{{}}}", keys); }
testing::Solved solved(std::string_view keys) { return {kind(), file_of(keys)}; }
std::string refused(std::string_view keys) { return testing::refusal(kind(), file_of(keys)); }

/// Clips the segment to every open square in turn, and orders them by where it enters.
List by_clipping(const Point& from, const Point& to, int n, int cell) {
  std::map<Rational, Value> entered;
  for (int k = 0; k < n * n; ++k) {
    const Point square{k / n, k % n};
    Rational enter = 0;
    Rational leave = 1;
    for (const auto axis : {&Point::x, &Point::y}) {
      const Rational low = cell * square.*axis - from.*axis;
      const Rational high = low + cell;
      const Rational way = to.*axis - from.*axis;
      if (way != 0) {
        enter = std::max(enter, std::min(low / way, high / way));
        leave = std::min(leave, std::max(low / way, high / way));
      } else if (low >= 0 || high <= 0) {
        leave = 0;
      }
    }
    if (enter < leave) entered[enter] = square;
  }
  return list_of(entered, [](const auto& entry) { return entry.second; });
}

/// The course's pseudocode, with a square classified by the sides that its corners are on.
List by_the_course(const Rational& a, const Rational& b, int n, int cell) {
  const auto classify = [&](int i, int j) {
    bool above = false;
    bool below = false;
    for (int k = 0; k < 4; ++k) {
      const Rational over = (j + k % 2) * cell - (a * (i + k / 2) * cell + b);
      above = above || over > 0;
      below = below || over < 0;
    }
    return static_cast<int>(above) - static_cast<int>(below);
  };
  List out;
  int i = 0;
  int j = 0;
  while (j < n && classify(i, j) < 0) ++j;
  while (i < n && j < n) {
    out.emplace_back(List{i, j});
    ++(classify(i + 1, j) == 0 ? i : j);
  }
  return out;
}

TEST(GridLine, AgreesWithClippingASegmentToEverySquare) {
  Random random(1);
  for (int round = 0; round < 600; ++round) {
    const int n = random.between(1, 5);
    const int cell = random.between(1, 3);
    const Point from = random_point(random, -2, n * cell + 2);
    const Point to = random_point(random, -2, n * cell + 2);
    const std::string keys =
        fmt::format(R"("n": {}, "cell": {}, "segment": [[{}, {}], [{}, {}]])", n, cell,
                    from.x.to_double(), from.y.to_double(), to.x.to_double(), to.y.to_double());
    EXPECT_EQ(solved(keys)["squares"], Value(by_clipping(from, to, n, cell))) << keys;
  }
}

TEST(GridLine, WarnsExactlyWhenTheCoursesWalkIsWrong) {
  Random random(2);
  int warned = 0;
  for (int round = 0; round < 600; ++round) {
    const int n = random.between(1, 5);
    const int cell = random.between(1, 3);
    const int sixths = random.between(-6, 15);
    const int quarters = random.between(-12, 4 * n * cell + 4);
    const Rational a(sixths, 6);
    const Rational b(quarters, 4);
    const std::string keys =
        fmt::format(R"("n": {}, "cell": {}, "line": {{"slope": "{}/6", "intercept": "{}/4"}})", n,
                    cell, sixths, quarters);
    const List right = by_clipping({-1, b - a}, {20, 20 * a + b}, n, cell);
    const testing::Solved found = solved(keys);
    EXPECT_EQ(found["squares"], Value(right)) << keys;
    EXPECT_EQ(found.warnings().empty(), by_the_course(a, b, n, cell) == right) << keys;
    warned += static_cast<int>(found.warnings().size());
  }
  EXPECT_GT(warned, 100);
  EXPECT_LT(warned, 500);
}

TEST(GridLine, SaysWhichAssumptionOfTheWalkFails) {
  const auto late = solved(R"("n": 4, "line": {"slope": 1, "intercept": -1.5})");
  EXPECT_EQ(late.shown("squares"), "(1, 0), (2, 0), (2, 1), (3, 1), (3, 2)");
  EXPECT_THAT(late.warnings(), ElementsAre("course-method-differs"));
  EXPECT_THAT(late.prose(), HasSubstr("first column. Here it gives [0, 0], but [1, 0]"));
  EXPECT_THAT(solved(R"("n": 2, "line": {"slope": 1})").prose(),
              HasSubstr("does not handle a line that passes through a corner"));
  EXPECT_THAT(solved(R"("n": 2, "line": {"slope": -1, "intercept": 1.5})").prose(),
              HasSubstr("does not fall"));
  EXPECT_THAT(solved(R"("n": 2, "line": {"slope": 1, "intercept": 2})").warnings(), IsEmpty());
}

TEST(GridLine, IsExactAtCorners) {
  // In doubles, 0.3 / 0.1 is less than 3.
  EXPECT_EQ(solved(R"("n": 4, "cell": 0.1, "point": [0.3, 0])").shown("square"), "(3, 0)");
  EXPECT_EQ(solved(R"("n": 2, "line": {"slope": 1, "intercept": 1e-60})").shown("squares"),
            "(0, 0), (0, 1), (1, 1)");
  EXPECT_EQ(solved(R"x("n": 2, "line": {"slope": "sqrt(2)", "intercept": "1-sqrt(2)"})x")
                .shown("squares"),
            "(0, 0), (1, 1)");
}

TEST(GridLine, WarnsOfACoordinateTooVagueToPlace) {
  EXPECT_THAT(solved(R"x("n": 4, "point": ["1e90 * (pi - pi)", 1])x").warnings(),
              ElementsAre("approximate-tie"));
}

TEST(GridLine, FindsAPointsSquareAndItsCorners) {
  const auto found = solved(R"("n": 4, "cell": 2, "point": [5, 2])");
  EXPECT_EQ(found.shown("square"), "(2, 1)");
  EXPECT_EQ(found.shown("corners"), "(4, 2), (4, 4), (6, 2), (6, 4)");
  for (const char* point : {"[4, 1]", "[1, -0.01]", "[1e90, 1]"}) {
    EXPECT_TRUE(solved(fmt::format(R"("n": 4, "point": {})", point))["square"].is_none());
  }
}

TEST(GridLine, NamesWhatIsWrongWithAProblem) {
  EXPECT_THAT(refused(R"("n": 4)"), HasSubstr("segment"));
  EXPECT_THAT(refused(R"("n": 4, "cell": 0, "point": [1, 1])"), HasSubstr("cell"));
  EXPECT_THAT(refused(R"("n": 100001, "line": {"slope": 1})"), HasSubstr("100,000"));
  EXPECT_THAT(refused(R"("n": 1e9, "segment": [[0, 0], [1, 1e8]])"), HasSubstr("100,000"));
  EXPECT_EQ(refused(R"("n": 1e9, "segment": [[0, 0], [1, 8]])"), "");
}

TEST(GridLine, ReadsSquaresAsStudentsWriteThem) {
  const testing::Checker check(kind(), R"({"n": 2, "line": {"slope": 0.5, "intercept": 0.25}})");
  for (const char* sheet : {"squares: [0,0], [1,0], [1,1]", "Cells = (0,0) (1,0) (1,1)",
                            "squares: [0,0] -> [1,0] -> [1,1]", "squares:\n0,0\n1,0\n1,1"}) {
    EXPECT_TRUE(check(sheet).has_full_marks()) << check(sheet).text();
  }
  EXPECT_EQ(check("squares: [0,0], [1,0]")["squares"].verdict, "partial");
}

TEST(GridLine, NamesMistakesAlongALine) {
  // At x = 0, 2, 4, 6 the height is -3, -1/2, 2, 9/2.
  const testing::Checker check(kind(),
                               R"({"n": 3, "cell": 2, "line": {"slope": 1.25, "intercept": -3}})");
  const auto mistake = [&](const std::string& squares) {
    return check("squares: " + squares)["squares"].mistake;
  };
  EXPECT_TRUE(check("squares: [1,0], [2,1], [2,2]").has_full_marks());
  EXPECT_EQ(mistake("[1,0], [2,0], [2,1], [2,2]"), "touched-squares");
  EXPECT_EQ(mistake("[0,0], [1,0], [1,1], [2,1], [2,2]"), "course-walk");
  EXPECT_EQ(mistake("[1,0], [2,1]"), "one-per-column");
  EXPECT_EQ(mistake("[2,0]"), "ignored-cell-size");
  EXPECT_EQ(mistake("[0,1], [1,2], [2,2]"), "row-first");
  EXPECT_EQ(mistake("[2,1], [3,2], [3,3]"), "counted-from-one");
}

TEST(GridLine, FollowsCornersFromTheStudentsSquare) {
  const testing::Checker check(kind(), R"({"n": 6, "cell": 4, "point": [11, 5]})");
  const auto marked = check("square: [3, 1]\ncorners: (12,4), (16,4), (16,8), (12,8)");
  EXPECT_EQ(marked["square"].mistake, "rounded");
  EXPECT_EQ(marked["corners"].verdict, "follow-through");
  EXPECT_EQ(check("square: [0, 0]\ncorners: (0,0), (0,4), (4,0), (4,4)").score(), 0);
}

TEST(GridLine, GeneratesEachTwist) {
  for (std::uint64_t seed = 1; seed <= 3; ++seed) {
    for (const std::string_view twist : {"none", "late", "falling", "corner"}) {
      const std::string options = fmt::format(R"({{"twist": "{}"}})", twist);
      const testing::Solved found(kind(), testing::generated(kind(), seed, options));
      EXPECT_EQ(found.warnings().empty(), twist == "none") << twist;
    }
  }
}

}  // namespace
}  // namespace showwork::grid_line
