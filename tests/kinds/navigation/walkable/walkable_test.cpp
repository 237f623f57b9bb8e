#include <algorithm>
#include <cmath>

#include <gmock/gmock.h>

#include "kinds/catalog.hpp"
#include "kinds/navigation/walkable/kind.hpp"
#include "output/figure/drawing.hpp"
#include "support/checking.hpp"
#include "support/polygons.hpp"
#include "support/solving.hpp"

namespace showwork::walkable {
namespace {

using testing::Checker;
using ::testing::HasSubstr;
using testing::refusal;
using testing::Solved;

const Kind& kind() { return find_kind(catalog(), "walkable"); }

constexpr int rounds = 40;

Regions flooded(const std::vector<std::array<std::size_t, 3>>& faces, std::vector<bool> is_left) {
  Regions regions;
  const std::function<void(std::size_t)> flood = [&](std::size_t f) {
    is_left[f] = false;
    regions.back().push_back(f);
    for (std::size_t g = 0; g < faces.size(); ++g) {
      const auto is_shared = [&](std::size_t v) { return std::ranges::count(faces[g], v) > 0; };
      if (is_left[g] && std::ranges::count_if(faces[f], is_shared) == 2) flood(g);
    }
  };
  for (std::size_t f = 0; f < faces.size(); ++f) {
    if (!is_left[f]) continue;
    regions.emplace_back();
    flood(f);
    std::ranges::sort(regions.back());
  }
  return regions;
}

TEST(Walkable, AgreesWithTheGradientOfAHeightFieldAndAFloodFill) {
  constexpr std::size_t side = 5;
  Random random(1);
  for (int round = 0; round < rounds; ++round) {
    MeshListing listing;
    std::vector<double> h;
    for (std::size_t i = 0; i < side * side; ++i) {
      listing.vertices.names.add(std::to_string(i));
      listing.vertices.points.add({2 * (i % side), 2 * (i / side)});
      h.push_back(listing.heights[listing.heights.add(random.between(0, 2))].to_double());
    }
    std::vector<double> slopes;
    std::vector<std::array<std::size_t, 3>> faces;
    for (std::size_t i = 0; i + side < h.size(); ++i) {
      if (i % side == side - 1) continue;
      // Each begins at its right angle.
      for (const auto& face : {std::array{i, i + 1, i + side}, {i + side + 1, i + side, i + 1}}) {
        listing.faces.add(std::array{Vertex(face[0]), Vertex(face[1]), Vertex(face[2])});
        faces.push_back(face);
        slopes.push_back(to_degrees(
            std::atan(std::hypot(h[face[1]] - h[face[0]], h[face[2]] - h[face[0]]) / 2)));
      }
    }
    const int limit = random.pick(std::array{0, 30, 45});
    const Answers answers = solve({surface_of(listing), Up::z, limit});

    std::vector<bool> is_left(faces.size());
    for (std::size_t f = 0; f < faces.size(); ++f) {
      EXPECT_NEAR((*answers.slopes)[f].to_double(), slopes[f], 1e-9);
      is_left[f] = slopes[f] <= limit + 1e-9;
    }
    EXPECT_EQ(*answers.regions, flooded(faces, is_left));
  }
}

std::string floor_with(const std::string& faces, const std::string& more = "") {
  return R"({"up": "z", "max_slope": 45, "mesh": {"vertices": {"a": [0, 0, 0], "b": [2, 0, 0],
      "c": [2, 2, 0], "d": [0, 2, 0], "e": [1, 1, 3], "c2": [2, 2, 0], "f": [4, 0, 0]}, "faces": )" +
         faces + more + "}}";
}

TEST(Walkable, TakesFacesAsTheyAreListedEvenIfTheyAreNoManifold) {
  EXPECT_EQ(Solved(kind(), floor_with(R"([["a", "b", "c"], ["a", "d", "c"], ["a", "c", "e"]])"))
                .shown("slopes"),
            "0, 180, 90");
}

TEST(Walkable, WarnsOfRepeatedVerticesAndBentFaces) {
  const std::string apart = R"([["a", "b", "c"], ["a", "c2", "d"]])";
  EXPECT_THAT(Solved(kind(), floor_with(apart)).warnings(), ::testing::ElementsAre("not-welded"));
  EXPECT_EQ(Solved(kind(), floor_with(apart, R"(, "weld": true)")).shown("regions"), "[0, 1]");
  EXPECT_THAT(Solved(kind(), floor_with(R"([["a", "b", "e", "d"]])")).warnings(),
              ::testing::ElementsAre("not-flat"));
  EXPECT_THAT(refusal(kind(), floor_with(R"([["a", "b", "f"]])")), HasSubstr("no area"));
  EXPECT_THAT(refusal(kind(), R"({"max_slope": 9, "mesh": {"faces": [[1, 2, 3]]}})"),
              HasSubstr("[x, y, z]"));
}

TEST(Walkable, FollowsThroughAndNamesMistakes) {
  const Checker check(kind(), kind().example);
  EXPECT_TRUE(check("slopes: 0, 36.87°, 56.31°, 0\nwalkable: 3, 1, 0\nregions: {3}, {1, 0}")
                  .has_full_marks());
  const auto slip = check("slopes: 0, 41, 56.31, 0\nwalkable: 0, 3\nregions: [0], [3]");
  EXPECT_EQ(slip["walkable"].verdict, "follow-through");
  EXPECT_EQ(slip["regions"].verdict, "follow-through");
  EXPECT_EQ(check("slopes: 90, 53.13, 33.69, 90")["slopes"].mistake, "from-the-ground");
}

}  // namespace
}  // namespace showwork::walkable
