#include <algorithm>
#include <cmath>

#include <gmock/gmock.h>

#include "kinds/catalog.hpp"
#include "kinds/navigation/funnel/kind.hpp"
#include "math/planning/paths.hpp"
#include "support/checking.hpp"
#include "support/polygons.hpp"
#include "support/solving.hpp"

namespace showwork::funnel {
namespace {

using testing::Checker;
using ::testing::HasSubstr;
using testing::refusal;
using testing::Solved;

const Kind& kind() { return find_kind(catalog(), "funnel"); }

constexpr int rounds = 40;

constexpr std::size_t across = 6;

/// Squares 2 wide, each cut into two triangles, without two of the inner ones.
BuiltMesh random_floor(Random& random) {
  MeshListing listing;
  for (std::size_t i = 0; i < across * across; ++i) {
    listing.vertices.names.add(std::to_string(i));
    listing.vertices.points.add({2 * (i % across), 2 * (i / across)});
  }
  const std::size_t first_hole = across * random.between(1, 3) + 1;
  const std::size_t second_hole = across * random.between(1, 3) + 3;
  for (std::size_t i = 0; i + across < across * across; ++i) {
    if (i % across == across - 1 || i == first_hole || i == second_hole) continue;
    std::array corners{Vertex(i), Vertex(i + 1), Vertex(i + across + 1), Vertex(i + across)};
    if (random.one_in(2)) std::ranges::rotate(corners, corners.begin() + 1);
    listing.faces.add(std::array{corners[0], corners[1], corners[2]});
    listing.faces.add(std::array{corners[0], corners[2], corners[3]});
  }
  return build_mesh(std::move(listing));
}

/// A corner, the middle of a side, or a point inside.
Point random_place(Random& random, const Dcel& mesh, Face f) {
  const std::vector<Vertex> corners = mesh.corners(f);
  const int count = random.between(1, 4);
  Point sum;
  for (int i = 0; i < count; ++i) sum = sum + mesh.position(random.pick(corners));
  return sum / count;
}

/// Whether the line meets the gates in order.
bool passes(const Segment& line, std::span<const Segment> gates) {
  Rational reached = 0;
  for (const Segment& gate : gates) {
    if (!meet(line, gate)) return false;
    const Point way = line.to - line.from;
    if (way == Point()) continue;
    const auto along = [&](const Point& p) { return dot(p - line.from, way) / dot(way, way); };
    const std::optional<Rational> t = crossing_fraction(line, gate);
    const auto [low, high] =
        std::minmax({t.value_or(along(gate.from)), t.value_or(along(gate.to))});
    if (high < reached) return false;
    reached = std::max(reached, low);
  }
  return true;
}

/// By dynamic programming over the ends of the gates. The first and the last are points.
double least_through(const std::vector<Segment>& gates) {
  std::vector<double> best(2 * gates.size(), HUGE_VAL);
  best[0] = best[1] = 0;
  const auto end = [&](std::size_t i) { return i % 2 == 0 ? gates[i / 2].from : gates[i / 2].to; };
  for (std::size_t j = 2; j < best.size(); ++j) {
    for (std::size_t i = 0; i / 2 < j / 2; ++i) {
      if (!passes({end(i), end(j)}, std::span(gates).subspan(i / 2 + 1, j / 2 - i / 2 - 1))) {
        continue;
      }
      best[j] = std::min(best[j], best[i] + distance(end(i), end(j)).to_double());
    }
  }
  return best.back();
}

TEST(Funnel, AgreesWithDynamicProgrammingOnRoutesThatWindAndLoop) {
  Random random(1);
  for (int round = 0; round < rounds * 3; ++round) {
    const Dcel mesh = random_floor(random).dcel;
    const Face first(random.below(mesh.faces().size()));
    Crossings crossings;
    Face at = first;
    for (int tries = random.between(1, 30); tries > 0; --tries) {
      const HalfEdge e = random.pick(mesh.sides(at));
      if (mesh.on_boundary(e) || (!crossings.empty() && e == mesh.twin(crossings.back()))) continue;
      at = mesh.left(mesh.twin(crossings.emplace_back(e)));
    }
    const Ends ends{random_place(random, mesh, first), random_place(random, mesh, at)};
    std::vector<Segment> gates{{ends.start, ends.start}};
    for (const HalfEdge e : crossings) gates.push_back(mesh.segment(e));
    gates.push_back({ends.goal, ends.goal});
    EXPECT_NEAR(length_of(pulled_path(mesh, ends, crossings)).to_double(), least_through(gates),
                1e-9)
        << round;
    if (crossings.size() > 1) {
      EXPECT_EQ(crossings_along(mesh, ends, crossings), crossings);
    }
  }
}

TEST(Funnel, FindsAShorterPathExactlyWhereTheVisibilityGraphDoes) {
  Random random(2);
  for (int round = 0; round < rounds; ++round) {
    const Dcel mesh = random_floor(random).dcel;
    std::vector<Polygon> holes;
    for (const Face f : mesh.all_faces()) {
      if (!mesh.is_obstacle(f) || mesh.corners(f).size() != 4) continue;
      holes.push_back(
          {rectangle(mesh.position(mesh.corners(f)[0]), mesh.position(mesh.corners(f)[2]))});
    }
    const auto anywhere = [&] {
      return random_place(random, mesh, Face(random.below(mesh.faces().size())));
    };
    const Ends ends{anywhere(), anywhere()};
    const FreeSpace space({Ring(1)}, holes, std::nullopt);
    const Number least =
        shortest_path(visibility_graph(space, ends.start, ends.goal, Links::all)).value().length;
    EXPECT_EQ(length_of(shorter_path(mesh, ends, 99).value()), least) << round;
    EXPECT_FALSE(shorter_path(mesh, ends, least.to_double())) << round;
  }
}

std::string island_with(const std::string& keys) {
  return R"({"mesh": {"vertices": {"a": [0, 0], "b": [12, 0], "c": [12, 9], "d": [0, 9], "e": [3, 3],
      "f": [9, 3], "g": [9, 6], "h": [3, 6]}, "faces": [["a", "b", "f"], ["a", "f", "e"],
      ["b", "c", "g"], ["b", "g", "f"], ["c", "d", "h"], ["c", "h", "g"], ["d", "a", "e"],
      ["d", "e", "h"]]}, "start": [1, 2], )" +
         keys + "}";
}

