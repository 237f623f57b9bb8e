#include <complex>

#include <gmock/gmock.h>

#include "kinds/catalog.hpp"
#include "kinds/physics/flock/kind.hpp"
#include "math/geometry/random_shapes.hpp"
#include "support/checking.hpp"
#include "support/figures.hpp"
#include "support/printing.hpp"
#include "support/problems.hpp"
#include "support/solving.hpp"

namespace showwork::flock {
namespace {

using testing::as_json;
using testing::Checker;
using testing::expect_near;
using ::testing::HasSubstr;
using testing::refusal;
using testing::Solved;

const Kind& kind() { return find_kind(catalog(), "flock"); }

using Pair = std::complex<double>;

Pair pair_of(const Vector& v) { return {v[0].to_double(), v[1].to_double()}; }

/// A game's loop over the flock, in floating point.
struct Tally {
  Pair separation;
  Pair alignment;
  Pair avoidance;
  Pair cohesion;
  double neighbors = 0;

  void see(Pair offset, Pair lead, double radius, double crowding) {
    if (std::norm(offset) <= crowding * crowding && offset != 0.0) {
      separation -= 1.0 / std::conj(offset);
    }
    if (std::norm(offset) > radius * radius) return;
    // A running mean.
    alignment += (lead - alignment) / ++neighbors;
    cohesion += (offset - cohesion) / neighbors;
  }
};

TEST(Flock, AgreesWithAGameLoop) {
  Random random(1);
  for (int round = 0; round < 200; ++round) {
    const int radius = random.between(0, 6);
    const int crowding = random.between(0, 6);
    const bool normalize = random.one_in(2);
    const Vector p = random_vector(random, 2, -3, 3);
    const Vector v = random_vector(random, 2, -3, 3);
    const Vector obstacle = random_vector(random, 2, -3, 3);
    Record boids{{"me", Record{{"position", p}, {"velocity", v}}}};
    Tally tally;
    for (int i = random.between(0, 6); i > 0; --i) {
      const Vector q = random_vector(random, 2, -4, 4);
      const Vector w = random_vector(random, 2, -3, 3);
      boids.push_back({"b" + std::to_string(i), Record{{"position", q}, {"velocity", w}}});
      tally.see(pair_of(q - p), pair_of(w - v), radius, crowding);
    }
    const Pair away = pair_of(p - obstacle);
    if (away != 0.0 && std::norm(away) <= radius * radius) tally.avoidance = 1.0 / std::conj(away);
    const auto sized = [&](Pair f) {
      return normalize && std::abs(f) > 1e-12 ? f / std::abs(f) : f;
    };
    const Pair force = 2.0 * sized(tally.separation) + sized(tally.alignment) +
                       3.0 * sized(tally.avoidance) + 5.0 * sized(tally.cohesion);
    const Pair end = pair_of(p) + pair_of(v) / 2.0 + force / 4.0;

    const std::string file =
        as_json({{"boids", boids},
                 {"boid", "me"},
                 {"radius", radius},
                 {"separation_radius", crowding},
                 {"obstacles", List{Value(obstacle)}},
                 {"normalize", normalize},
                 {"dt", Rational(1, 2)},
                 {"weights", Record{{"separation", 2}, {"avoidance", 3}, {"cohesion", 5}}}});
    SCOPED_TRACE(file);
    const Solved solved(kind(), file);
    EXPECT_EQ(solved["neighbors"].list().size(), tally.neighbors);
    expect_near(solved["force"], {force.real(), force.imag()});
    expect_near(solved["position"], {end.real(), end.imag()});
  }
}

// In the starter, b and c are neighbours, and the forces are (-1/2, -1/2), (0, 2), (1/2, 0), (2,
// 2).
TEST(Flock, FollowsThroughAndNamesMistakes) {
  const Checker check(kind(), kind().example);
  EXPECT_TRUE(
      check("neighbours: c and b\nseparation: -(1, 1)/2\nalignment: 2j\navoidance: <0.5, 0>\n"
            "cohesion: (2, 2)\nforce: (2, 2)\nnew velocity: (3, 2)\nposition: x=5, y=3")
          .has_full_marks());
  const auto slipped = check("cohesion: (4, 3)\nforce: (4, 3)\nvelocity: (5, 3)\nposition: (7, 4)");
  EXPECT_EQ(slipped["cohesion"].mistake, "own-not-subtracted");
  for (const char* part : {"force", "velocity", "position"}) {
    EXPECT_EQ(slipped[part].verdict, "follow-through");
  }
  EXPECT_EQ(check("neighbors: b\nalignment: (-1, 2)")["alignment"].verdict, "follow-through");
  EXPECT_EQ(check("force: (0, 0)\nvelocity: (1, 0)")["velocity"].score, 0);
  EXPECT_EQ(check("force: (1, 2, 3)\nvelocity: (2, 2, 3)").score(), 0);
  EXPECT_EQ(check("separation: (0.5, 0.5)")["separation"].mistake, "push-reversed");
  EXPECT_EQ(check("cohesion: (4/3, 4/3)")["cohesion"].mistake, "self-counted");
  EXPECT_EQ(check("position: (3, 1)")["position"].mistake, "old-velocity");
}

TEST(Flock, NamesWhatIsWrongWithAProblem) {
  const std::string one =
      R"({"radius": 1, "boids": {"ann": {"position": [0, 0], "velocity": [1, 0]}}, )";
  EXPECT_THAT(refusal(kind(), one + R"("boid": "anne"})"), HasSubstr(R"(did you mean "ann")"));
  EXPECT_THAT(refusal(kind(), one + R"("boid": "ann", "obstacles": [[1, 2, 3]]})"),
              HasSubstr("3 coordinates"));
  EXPECT_THAT(refusal(kind(), one + R"("boid": "ann", "dt": 0})"), HasSubstr("above 0"));
}

TEST(Flock, StatesEveryBoidAndObstacleInItsQuestion) {
  Record boids;
  List obstacles;
  for (int i = 0; i < 450; ++i) {
    boids.push_back(
        {"b" + std::to_string(i), Record{{"position", Point{i, 0}}, {"velocity", Point()}}});
    obstacles.emplace_back(Point{i, 7});
  }
  const Record problem{{"boids", boids}, {"boid", "b0"}, {"radius", 1}, {"obstacles", obstacles}};
  const Steps data = testing::question_of(kind(), as_json(problem)).data;
  EXPECT_EQ(std::get<Table>(data.all().at(1)).rows().size(), 449);
  EXPECT_THAT(testing::words_of(data), HasSubstr("(449, 7)"));
}

}  // namespace
}  // namespace showwork::flock
