#include <gmock/gmock.h>

#include "kinds/search/path_smooth/kind.hpp"
#include "subject.hpp"
#include "support/checking.hpp"
#include "support/printing.hpp"

namespace showwork::path_smooth {
namespace {

using testing::Checker;
using ::testing::HasSubstr;

/// Greedy smoothing keeps v0, v2, v4 and v6, for 12. The shortest path is v0, v1, v3, v5, v6.
Checker round_a_block() {
  return {kind(), R"({"path": [[0, 0], [0, 2], [0, 4], [2, 4], [4, 4], [4, 2], [4, 0]],
      "obstacles": [{"rectangle": [1, -1, 3, 3]}],
      "ask": ["smoothed", "length", "optimal", "optimal_length", "links"]})"};
}

TEST(PathSmoothMarking, ReadsPointsByTheirCoordinatesOrTheirNames) {
  const Checker check = round_a_block();
  for (const std::string path : {"(0,0) (0,4) (4,4) (4,0)", "v0 -> v2 -> v4 -> v6",
                                 "V0, V2, V4, V6", "[[0,0],[0,4],[4,4],[4,0]]", "v0-v2-v4-v6",
                                 "v0 (0,0) -> v2 (0,4) -> v4 (4,4) -> v6 (4,0)"}) {
    EXPECT_EQ(check("smoothed: " + path)["smoothed"].verdict, "correct") << path;
  }
  EXPECT_EQ(check("smoothed: v0 (0,0), v2 (2,4), v6 (4,0)")["smoothed"].verdict, "unreadable");
  EXPECT_EQ(check("optimal length: 9.66")["optimal_length"].verdict, "correct");
}

TEST(PathSmoothMarking, AcceptsAnyShortestPathAndSaysWhyAnotherIsNot) {
  const Checker check(kind(), R"({"path": [[0, 0], [2, 2], [4, 0]], "waypoints": [[2, -2], [2, 5]],
                                  "obstacles": [{"rectangle": [1, -1, 3, 1]}]})");
  const auto optimal = [&](const std::string& path) {
    return check("optimal: " + path)["optimal"];
  };
  EXPECT_EQ(optimal("v0 v1 v2").verdict, "correct");
  EXPECT_EQ(optimal("v0 w0 v2").verdict, "correct");
  EXPECT_THAT(optimal("v0 w1 v2").feedback, HasSubstr("length is 2√29"));
  EXPECT_THAT(optimal("v0 v2").feedback, HasSubstr("enters P1"));
  EXPECT_THAT(optimal("(0,0) (1,1) (3,1) (4,0)").feedback, HasSubstr("not one of the points"));
}

TEST(PathSmoothMarking, FollowsThroughFromASlip) {
  const Checker check = round_a_block();
  // It stops short at v1, and goes on rightly from there: 3 of its 4 steps are the method's.
  const auto checked = check("smoothed: v0 v1 v3 v5 v6\nlength: 4 + 4*sqrt(2)");
  EXPECT_EQ(checked["smoothed"].score, Rational(3, 4));
  EXPECT_EQ(checked["length"].verdict, "follow-through");
  EXPECT_EQ(check("smoothed: v0 v6\nlength: 4").score(), 0);
  EXPECT_EQ(check("smoothed: v0 v1 v2 v3 v4 v5 v6").score(), 0);
}

TEST(PathSmoothMarking, NamesEachMistake) {
  const Checker block = round_a_block();
  EXPECT_EQ(block("smoothed: v0 v3 v6")["smoothed"].mistake, "kept-hidden-point");
  EXPECT_EQ(block("optimal: v0 v2 v4 v6")["optimal"].mistake, "smoothed-as-optimal");
  // Three along each of three sides, and two that graze a corner.
  EXPECT_EQ(block("links: 22")["links"].mistake, "links-counted-twice");

  const auto mistake = [](const std::string& obstacles, const std::string& path) {
    const Checker check(
        kind(), R"({"path": [[0, 0], [0, 4], [4, 4], [4, 0]], "obstacles": [)" + obstacles + "]}");
    return check("smoothed: " + path)["smoothed"].mistake;
  };
  EXPECT_EQ(mistake(R"({"rectangle": [1, 1, 2, 2]})", "v0 v3"), "farthest-visible");
  EXPECT_EQ(mistake(R"({"rectangle": [1, -1, 2, 0]})", "v0 v2 v3"), "touching-blocks");
  EXPECT_EQ(mistake(R"({"rectangle": [1, -1, 2, 0]}, {"rectangle": [1, 0, 2, 0.5]})", "v0 v3"),
            "through-shared-side");
}

}  // namespace
}  // namespace showwork::path_smooth
