#include <algorithm>
#include <cmath>

#include <gmock/gmock.h>

#include "kinds/catalog.hpp"
#include "kinds/motion/roadmap/kind.hpp"
#include "support/checking.hpp"
#include "support/figures.hpp"
#include "support/polygons.hpp"
#include "support/problems.hpp"
#include "support/solving.hpp"

namespace showwork::roadmap {
namespace {

using testing::Checker;
using ::testing::HasSubstr;
using testing::refusal;
using testing::Solved;

const Kind& kind() { return find_kind(catalog(), "roadmap"); }

constexpr int rounds = 40;

/// Tests every pair against the union of the obstacles.
struct ByHand {
  const Instance& instance;
  Region blocked = unite(instance.obstacles.shapes);

  bool is_kept(std::size_t i) const {
    return std::ranges::none_of(instance.obstacles.shapes, [&](const Polygon& part) {
      return locate(part, instance.point(i)) == Containment::inside;
    });
  }

  bool chooses(std::size_t i, std::size_t j) const {
    if (j >= instance.start() || !is_kept(j) || !is_kept(i)) return false;
    const auto rank = [&](std::size_t k) {
      return std::pair(squared_length(instance.point(k) - instance.point(i)), k);
    };
    if (instance.radius) return distance(instance.point(i), instance.point(j)) <= *instance.radius;
    std::size_t nearer = 0;
    for (std::size_t k = 0; k < instance.start(); ++k) {
      if (k != i && rank(k) < rank(j) && is_kept(k)) ++nearer;
    }
    return nearer < *instance.neighbors;
  }

  bool links(std::size_t i, std::size_t j) const {
    return (chooses(i, j) || chooses(j, i)) && std::ranges::none_of(blocked, [&](const auto& part) {
             return testing::reaches({{instance.point(i), instance.point(j)}}, Containment::inside,
                                     part);
           });
  }
};

Instance random_instance(Random& random) {
  const std::vector<Polygon> shapes{
      testing::random_polygon(random, 3),
      translated(testing::random_polygon(random, 3), random_point(random, 1, 3))};
  Instance instance{{shapes, {"a", "b"}, Sight(shapes)}};
  for (int i = 0; i < 9; ++i) instance.samples.push_back(random_point(random, -1, 6));
  if (random.one_in(2)) {
    instance.radius = random.between(2, 5);
  } else {
    instance.neighbors = random.between(1, 4);
  }
  instance.ends = {{-1, random.between(-1, 6)}, {6, random.between(-1, 6)}};
  return instance;
}

TEST(Roadmap, AgreesWithTestingEveryPairAndFloydWarshall) {
  Random random(1);
  for (int round = 0; round < rounds; ++round) {
    const Instance instance = random_instance(random);
    const ByHand hand{instance};
    const std::size_t n = instance.point_count();
    Indices kept;
    Links links;
    std::vector d(n, std::vector(n, HUGE_VAL));
    for (std::size_t i = 0; i < instance.start(); ++i) {
      if (hand.is_kept(i)) kept.push_back(i);
      for (std::size_t j = i + 1; j < n; ++j) {
        if (!hand.links(i, j)) continue;
        if (j < instance.start()) links.push_back({i, j});
        d[i][j] = d[j][i] = distance(instance.point(i), instance.point(j)).to_double();
      }
    }
    for (std::size_t k = 0; k < n * n * n; ++k) {
      const auto [via, i, j] = std::tuple(k / (n * n), k / n % n, k % n);
      d[i][j] = std::min(d[i][j], d[i][via] + d[via][j]);
    }
    const Answers answers = solve(instance);
    EXPECT_EQ(*answers.kept, kept) << round;
    EXPECT_EQ(*answers.links, links) << round;
    EXPECT_THAT(*answers.length ? answers.length->value().to_double() : HUGE_VAL,
                ::testing::DoubleNear(d[n - 2][n - 1], 1e-9));
  }
}

constexpr std::string_view two_ways = R"({"obstacles": [{"rectangle": [3, -1, 5, 1]}],
    "samples": [[4, 3], [4, -3], [4, 0], [4, 6], [1, 6]], "radius": 7, "start": [0, 0], "goal": [8, 0]})";

