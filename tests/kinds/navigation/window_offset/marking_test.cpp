#include <cmath>

#include <fmt/core.h>
#include <gmock/gmock.h>

#include "core/base/files.hpp"
#include "core/base/random.hpp"
#include "core/base/strings.hpp"
#include "kinds/navigation/window_offset/kind.hpp"
#include "subject.hpp"
#include "support/checking.hpp"
#include "support/folders.hpp"
#include "support/printing.hpp"

namespace showwork::window_offset {
namespace {

using testing::Checker;
using ::testing::HasSubstr;
using ::testing::Not;

/// A corridor 3 wide. Its inner edges af and bg are 5 long and have the offsets 5r/4 and 5r/3 at
/// a and g, and 5r/3 and r at f and b. Between them, bf is 3 long and has r at both ends.
Checker corridor_problem(std::string_view keys) {
  return {kind(), fmt::format(R"({{"mesh": {{
    "vertices": {{"a": [0, 0], "b": [4, 0], "c": [8, 0], "g": [8, 3], "f": [4, 3], "d": [0, 3]}},
    "faces": [["a","f","d"], ["a","b","f"], ["b","g","f"], ["b","c","g"]]}},
    "edge_names": {{"e1": ["f", "a"]}}, "edge": ["b", "a"], "start": [1.5, 1.5], "goal": [6.5, 1.5],
    {}}})",
                              keys)};
}

Checker example(std::string_view name, std::string_view ask) {
  const std::string text =
      read_source(testing::source_path(fmt::format("problems/window-offset/{}.json", name))).text;
  return {kind(), fmt::format(R"({{"ask": {}, {})", ask, text.substr(1))};
}

struct WorkedEnd {
  char vertex;
  std::string walls;
  std::array<double, 2> offsets;
};

struct WorkedEdge {
  double length;
  std::array<WorkedEnd, 2> ends;
};

using Work = std::vector<WorkedEdge>;

Work right_work(double r) {
  return {{5, {{{'a', "bd", {5 * r / 3, 5 * r / 4}}, {'f', "dg", {5 * r / 3, r}}}}},
          {3, {{{'b', "ac", {r, r}}, {'f', "dg", {r, r}}}}},
          {5, {{{'b', "ac", {r, 5 * r / 3}}, {'g', "cf", {5 * r / 4, 5 * r / 3}}}}}};
}

/// The offsets, and the windows and the verdict that follow from them, in an order and from ends
/// chosen at random.
std::string carry_on(Work work, Random& random) {
  random.shuffle(work);
  std::string offsets;
  std::string windows;
  bool reachable = true;
  for (auto& [length, ends] : work) {
    if (random.one_in(2)) std::swap(ends[0], ends[1]);
    for (const std::size_t i : {0U, 1U}) {
      const WorkedEnd& end = ends[i];
      offsets += fmt::format("({}, {}): {}={:.6f}, {}={:.6f}\n", end.vertex, ends[1 - i].vertex,
                             end.walls[0], end.offsets[0], end.walls[1], end.offsets[1]);
    }
    const double from = std::ranges::max(ends[0].offsets) / length;
    const double to = 1 - (std::ranges::max(ends[1].offsets) / length);
    reachable = reachable && from <= to;
    if (from > to) continue;
    windows += fmt::format("{}{}: [{:.3f}, {:.3f}]\n", ends[0].vertex, ends[1].vertex, from, to);
  }
  return fmt::format("offsets:\n{}windows:\n{}reachable: {}", offsets, windows, reachable);
}

constexpr std::string_view chain =
    R"("radius": 1, "ask": {"offsets": 12, "windows": 6, "reachable": 1})";

TEST(WindowMarking, ChargesAnErrorInAnOffsetOnce) {
  const Checker check = corridor_problem(chain);
  Random random(1);
  for (int round = 0; round < 60; ++round) {
    Work work = right_work(1);
    const std::string right = carry_on(work, random);
    EXPECT_TRUE(check(right).has_full_marks()) << right;
    work[random.below(3)].ends[random.below(2)].offsets[random.below(2)] =
        0.73 * random.between(1, 7);
    const std::string slipped = carry_on(work, random);
    EXPECT_EQ(check(slipped).score(), 18) << slipped << check(slipped).text();
  }
}

