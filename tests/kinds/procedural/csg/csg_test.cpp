#include <cmath>

#include <gmock/gmock.h>

#include "kinds/catalog.hpp"
#include "kinds/procedural/csg/kind.hpp"
#include "math/geometry/random_shapes.hpp"
#include "output/figure/view.hpp"
#include "support/checking.hpp"
#include "support/figures.hpp"
#include "support/printing.hpp"
#include "support/problems.hpp"
#include "support/solving.hpp"

namespace showwork::csg {
namespace {

using testing::as_json;
using testing::Checker;
using testing::doubles_in;
using ::testing::HasSubstr;
using testing::refusal;
using testing::Solved;

const Kind& kind() { return find_kind(catalog(), "csg"); }

/// A tree, with a signed distance of the sort that ray marching uses: negative inside.
struct Model {
  Value tree;
  std::function<double(Spot3)> field;
};

Model random_leaf(Random& random, Record& all) {
  const Vector center = random_vector(random, 3, -2, 2);
  const Vector half = random_vector(random, 3, 1, 3);
  const int r = random.between(1, 4);
  const Spot3 c = spot3(center);
  const Spot3 h = spot3(half);
  const std::string name = "s" + std::to_string(all.size());
  const auto add = [&](const char* sort, const Record& keys) {
    all.push_back({name, Record{{sort, keys}}});
  };
  if (random.one_in(3)) {
    add("sphere", {{"center", center}, {"radius", r}});
    return {name, [=](Spot3 p) { return size_of(p - c) - r; }};
  }
  if (random.one_in(2)) {
    add("box", {{"min", center - half}, {"max", center + half}});
    return {name, [=](Spot3 p) {
              return std::max({std::abs(p.x - c.x) - h.x, std::abs(p.y - c.y) - h.y,
                               std::abs(p.z - c.z) - h.z});
            }};
  }
  add("cylinder", {{"center", center}, {"axis", half}, {"radius", r}, {"length", 5}});
  return {name, [=, u = direction_of(h)](Spot3 p) {
            return std::max(size_of(cross(p - c, u)) - r, std::abs(dot(p - c, u)) - 2.5);
          }};
}

Model random_model(Random& random, Record& all, int depth) {
  if (depth == 0 || random.one_in(5)) return random_leaf(random, all);
  const std::size_t operation = random.below(3);
  Model whole = random_model(random, all, depth - 1);
  List parts{whole.tree};
  for (int more = random.between(0, 2); more > 0; --more) {
    const Model part = random_model(random, all, depth - 1);
    parts.push_back(part.tree);
    whole.field = [operation, a = whole.field, b = part.field](Spot3 p) {
      return operation == 0 ? std::min(a(p), b(p)) : std::max(a(p), operation == 1 ? b(p) : -b(p));
    };
  }
  return {Record{{std::array{"union", "intersection", "difference"}.at(operation), parts}},
          whole.field};
}

TEST(Csg, AgreesWithMarchingThroughADistanceField) {
  Random random(1);
  int hits = 0;
  for (int round = 0; round < 120; ++round) {
    Record all;
    const Model model = random_model(random, all, 2);
    const Vector origin = random_vector(random, 3, -4, 4);
    const Vector way = random_vector(random, 3, -1, 1) - origin;
    if (way.is_zero()) continue;
    const Vector point = random_vector(random, 3, -2, 2);
    const std::string file = as_json({{"solids", all},
                                      {"tree", model.tree},
                                      {"points", List{Value(point)}},
                                      {"ray", Record{{"origin", origin}, {"direction", way}}}});
    SCOPED_TRACE(file);
    const Solved solved(kind(), file);
    const double depth = model.field(spot3(point));
    EXPECT_EQ(solved.warnings().size(), std::abs(depth) < 1e-9 ? 1 : 0);
    EXPECT_TRUE(std::abs(depth) < 1e-9 || solved["inside"][0].truth() == (depth < 0));
    const std::vector<double> ends = doubles_in(solved["spans"]);
    EXPECT_EQ(std::ranges::adjacent_find(ends, std::greater_equal()), ends.end());
    for (int i = 0; i < 200; ++i) {
      const double t = 0.0173 * (i + 0.5);
      const double field = model.field(spot3(origin) + t * spot3(way));
      const bool is_in_span = (std::ranges::upper_bound(ends, t) - ends.begin()) % 2 == 1;
      ASSERT_TRUE(std::abs(field) < 1e-9 || is_in_span == (field < 0)) << t;
    }
    hits += ends.empty() ? 0 : 1;
  }
  EXPECT_GT(hits, 50);
}

// In the starter, the ray is in the block from 2 to 8, and in the drill from 4 to 6.
TEST(Csg, ReadsIntervalsAndFollowsThrough) {
  const Checker check(kind(), kind().example);
  EXPECT_TRUE(check("inside: yes, no, no\nintervals: block [2, 8], drill: 4 to 6\n"
                    "spans: [6, 8], [2, 3], [3, 4]\nfirst hit: 2")
                  .has_full_marks());
  const auto slipped =
      check("intervals: block=(1, 8), drill=(4, 6)\nspans: (1, 4), (6, 8)\nfirst_hit: 1");
  EXPECT_EQ(slipped["spans"].verdict, "follow-through");
  EXPECT_EQ(slipped["first_hit"].verdict, "follow-through");
  EXPECT_EQ(check("intervals: block=none, drill=none\nspans: none\nfirst_hit: none").score(), 0);
  EXPECT_EQ(check("spans: (2, 8)")["spans"].mistake, "not-subtracted");
}

TEST(Csg, NamesWhatIsWrongWithAProblem) {
  const std::string ball =
      R"({"solids": {"ball": {"sphere": {"center": [0, 0, 0], "radius": 1}}}, "tree": )";
  EXPECT_THAT(refusal(kind(), ball + R"("ball"})"), HasSubstr(R"(give "points")"));
  EXPECT_THAT(refusal(kind(), ball + R"({"union": ["bal"]}, "points": []})"),
              HasSubstr(R"(mean "ball")"));
  EXPECT_THAT(refusal(kind(), ball + R"({"union": [{"unoin": ["ball"]}]}, "points": []})"),
              HasSubstr(R"(mean "union")"));
  EXPECT_THAT(
      refusal(kind(), ball + R"("ball", "ray": {"origin": [0, 0, 0], "direction": [0, 0, 0]}})"),
      HasSubstr("no direction"));
}

TEST(Csg, StatesEverySolidPartAndPoint) {
  Record all;
  List names;
  List points;
  for (int i = 0; i < 450; ++i) {
    const Record sphere{{"center", Vector{i, 0, 0}}, {"radius", 1}};
    all.push_back({"s" + std::to_string(i), Record{{"sphere", sphere}}});
    names.emplace_back(all.back().key);
    points.emplace_back(Vector{i, 5, 5});
  }
  const std::string file =
      as_json({{"solids", all}, {"tree", Record{{"union", names}}}, {"points", points}});
  const std::string words = testing::words_of(testing::question_of(kind(), file).data);
  for (const char* late : {"s449 is", "s200 ∪ s201", "(449, 5, 5)"}) {
    EXPECT_THAT(words, HasSubstr(late));
  }
}

}  // namespace
}  // namespace showwork::csg
