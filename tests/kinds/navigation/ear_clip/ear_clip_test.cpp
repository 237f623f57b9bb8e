#include <algorithm>
#include <map>
#include <numeric>

#include <fmt/core.h>
#include <gmock/gmock.h>

#include "kinds/catalog.hpp"
#include "kinds/framework/problem.hpp"
#include "kinds/navigation/ear_clip/kind.hpp"
#include "math/geometry/polygon.hpp"
#include "math/geometry/random_shapes.hpp"
#include "support/checking.hpp"
#include "support/figures.hpp"
#include "support/printing.hpp"
#include "support/solving.hpp"

namespace showwork::ear_clip {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;

const Kind& kind() { return find_kind(catalog(), "ear-clip"); }

std::string file_of(std::string_view vertices, std::string_view more = "") {
  return fmt::format(R"({{"vertices": {}{}{}}})", vertices, more.empty() ? "" : ", ", more);
}

/// In either direction, and on so small a grid that many vertices are in line.
Ring random_outline(Random& random, int size) {
  Ring ring = rectangle({0, 0}, {size, size});
  for (int i = 0; i < 25; ++i) {
    const Point vertex = random_point(random, 0, size);
    if (std::ranges::count(ring, vertex) > 0) continue;
    Ring bent = ring;
    bent.insert(bent.begin() + random.between(0, static_cast<int>(ring.size())), vertex);
    if (!self_contact(bent)) ring = std::move(bent);
  }
  if (random.one_in(2)) std::ranges::reverse(ring);
  return ring;
}

/// Whether the chord past corner `i` is a diagonal: it is inside, and meets no other side.
bool has_diagonal(const Ring& ring, std::size_t i) {
  const std::size_t n = ring.size();
  const Segment chord{ring[(i + n - 1) % n], ring[(i + 1) % n]};
  for (std::size_t k = 2; k + 1 < n; ++k) {
    if (contains(chord, ring[(i + k) % n])) return false;
    if (cross_properly(chord, side(ring, (i + k) % n))) return false;
  }
  return locate(ring, chord.at(Rational(1, 2))) == Containment::inside;
}

/// Looks at no triangle, and tests every corner again after each cut.
std::vector<std::size_t> tips_by_diagonals(Ring ring) {
  std::vector<std::size_t> indices(ring.size());
  std::iota(indices.begin(), indices.end(), 0);
  std::vector<std::size_t> tips;
  while (ring.size() > 3) {
    std::map<Rational, std::ptrdiff_t> ears;
    for (std::size_t i = 0, n = ring.size(); i < n; ++i) {
      if (!has_diagonal(ring, i)) continue;
      ears.emplace(squared_length(ring[(i + 1) % n] - ring[(i + n - 1) % n]), i);
    }
    const std::ptrdiff_t shortest = ears.begin()->second;
    tips.push_back(indices.begin()[shortest]);
    ring.erase(ring.begin() + shortest);
    indices.erase(indices.begin() + shortest);
  }
  return tips;
}

TEST(EarClip, AgreesWithASearchForDiagonals) {
  Random random(1);
  for (int round = 0; round < 300; ++round) {
    const Ring ring = random_outline(random, random.between(3, 7));
    std::vector<std::size_t> tips;
    for (const Clip& clip : clipped(instance_of({ring}), {}).clips) tips.push_back(clip.ear().tip);
    EXPECT_EQ(tips, tips_by_diagonals(ring)) << "round " << round;
  }
}

Polygon with_random_holes(Polygon polygon, int size, Random& random) {
  for (int i = 0; i < 20; ++i) {
    const Point corner = random_point(random, 1, size - 1);
    Ring hole{corner};
    while (hole.size() < 3) hole.push_back(corner + random_point(random, -2, 2));
    if (signed_area(hole) == 0 || !runs(hole, Containment::inside, polygon.outer)) continue;
    const auto is_apart = [&](const Ring& other) {
      return runs(hole, Containment::outside, other) && runs(other, Containment::outside, hole);
    };
    if (!std::ranges::all_of(polygon.holes, is_apart)) continue;
    polygon.holes.push_back(hole);
    if (rings_touch(polygon)) polygon.holes.pop_back();
  }
  return polygon;
}

/// How often each chord is walked upwards, less how often downwards.
using Chain = std::map<Chord, int>;

void walk(Chain& chain, const Instance& instance, const std::vector<std::size_t>& loop, int times) {
  Ring ring;
  for (const std::size_t vertex : loop) ring.push_back(instance.vertices[vertex]);
  const int sense = signed_area(ring).sign();
  EXPECT_NE(sense, 0);
  for (std::size_t i = 0; i < loop.size(); ++i) {
    const std::size_t next = loop[(i + 1) % loop.size()];
    chain[chord_between(loop[i], next)] += (loop[i] < next ? times : -times) * sense;
  }
}

// Counterclockwise triangles tile a polygon exactly when their sides add up to its boundary.
TEST(EarClip, TilesAPolygonWithHoles) {
  Random random(2);
  std::size_t holes = 0;
  for (int round = 0; round < 150; ++round) {
    const Ring outer = round % 2 == 0 ? random_outline(random, 9) : rectangle({0, 0}, {9, 9});
    const Instance instance = instance_of(with_random_holes({outer}, 9, random));
    holes += instance.polygon.holes.size();
    const Answers answers = solve(instance);
    Chain chain;
    for (const auto& [a, b, c] : *answers.triangles) walk(chain, instance, {a, b, c}, 1);
    for (std::size_t first = 0; first < instance.vertices.size();) {
      std::vector<std::size_t> loop(first == 0 ? outer.size() : 3);
      std::iota(loop.begin(), loop.end(), first);
      walk(chain, instance, loop, first == 0 ? -1 : 1);
      first += loop.size();
    }
    EXPECT_THAT(chain, ::testing::Each(::testing::Pair(::testing::_, 0))) << "round " << round;
  }
  EXPECT_GT(holes, 300);
}

constexpr const char* ell = "[[0, 0], [4, 0], [4, 1], [1, 1], [1, 3], [0, 3]]";
constexpr const char* room = "[[0, 0], [9, 0], [10, 7], [0, 8]]";
constexpr const char* pillar = R"("holes": [[[2, 2], [7, 3], [4, 5]]])";

TEST(EarClip, GivesATieToTheLowestTip) {
  const testing::Solved found(kind(), file_of(ell));
  EXPECT_EQ(found.shown("ears"), "1, 2, 4, 5");
  EXPECT_EQ(found.shown("cuts"), "(3, 5), (0, 3), (1, 3)");
  EXPECT_EQ(found.shown("triangles"), "(3, 4, 5), (0, 3, 5), (0, 1, 3), (1, 2, 3)");
  EXPECT_FALSE(found.has("bridges"));
}

TEST(EarClip, CutsNothingOffATriangle) {
  const testing::Solved found(kind(), file_of("[[0, 0], [0, 1], [1, 0], [0, 0]]"));
  EXPECT_EQ(found["cuts"], Value(List{}));
  EXPECT_EQ(found.shown("triangles"), "(0, 1, 2)");
}

TEST(EarClip, BridgesAHoleByItsShortestChord) {
  EXPECT_EQ(testing::Solved(kind(), file_of(room, pillar)).shown("bridges"), "(0, 4)");
}

TEST(EarClip, SaysWhenNamesWouldBeTakenForIndices) {
  EXPECT_THAT(testing::Solved(kind(), file_of(room, R"("names": ["1", "2", "3", "4"])")).warnings(),
              ElementsAre("names-not-used"));
}

TEST(EarClip, NamesWhatIsWrongWithAProblem) {
  const auto refused = [](const char* vertices, const char* more = "") {
    return testing::refusal(kind(), file_of(vertices, more));
  };
  EXPECT_THAT(refused("[[0, 0], [2, 2], [2, 0], [0, 2]]"), HasSubstr("crosses"));
  EXPECT_THAT(refused("[[0, 0], [1, 1], [2, 2]]"), HasSubstr("one line"));
  EXPECT_THAT(refused("[[0, 0], [1, 0], [1, 0], [0, 1]]"), HasSubstr("the same point"));
  EXPECT_THAT(refused("[]"), HasSubstr("at least 3"));
  EXPECT_THAT(refused(room, R"("holes": [[[0, 0], [2, 1], [1, 2]]])"),
              HasSubstr("holes[0]: this hole touches the outline at a point"));
  EXPECT_THAT(refused(room, R"("holes": [[[1, 1], [2, 2], [1, 2]], [[2, 2], [3, 2], [3, 3]]])"),
              HasSubstr("holes[1]: this hole touches an earlier hole at a point"));
  EXPECT_THAT(refused(room, R"("holes": [[[20, 0], [22, 1], [21, 2]]])"), HasSubstr("not inside"));
  EXPECT_THAT(refused(room, R"("names": ["A", "B"])"), HasSubstr("4 vertices and 2 names"));
  EXPECT_THAT(refused(room, R"("names": ["A", "B", "B", "C"])"), HasSubstr("two vertices"));
}

TEST(EarClip, ReadsAnswersAsStudentsWriteThem) {
  const testing::Checker check(kind(), file_of(ell, R"("names": ["A", "B", "C", "D", "E", "F"])"));
  for (const char* sheet :
       {"ears: 5 4 2 1\ncuts: (5,3), (0,3), (3,1)\ntriangles: (1,2,3) (3,0,1) (5,3,0) (3,4,5)",
        "ears: B, C, E, F\ncuts: DF, AD, BD\ntriangles: DEF, ADF, ABD, BCD",
        "Tips: b c e f\ndiagonals: 3-5, 0-3, 1-3\ntriangles: 3-4-5, 0-3-5, 0-1-3, 1-2-3"}) {
    EXPECT_TRUE(check(sheet).has_full_marks()) << check(sheet).text();
  }
}

TEST(EarClip, FollowsThroughFromTheStudentsCuts) {
  const testing::Checker check(kind(), file_of(ell));
  const auto marked = check("cuts: 1-3, 0-3, 3-5\ntriangles: 1-2-3, 3-4-5, 0-3-5, 0-1-3");
  EXPECT_EQ(marked["cuts"].first_error, 1);
  EXPECT_EQ(marked["cuts"].score, Rational(10, 3));
  const auto other = check("cuts: 0-4, 0-3, 1-3\ntriangles: 0-4-5, 0-3-4, 0-1-3, 1-2-3");
  EXPECT_EQ(other["triangles"].verdict, "follow-through");
  EXPECT_THAT(check("cuts: 1-5")["cuts"].feedback, HasSubstr("contains v3"));
  EXPECT_THAT(check("cuts: 2-4")["cuts"].feedback, HasSubstr("reflex"));
}

TEST(EarClip, FollowsThroughFromTheStudentsBridge) {
  const testing::Checker check(kind(), file_of(room, pillar));

  EXPECT_EQ(check("bridges: 4-0")["bridges"].verdict, "correct");
  EXPECT_EQ(check("bridges: 1-5\nears: 1, 5")["ears"].verdict, "follow-through");
  for (const std::string bridge : {"(0, 2)", "(1, 99)", "(1, 5.5)"}) {
    EXPECT_NE(check("bridges: " + bridge + "\nears: 1, 5")["ears"].verdict, "follow-through");
  }
}

TEST(EarClip, NamesEachMistake) {
  const auto mistake = [](const char* vertices, const std::string& part, const char* answer) {
    return testing::Checker(kind(), file_of(vertices))(part + ": " + answer)[part].mistake;
  };
  EXPECT_EQ(mistake("[[0, 0], [2, 0], [2, 1], [0, 1]]", "cuts", "0-2"), "wrong-tie");
  EXPECT_EQ(mistake("[[0, 0], [4, 0], [4, 2], [2, 2], [2, 4], [0, 4]]", "ears", "0, 1, 2, 4, 5"),
            "ignored-boundary");
  EXPECT_EQ(mistake(ell, "ears", "0, 1, 2, 4, 5"), "every-convex-corner");
  EXPECT_EQ(mistake(ell, "cuts", "0-2, 0-3, 3-5"), "first-ear");
  EXPECT_EQ(mistake(ell, "ears", "2, 3, 5, 6"), "counted-from-one");
  EXPECT_EQ(mistake("[[0, 0], [5, -4], [10, 0], [5, 1]]", "cuts", "0-2"), "smallest-triangle");
}

TEST(EarClip, GeneratesAHole) {
  for (std::uint64_t seed = 1; seed <= 3; ++seed) {
    const testing::Solved found(kind(), testing::generated(kind(), seed, R"({"hole": true})"));
    EXPECT_EQ(found["triangles"].list().size(), 10);
  }
}

}  // namespace
}  // namespace showwork::ear_clip