TEST(WindowMarking, TakesWindowsFromRoundedOffsets) {
  const Checker check = corridor_problem(chain);
  const std::string offsets =
      "offsets:\naf: b=1.67, d=1.25\nfa: d=1.67, g=1\nbf: a=1, c=1\nfb: d=1, g=1\n"
      "bg: a=1, c=1.67\ngb: c=1.25, f=1.67\n";
  const std::string windows = "windows:\naf: 0.334, 0.666\nbf: 1/3, 2/3\nbg: 0.334, 0.666";
  EXPECT_EQ(check(offsets + windows)["windows"].verdict, "correct");
  EXPECT_EQ(check(windows)["windows"].score, 4);
}

TEST(WindowMarking, HoldsAnEndToThePrecisionAsItIsWritten) {
  const Checker check = corridor_problem(R"("radius": 0.162, "ask": {"windows": 6})");
  const auto score = [&](std::string_view row) {
    return check(fmt::format(R"({{"answers": {{"windows": [{},
      {{"edge": ["g", "b"], "from": 0.054, "to": 0.946}},
      {{"edge": "e1.twin", "from": "27/500", "to": 0.95}}]}}}})",
                             row))
        .score();
  };
  EXPECT_EQ(score(R"({"edge": ["f", "b"], "from": 0.054, "to": 0.95})"), 6);
  EXPECT_EQ(score(R"({"edge": ["f", "b"], "from": 0.95, "to": 0.054})"), 6);
  EXPECT_EQ(score(R"({"edge": ["f", "b"], "from": 0.05, "to": 0.95})"), 5);
  EXPECT_EQ(score(R"({"edge": ["f", "b"], "from": 0.2, "to": 0.8})"), 4);
  EXPECT_EQ(score(R"({"edge": ["a", "g"], "from": 0.054, "to": 0.95})"), 4);
}

TEST(WindowMarking, TakesSpokesInAnyOrderAndARouteInEitherDirection) {
  const Checker check =
      corridor_problem(R"("radius": 1, "ask": ["previous", "next", "spokes", "route"])");
  EXPECT_TRUE(check("e' = (c, b)\ne'' = ad\nL = af, bg, bf\nroute: e1 -> (f, b) -> (b, g)")
                  .has_full_marks());
  EXPECT_EQ(check("previous: bc\nspokes: e1, bg, bf\nroute: af, bg").score(), Rational(4, 3));
}

TEST(WindowMarking, TellsAnEmptyRouteFromNoRoute) {
  const Checker check(kind(), R"({"mesh": {"vertices": {"a": [0, 0], "b": [9, 0], "c": [0, 9]},
    "faces": [["a", "b", "c"]]}, "radius": 1, "start": [2, 2], "goal": [3, 3], "ask": ["route"]})");
  EXPECT_EQ(check("route: none").score(), 1);
  EXPECT_EQ(check("route: no route").score(), 0);
}

TEST(WindowMarking, GivesHalfForARouteThatLosesTheTie) {
  const Checker check(kind(), R"({"mesh": {
    "vertices": {"a": [0, 0], "b": [10, 0], "c": [10, 10], "d": [0, 10], "m": [5, 5]},
    "faces": [["a","b","m"], ["b","c","m"], ["c","d","m"], ["d","a","m"]]},
    "radius": 1, "start": [5, 2], "goal": [5, 8], "ask": ["route"]})");
  EXPECT_EQ(check("route: am, dm").score(), 1);
  EXPECT_EQ(check("route: bm, mc").score(), Rational(1, 2));
  EXPECT_EQ(check("route: cm, bm").score(), 0);
}