TEST(Roadmap, AcceptsAnyShortestPathAndLinksEitherWayRound) {
  const Checker check(kind(), two_ways);
  for (const std::string path :
       {"(0,0) (4,3) (8,0)", "(0,0) -> (4,-3) -> (8,0)", "start -> 1 -> goal"}) {
    EXPECT_EQ(check("path: " + path)["path"].verdict, "correct") << path;
  }
  EXPECT_THAT(check("path: (0,0) (8,0)")["path"].feedback, HasSubstr("no link"));
  const auto far = check("path: (0,0) (1,6) (4,3) (8,0)\nlength: sqrt(37) + sqrt(18) + 5");
  EXPECT_THAT(far["path"].feedback, HasSubstr("Its length is"));
  EXPECT_EQ(far["length"].verdict, "follow-through");
  for (const std::string links : {"(4, 3), (3, 0), (0, 4)", "0-3, 0-4, 3-4"}) {
    EXPECT_EQ(check("links: " + links)["links"].verdict, "correct") << links;
  }
  EXPECT_EQ(check("links: (0,1), (0,3), (0,4), (3,4)")["links"].mistake, "sight-untested");
}

TEST(Roadmap, KeepsASampleOnASharedSideThoughItSeesNothing) {
  const Solved seam(kind(),
                    R"({"obstacles": [{"rectangle": [0, 0, 2, 2]}, {"rectangle": [2, 0, 4, 2]}],
                                "samples": [[2, 1], [2, 3], [1, 1]], "radius": 9})");
  EXPECT_EQ(seam.shown("kept"), "0, 1");
  EXPECT_EQ(seam.shown("links"), "none");
}

TEST(Roadmap, NamesWhatIsWrongWithAProblem) {
  EXPECT_THAT(refusal(kind(), R"({"samples": [[0, 0]]})"), HasSubstr(R"("radius" or "neighbors")"));
  EXPECT_THAT(refusal(kind(), R"({"samples": [[0, 0]], "radius": 1, "start": [1, 1]})"),
              HasSubstr("needs a goal"));
  const Solved buried(kind(), R"({"obstacles": [{"rectangle": [-1, -1, 1, 1]}], "neighbors": 5,
                                  "samples": [[2, 0]], "start": [0, 0], "goal": [3, 0]})");
  EXPECT_EQ(buried.shown("path"), "no path");
  EXPECT_THAT(buried.warnings(), ::testing::ElementsAre("start-blocked"));
}

TEST(Roadmap, FollowsAnyShortestPathAlongTheStudentsOwnLinks) {
  // 0 is too far from 1 and from 2. With those links, the ways by 1 and by 2 are equally short.
  const Checker check(kind(), R"({"samples": [[-1, 0], [4, 3], [4, -3], [8, 0], [4, 7], [7, 4]],
      "radius": 5, "start": [-6, 0], "goal": [13, 0]})");
  const std::string links = "links: 0-1, 0-2, 1-3, 2-3, 1-4, 1-5, 3-5, 4-5\npath: ";
  EXPECT_EQ(check(links + "0, 1, 3")["path"].score, 3);
  EXPECT_EQ(check(links + "0, 2, 3")["path"].score, 3);
  EXPECT_EQ(check(links + "0, 2, 3")["path"].verdict, "follow-through");
  EXPECT_TRUE(check(links + "0, 1, 5, 3")["path"].score < 3);
  EXPECT_TRUE(check(links + "0, 3")["path"].score < 3);
}

TEST(Roadmap, StatesEveryObstacleInItsQuestion) {
  const auto block = [](int x) { return Record{{"rectangle", List{2 * x, 1, 2 * x + 1, 2}}}; };
  List obstacles;
  for (int x = 0; x < 401; ++x) obstacles.emplace_back(block(x));
  const Record problem{{"obstacles", obstacles}, {"samples", List{Point()}}, {"radius", 1}};
  const Steps data = testing::question_of(kind(), testing::as_json(problem)).data;
  EXPECT_EQ(std::get<Table>(data.all().at(0)).rows().size(), 401);
}

}  // namespace
}  // namespace showwork::roadmap
