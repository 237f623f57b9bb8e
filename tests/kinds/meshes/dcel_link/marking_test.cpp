// Marks sheets about a wheel, whose walks can be written down without a DCEL.

#include <algorithm>

#include <fmt/core.h>
#include <gmock/gmock.h>

#include "core/base/random.hpp"
#include "core/base/strings.hpp"
#include "kinds/meshes/dcel_link/kind.hpp"
#include "subject.hpp"
#include "support/checking.hpp"
#include "support/printing.hpp"

namespace showwork::dcel_link {
namespace {

using testing::Checker;
using ::testing::HasSubstr;
using ::testing::Not;
using Words = std::vector<std::string>;

/// The hub v has the rim a to h, and the triangles axb and cyd stand on that. The segment passes
/// just above v.
Checker wheel(std::string_view keys) {
  return {kind(), fmt::format(R"({{"mesh": {{
    "vertices": {{"v": [0, 0], "a": [4, 0], "b": [3, 3], "c": [0, 4], "d": [-3, 3], "e": [-4, 0],
                 "f": [-3, -3], "g": [0, -4], "h": [3, -3], "x": [6, 3], "y": [-3, 6]}},
    "faces": [["v","a","b"], ["v","b","c"], ["v","c","d"], ["v","d","e"], ["v","e","f"],
              ["v","f","g"], ["v","g","h"], ["v","h","a"], ["a","x","b"], ["c","y","d"]]}},
    "edge_names": {{"e0": ["a", "b"], "e1": ["c", "b"]}}, "segment": [[-5, 1], [6, 1]], {}}})",
                              keys)};
}

const Words rim{"ab", "bc", "cd", "de", "ef", "fg", "gh", "ha"};

Words turned(Words words, Random& random) {
  std::ranges::rotate(words, words.begin() + random.between(0, static_cast<int>(words.size()) - 1));
  return words;
}

/// A sheet that gives these half-edges, in a notation chosen at random.
std::string sheet(std::string_view part, Words edges, Random& random) {
  const std::size_t style = random.below(5);
  for (std::string& e : edges) {
    if ((e == "ab" || e == "bc") && random.one_in(2)) {
      e = e == "ab" ? "e0" : "e1.twin";
      if (style == 0) e = fmt::format("\"{}\"", e);
      continue;
    }
    const Words forms{fmt::format(R"(["{}", "{}"])", e[0], e[1]),
                      fmt::format("({}, {})", e[0], e[1]), fmt::format("{}->{}", e[0], e[1]),
                      fmt::format("{}-{}", e[0], e[1]), e};
    e = forms[style];
  }
  return style == 0 ? fmt::format(R"({{"answers": {{"{}": [{}]}}}})", part, join(edges, ", "))
                    : fmt::format("{}: {}", part, join(edges, ", "));
}

TEST(LinkMarking, TakesAClosedLinkFromAnyStartInAnyNotation) {
  const Checker check = wheel(R"("link": "v", "ask": ["link"])");
  Random random(1);
  for (int round = 0; round < 100; ++round) {
    Words edges = turned(rim, random);
    const std::string right = sheet("link", edges, random);
    EXPECT_EQ(check(right)["link"].verdict, "correct") << right;
    std::ranges::reverse(edges[random.below(edges.size())]);
    const std::string wrong = sheet("link", edges, random);
    EXPECT_EQ(check(wrong).score(), Rational(7, 8)) << wrong;
  }
}

TEST(LinkMarking, TakesAnOpenLinkOnlyFromItsFirstEdge) {
  const Checker check = wheel(R"("link": "a", "ask": ["link"])");
  EXPECT_EQ(check("link: xb, bv, vh")["link"].verdict, "correct");
  EXPECT_EQ(check("link: bv, vh, xb").score(), Rational(1, 3));
}

TEST(LinkMarking, ChargesOneStepForEachDetour) {
  const Checker check = wheel(R"("link": "v", "ask": ["link"])");
  Random random(2);
  for (int round = 0; round < 60; ++round) {
    Words edges;
    int detours = 0;
    for (const std::string& e : turned(rim, random)) {
      if ((e != "ab" && e != "cd") || random.one_in(3)) {
        edges.push_back(e);
        continue;
      }
      const char tip = e == "ab" ? 'x' : 'y';
      edges.push_back({e[0], tip});
      edges.push_back({tip, e[1]});
      ++detours;
    }
    const std::string written = sheet("link", edges, random);
    EXPECT_EQ(check(written).score(), Rational(8 - detours, 8)) << written;
  }
}

TEST(LinkMarking, GivesADetourTheFollowThroughShare) {
  const Checker check = wheel(R"("link": "v", "ask": ["link"], "marking": {"follow_through": 0})");
  EXPECT_EQ(check("link: ax xb bc cd de ef fg gh ha").score(), Rational(6, 8));
}

TEST(LinkMarking, FollowsClosedOnlyFromARealLink) {
  const Checker check = wheel(R"("link": "v", "ask": ["link", "closed"])");
  EXPECT_EQ(check("link: ab bc cd de ef fg gh\nclosed: no")["closed"].verdict, "follow-through");
  EXPECT_EQ(check("link: ab\nclosed: no")["closed"].score, 0);
  EXPECT_EQ(check("link: none\nclosed: no").score(), 0);
}