TEST(WindowMarking, TakesEitherVerdictOnlyWhereTheMethodIsWrong) {
  const Checker gap = example("narrow-gap", R"(["reachable", "truly_reachable"])");
  EXPECT_EQ(gap("reachable: yes\ntruly_reachable: no").score(), 2);
  EXPECT_EQ(gap("reachable: no\ntruly_reachable: yes").score(), 1);
  EXPECT_EQ(corridor_problem(chain)("reachable: no").score(), 0);
}

TEST(WindowMarking, TakesAnEdgesClearStretchesForItsWindow) {
  // The obstacle vertex c is 3 from ab, so a disk of radius 5 must keep 4 from the foot of it.
  const Checker check(kind(), R"({"mesh": {
    "vertices": {"a": [0, 0], "b": [40, 0], "c": [20, 3], "d": [20, -60], "p": [0, 30], "q": [40, 30]},
    "faces": [["a","d","b"], ["a","b","c"], ["a","c","p"], ["c","b","q"]]},
    "radius": 5, "ask": ["clear", "windows"]})");
  const auto names_ab = [&](std::string_view rows) {
    return check(fmt::format("windows:\n{}", rows))["windows"].first_error == 1;
  };
  const double start = 5 * std::sqrt(10) / 3 / 40;
  EXPECT_FALSE(names_ab(fmt::format("ab: {:.3f}, {:.3f}", start, 1 - start)));
  EXPECT_FALSE(names_ab(fmt::format("ab: {0:.3f}, 0.4\nba: {0:.3f}, 0.4", start)));
  EXPECT_TRUE(names_ab(fmt::format("ab: {:.3f}, 0.4", start)));
}

TEST(WindowMarking, NamesEachMistakeAndFollowsItsVerdict) {
  const Checker check = corridor_problem(R"("radius": 1.2, "ask": ["windows"])");
  const auto mistake = [&](std::string_view af, std::string_view bg) {
    return check(fmt::format("windows:\naf: {}\nbf: .4, .6\nbg: {}", af, bg))["windows"].mistake;
  };
  EXPECT_EQ(mistake(".24, .76", ".24, .76"), "ignored-angle");
  EXPECT_EQ(mistake(".3, .76", ".24, .7"), "smaller-offset");
  EXPECT_EQ(mistake(".24, .6", ".4, .6"), "");
  // One edge ignores the angle, but the other is right.
  EXPECT_EQ(mistake(".24, .76", ".4, .6"), "");
  // With no radius, every method gives the whole of each edge.
  const auto point =
      corridor_problem(R"("radius": 0)")("windows:\naf: 0, 1\nbf: 0, 1\nbg: 0, 1")["windows"];
  EXPECT_EQ(point.verdict, "correct");
  EXPECT_EQ(point.mistake, "");
}

TEST(WindowMarking, FollowsNothingFromATrivialAnswer) {
  const Checker check = corridor_problem(chain);
  Random random(2);
  for (const double r : {0.0, 0.01, 100.0}) {
    const auto marked = check(replace_all(carry_on(right_work(r), random), "true", "false") + "\n");
    EXPECT_EQ(marked.score(), 0) << marked.text();
  }
  EXPECT_EQ(check("offsets: none\nwindows: none\nreachable: no").score(), 0);
  EXPECT_EQ(check("windows:\naf: 0.1, 0.9\nbg: 0.1, 0.9\nreachable: no").score(), 0);
  EXPECT_EQ(check("windows:\naf: 0.2, 0.8\nbg: 0.2, 0.8\nreachable: no").score(), 1);
}

TEST(WindowMarking, GivesHintsThatHoldNoRightValue) {
  const Checker check = corridor_problem(R"("radius": 1)");
  const std::string sheet = "previous: af\noffsets:\naf: b=7, d=7\nwindows:\naf: 0.1, 0.9";
  for (const char* right : {"(c, b)", "5/3", "1/3"}) {
    EXPECT_THAT(check(sheet).text(), HasSubstr(right));
    EXPECT_THAT(check(sheet, Disclosure::hint).text(), Not(HasSubstr(right)));
  }
}

}  // namespace
}  // namespace showwork::window_offset