TEST(Funnel, NamesWhatIsWrongWithARoute) {
  const auto refused = [](const std::string& route) {
    return refusal(kind(), island_with(R"("goal": [8, 1], "route": )" + route));
  };
  EXPECT_THAT(refused("[]"), HasSubstr("no triangle holds both"));
  EXPECT_THAT(refused(R"([["a", "f"]])"), HasSubstr("holds the start"));
  EXPECT_THAT(refused(R"([["a", "d"]])"), HasSubstr("is a wall"));
  EXPECT_THAT(refused(R"([["a", "e"], ["e", "a"]])"), HasSubstr("just been crossed"));
  EXPECT_THAT(refused(R"([["a", "e"], ["b", "f"]])"), HasSubstr("list every edge"));
  EXPECT_THAT(refused(R"([["a", "e"]])"), HasSubstr("does not hold the goal"));
  const Solved lost(kind(), island_with(R"("goal": [6, 4])"));
  EXPECT_EQ(lost.shown("path"), "no route");
  EXPECT_THAT(lost.warnings(), ::testing::ElementsAre("goal-blocked"));
}

TEST(Funnel, WarnsOfAShorterRouteAndFollowsTheStudentsOwn) {
  const std::string around =
      R"([["d", "e"], ["d", "h"], ["c", "h"], ["c", "g"], ["b", "g"], ["b", "f"]])";
  EXPECT_THAT(Solved(kind(), island_with(R"("goal": [8, 1], "route": )" + around)).warnings(),
              ::testing::ElementsAre("shorter-route"));
  // The first of the two routes passes m on the wrong side.
  EXPECT_THAT(Solved(kind(), R"({"start": [1, 3], "goal": [7, 3], "mesh": {"vertices": {"a": [0, 8],
      "b": [8, 8], "c": [8, 0], "d": [0, 0], "m": [4, 4]}, "faces": [["a", "m", "b"],
      ["b", "m", "c"], ["c", "m", "d"], ["d", "m", "a"]]}})")
                  .prose(),
              HasSubstr("bends at m"));
  const Checker check(kind(), island_with(R"("goal": [8, 1])"));
  const auto own =
      check("portals: de, dh, ch, cg, bg, bf\npath: start, h, g, f, goal\nlength: 15.71");
  EXPECT_EQ(own["path"].verdict, "follow-through");
  EXPECT_EQ(own["length"].verdict, "follow-through");
  EXPECT_EQ(check("portals: (a, e), (a, f)")["portals"].mistake, "left-right-swapped");
}

}  // namespace
}  // namespace showwork::funnel
