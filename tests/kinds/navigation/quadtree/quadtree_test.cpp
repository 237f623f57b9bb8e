#include <algorithm>
#include <cmath>

#include <gmock/gmock.h>

#include "kinds/catalog.hpp"
#include "kinds/navigation/quadtree/kind.hpp"
#include "support/checking.hpp"
#include "support/polygons.hpp"
#include "support/solving.hpp"

namespace showwork::quadtree {
namespace {

using testing::Checker;
using ::testing::HasSubstr;
using testing::refusal;
using testing::Solved;

const Kind& kind() { return find_kind(catalog(), "quadtree"); }

constexpr int rounds = 40;

/// From the top down, as the definition has it.
void split(const Grid& grid, int x, int y, int size, Leaves& leaves) {
  int free = 0;
  for (int i = 0; i < size * size; ++i) free += grid.is_open(x + i % size, y + i / size) ? 1 : 0;
  if (free == 0 || free == size * size) {
    return leaves.push_back({{x, y}, static_cast<std::size_t>(size), free > 0});
  }
  for (int i = 0; i < 4; ++i) {
    split(grid, x + i % 2 * size / 2, y + i / 2 * size / 2, size / 2, leaves);
  }
}

/// By Bellman and Ford, over the pairs of free squares that touch in more than a point.
double least_length(const Leaves& leaves, const Ends& ends) {
  const auto holds = [](const Leaf& leaf, const Point& cell) {
    const Point in = cell - leaf.at;
    return leaf.free && std::min(in.x, in.y) >= 0 && std::max(in.x, in.y) < leaf.size;
  };
  std::vector<double> best;
  std::vector<std::tuple<std::size_t, std::size_t, double>> steps;
  for (std::size_t i = 0; i < leaves.size(); ++i) {
    best.push_back(holds(leaves[i], ends.start) ? 0 : HUGE_VAL);
    for (std::size_t j = 0; j < leaves.size(); ++j) {
      const Point apart = leaves[i].center() - leaves[j].center();
      const Rational reach = Rational(leaves[i].size + leaves[j].size) / 2;
      const auto [less, more] = std::minmax({abs(apart.x), abs(apart.y)});
      if (leaves[j].free && more == reach && less < reach) {
        steps.emplace_back(i, j, length(apart).to_double());
      }
    }
  }
  for (std::size_t round = 0; round < leaves.size(); ++round) {
    for (const auto& [i, j, size] : steps) best[j] = std::min(best[j], best[i] + size);
  }
  for (std::size_t i = 0; i < leaves.size(); ++i) {
    if (holds(leaves[i], ends.goal)) return best[i];
  }
  return HUGE_VAL;
}

TEST(Quadtree, AgreesWithSplittingFromTheTopAndBellmanFord) {
  Random random(1);
  for (int round = 0; round < rounds * 2; ++round) {
    const int size = 1 << random.between(0, 3);
    const std::size_t rarity = random.between(2, 12);
    Instance instance{{},
                      Ends{random_point(random, 0, size - 1), random_point(random, 0, size - 1)}};
    for (int y = 0; y < size; ++y) {
      std::string row;
      for (int x = 0; x < size; ++x) row += random.one_in(rarity) != (round % 4 == 0) ? '#' : '.';
      instance.grid.add_row(row);
    }
    Leaves leaves;
    split(instance.grid, 0, 0, size, leaves);
    const Answers answers = solve(instance);
    EXPECT_EQ(to_value(*answers.leaves), to_value(leaves));
    EXPECT_EQ(size >> *answers.depth, std::ranges::min(leaves, {}, &Leaf::size).size);
    EXPECT_THAT(*answers.length ? answers.length->value().to_double() : HUGE_VAL,
                ::testing::DoubleNear(least_length(leaves, *instance.ends), 1e-9));
  }
}

TEST(Quadtree, AcceptsAnyShortestPathAndNamesMistakes) {
  const Checker check(
      kind(), R"({"rows": ["....", ".#..", "....", "...."], "start": [0, 0], "goal": [3, 3]})");
  for (const std::string path : {"(0,0) (1,0) (2,0) (2,2)", "(0,0) (0,1) (0,2) (2,2)"}) {
    EXPECT_EQ(check("path: " + path)["path"].verdict, "correct") << path;
  }
  const auto far = check("path: (0,0) (1,0) (2,0) (0,2) (2,2)\nlength: 7.41");
  EXPECT_THAT(far["path"].feedback, HasSubstr("no link from (2, 0) to (0, 2)"));
  EXPECT_EQ(far["length"].verdict, "follow-through");
  EXPECT_EQ(check("free_count: 15")["free_count"].mistake, "cells-counted");
  EXPECT_EQ(check("length: 4")["length"].mistake, "corner-to-corner");
}

TEST(Quadtree, NamesWhatIsWrongWithAMap) {
  EXPECT_THAT(refusal(kind(), R"({"rows": ["..", "..", ".."]})"), HasSubstr("needs a square"));
  EXPECT_THAT(refusal(kind(), R"({"rows": ["...", "...", "..."]})"), HasSubstr("power of two"));
  EXPECT_THAT(refusal(kind(), R"({"rows": ["..", ".x"]})"), HasSubstr("not a cell"));
  EXPECT_THAT(refusal(kind(), R"({"rows": ["."], "start": [0, 1], "goal": [0, 0]})"),
              HasSubstr("outside the map"));
  const Solved buried(kind(), R"({"rows": ["#"], "start": [0, 0], "goal": [0, 0]})");
  EXPECT_EQ(buried.shown("path"), "no path");
  EXPECT_THAT(buried.warnings(), ::testing::ElementsAre("start-blocked", "goal-blocked"));
}

}  // namespace
}  // namespace showwork::quadtree