TEST(LinkMarking, NamesEachFormOfEachMistake) {
  const Checker check = wheel(R"("link": "a", "ask": ["link"])");
  for (const char* edges : {"hv vb bx", "vh bv xb", "bx vb hv"}) {
    const auto marked = check(fmt::format("link: {}", edges))["link"];
    EXPECT_EQ(marked.mistake, "clockwise") << edges;
    EXPECT_EQ(marked.score, Rational(1, 2)) << edges;
  }
  for (const char* edges : {"ax xb ba ab bv va av vh ha", "ax xb ab bv av vh", "xb ba bv va vh ha",
                            "ax xb bv vh ha", "xb bv vh ax ab av ah"}) {
    EXPECT_EQ(check(fmt::format("link: {}", edges))["link"].mistake, "included-spokes") << edges;
  }
  EXPECT_EQ(check("link: xb bv")["link"].mistake, "");
  // A link of one half-edge is its own reverse.
  const auto lone = wheel(R"("link": "x", "ask": ["link"])")("link: ba")["link"];
  EXPECT_EQ(lone.verdict, "correct");
  EXPECT_EQ(lone.mistake, "");
}

TEST(LinkMarking, GivesNothingForEveryEdge) {
  const Checker check = wheel(R"("link": "v", "ask": ["link", "crossings"])");
  const std::string all = "ab bc cd de ef fg gh ha va vb vc vd ve vf vg vh ax xb cy yd";
  EXPECT_EQ(check(fmt::format("link: {0}\ncrossings: {0}", all)).score(), 0);
}

TEST(NeighborMarking, TakesAnyStartAndEachRepeatOrNot) {
  const Checker check = wheel(R"("edge": ["v", "a"], "ask": ["edge_neighbors"])");
  Random random(3);
  for (int round = 0; round < 60; ++round) {
    Words ring{"h", "x", "b", "c", "d", "e", "f", "g"};
    if (random.one_in(2)) ring.insert(ring.begin() + 2, "b");
    if (random.one_in(2)) ring.emplace_back("h");
    ring = turned(ring, random);
    const auto marked = [&] { return check("neighbours: " + join(ring, " "))["edge_neighbors"]; };
    EXPECT_EQ(marked().verdict, "correct") << join(ring, " ");
    std::ranges::reverse(ring);
    EXPECT_EQ(marked().mistake, "clockwise") << join(ring, " ");
    EXPECT_EQ(marked().score, Rational(1, 2)) << join(ring, " ");
    std::ranges::reverse(ring);
    *std::ranges::find(ring, "e") = "y";
    EXPECT_EQ(marked().score, 1 - Rational(1) / ring.size()) << join(ring, " ");
  }
}

TEST(NeighborMarking, TakesEitherMentionOfARepeatThatIsApart) {
  // The vertex m is inside the triangle abc, so it comes between the two mentions of c.
  const Checker check(kind(), R"({"mesh": {"faces": [["a","b","m"], ["b","c","m"], ["c","a","m"],
    ["b","a","d"]]}, "edge": ["a", "b"], "ask": ["edge_neighbors"]})");
  for (const char* ring : {"d c m m c d", "d c m", "d m c", "c d c m"}) {
    EXPECT_TRUE(check(fmt::format("edge_neighbors: {}", ring)).has_full_marks()) << ring;
  }
  EXPECT_FALSE(check("edge_neighbors: d m").has_full_marks());
}

TEST(CrossingMarking, TakesEachEdgeEitherWayAndChargesOneStepForAVertexPassedWrongly) {
  const Checker check = wheel(R"("ask": ["crossings"])");
  const auto score = [&](Words edges, Random& random) {
    for (std::string& e : edges) {
      if (random.one_in(2)) std::ranges::reverse(e);
    }
    return check(sheet("crossings", edges, random)).score();
  };
  Random random(4);
  for (int round = 0; round < 30; ++round) {
    EXPECT_EQ(score({"de", "dv", "cv", "bv", "ab", "ax"}, random), 1);
    EXPECT_EQ(score({"de", "ev", "fv", "gv", "hv", "av", "ab", "ax"}, random), Rational(5, 6));
    EXPECT_EQ(score({"de", "dv", "cv", "bc", "bx", "ax"}, random), Rational(5, 6));
    EXPECT_EQ(score({"de", "dv", "bv", "ab", "ax"}, random), Rational(5, 6));
  }
}

TEST(EulerMarking, GoesFieldByFieldAndFollowsTheCharacteristic) {
  const Checker check = wheel(R"("ask": ["euler"])");
  EXPECT_EQ(check("euler: V=11, E=20, F=10").score(), 1);
  EXPECT_EQ(check("V=11, E=20, F=10, χ=1").score(), 1);
  EXPECT_EQ(check("euler: 11, 20, 10").score(), 1);
  EXPECT_EQ(check("euler: V=11, E=20, F=9").score(), Rational(2, 3));
  EXPECT_EQ(check("euler: V=11, E=20, F=9, characteristic=0").score(), Rational(2, 3));
  EXPECT_EQ(check("euler: V=11, E=20, F=9, characteristic=5").score(), Rational(1, 3));
  EXPECT_EQ(check("euler: V=11, E=20, F=10, characteristic=2").score(), Rational(2, 3));
  EXPECT_EQ(check("euler: V=0, E=0, F=0, characteristic=0").score(), 0);
}

TEST(MeshWalkHints, HoldNoRightValue) {
  const Checker check = wheel(R"("link": "v", "ask": ["euler", "link", "crossings"])");
  const std::string written = "euler: V=11, E=19, F=10\nlink: ab bc cd de ef gh ha\ncrossings: de";
  const std::string full = check(written).text();
  const std::string hints = check(written, Disclosure::hint).text();
  for (const char* right : {"20", "(f, g)", "(v, d)"}) {
    EXPECT_THAT(full, HasSubstr(right));
    EXPECT_THAT(hints, Not(HasSubstr(right)));
  }
}

}  // namespace
}  // namespace showwork::dcel_link
