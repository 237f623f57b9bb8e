#include <algorithm>
#include <cmath>
#include <set>

#include <gmock/gmock.h>

#include "kinds/catalog.hpp"
#include "kinds/motion/pursuit/kind.hpp"
#include "support/checking.hpp"
#include "support/figures.hpp"
#include "support/polygons.hpp"
#include "support/solving.hpp"

namespace showwork::pursuit {
namespace {

using testing::Checker;
using ::testing::HasSubstr;
using testing::refusal;
using testing::Solved;

const Kind& kind() { return find_kind(catalog(), "pursuit"); }

constexpr int rounds = 40;

bool sees(const Ring& ring, const Point& a, const Point& b) {
  return a == b || !testing::reaches({{a, b}}, Containment::outside, {ring});
}

/// Knows nothing of anchors or critical lines. The evader can be on a side that faces away from the
/// pursuer, and run along the outline to another as long as no point of the way is seen.
class Referee {
 public:
  explicit Referee(Ring ring) : ring_(std::move(ring)), dirty_(ring_.size(), true) {}

  /// The sides that face away and are contaminated. It stops on every line through two corners.
  std::vector<bool> after(const Points& path) && {
    look_from(path.front());
    for (std::size_t i = 1; i < path.size(); ++i) {
      const Segment leg{path[i - 1], path[i]};
      std::set<Rational> stops{1};
      for (const Point& a : ring_) {
        for (const Point& b : ring_) {
          const Rational t = crossing_fraction(leg, {a, b}).value_or(1);
          if (t > 0 && t < 1) stops.insert(t);
        }
      }
      Rational last = 0;
      for (const Rational& t : stops) {
        look_from(leg.at((last + t) / 2));
        look_from(leg.at(last = t));
      }
    }
    return dirty_;
  }

 private:
  void look_from(const Point& eye) {
    const std::size_t n = ring_.size();
    std::vector<bool> corner_seen(n);
    for (std::size_t i = 0; i < n; ++i) corner_seen[i] = sees(ring_, eye, ring_[i]);
    std::vector<bool> faces_away(n);
    std::vector<bool> side_seen(n);
    for (std::size_t i = 0; i < n; ++i) {
      const Segment wall = side(ring_, i);
      faces_away[i] = orientation(wall.from, wall.to, eye) < 0;
      side_seen[i] = !faces_away[i] && (corner_seen[i] || corner_seen[(i + 1) % n]);
      for (std::size_t j = 0; j < n && !side_seen[i] && !faces_away[i]; ++j) {
        const auto t = corner_seen[j] ? crossing_fraction(wall, {eye, ring_[j]}) : std::nullopt;
        side_seen[i] = t && *t > 0 && *t < 1 && sees(ring_, eye, wall.at(*t));
      }
      dirty_[i] = dirty_[i] && faces_away[i];
    }
    for (std::size_t round = 0; round < 2 * n; ++round) {
      for (std::size_t i = 0; i < n; ++i) {
        const std::size_t j = (i + 1) % n;
        if (side_seen[i] || side_seen[j] || corner_seen[j]) continue;
        dirty_[i] = dirty_[j] = dirty_[i] || dirty_[j];
      }
    }
    for (std::size_t i = 0; i < n; ++i) dirty_[i] = dirty_[i] && faces_away[i];
  }

  Ring ring_;
  std::vector<bool> dirty_;
};

/// On a small grid, so that many corners are in line.
Ring random_room(Random& random) {
  for (;;) {
    const Polygon shape = random.one_in(2) ? testing::random_polyomino(random, 4)
                                           : Polygon{testing::random_ring(random, 5, 9)};
    if (reflex_count({shape.outer}) >= 2) return shape.outer;
  }
}

Points random_walk(Random& random, const Room& room, std::size_t points, int size) {
  Points path{random.pick(room.ring())};
  while (path.size() < points) {
    const Point next =
        random.one_in(2) ? random.pick(room.ring()) : random_point(random, 0, 2 * size) / 2;
    if (room.holds({path.back(), next})) path.push_back(next);
  }
  return {path.begin() + 1, path.end()};
}

TEST(Pursuit, TellsWhichMovesStayInTheRoom) {
  Random random(1);
  for (int round = 0; round < 30; ++round) {
    const Room room(random_room(random));
    for (int i = 0; i < 40; ++i) {
      const Segment move{random_point(random, 0, 10) / 2, random_point(random, 0, 5)};
      if (move.from == move.to) continue;
      ASSERT_EQ(room.holds(move), sees(room.ring(), move.from, move.to))
          << Polygon{room.ring()} << move.from << move.to;
    }
  }
}

TEST(Pursuit, LeavesTheSameSidesContaminatedAsAReferee) {
  Random random(2);
  int lost = 0;
  for (int round = 0; round < rounds; ++round) {
    const Room room(random_room(random));
    const Ring& ring = room.ring();
    const Points path = random_walk(random, room, 4, 5);
    const std::vector<Moment> moments = walk(room, path);
    std::vector<bool> dirty(ring.size());
    for (const Pocket& pocket : moments.back().pockets) {
      for (std::size_t i = 0; i < ring.size(); ++i) {
        const std::size_t j = (i + 1) % ring.size();
        if (moments.back().contaminated[pocket.anchor] && (pocket.hidden[i] || pocket.hidden[j]) &&
            orientation(ring[i], ring[j], path.back()) < 0) {
          dirty[i] = true;
        }
      }
    }
    ASSERT_EQ(dirty, Referee(ring).after(path)) << Polygon{ring} << " by " << Polygon{path};
    if (const std::optional<Escape> escape = find_escape(room, moments)) {
      ++lost;
      EXPECT_FALSE(sees(ring, path.front(), escape->start));
      EXPECT_FALSE(sees(ring, path.back(), escape->end()));
    }
  }
  EXPECT_GT(lost, 5);
}

TEST(Pursuit, FindsAPathThatTheRefereeAccepts) {
  Random random(3);
  for (int round = 0; round < rounds / 2; ++round) {
    const Ring ring = random_room(random);
    const Plan plan = plan_pursuit(Room(ring));
    ASSERT_TRUE(plan.wins) << Polygon{ring};  // These rooms are too small to defeat it.
    for (std::size_t i = 1; i < plan.path.size(); ++i) {
      EXPECT_TRUE(sees(ring, plan.path[i - 1], plan.path[i]));
    }
    EXPECT_THAT(Referee(ring).after(plan.path), ::testing::Each(false)) << Polygon{ring};
  }
}

TEST(Pursuit, CannotClearThreeArmsThatEachHideTheirEnd) {
  const Ring ring{{5, -4}, {9, -4}, {9, -1}, {8, -1}, {8, -3}, {6, -3}, {6, 0},
                  {11, 0}, {11, 4}, {8, 4},  {8, 3},  {10, 3}, {10, 1}, {1, 1},
                  {1, 3},  {3, 3},  {3, 4},  {0, 4},  {0, 0},  {5, 0}};
  const Room room(ring);
  const Plan plan = plan_pursuit(room);
  EXPECT_FALSE(plan.wins);
  EXPECT_FALSE(find_escape(room, walk(room, plan.path)).value().runs.empty());
  Random random(4);
  EXPECT_TRUE(find_escape(room, walk(room, random_walk(random, room, 100, 11))));
}

constexpr std::string_view u_shape =
    R"({"domain": [[0, 0], [10, 0], [10, 8], [8, 8], [8, 2], [2, 2], [2, 8], [0, 8]]})";

TEST(Pursuit, GivesAShortPath) {
  // It must reach x = 2 and x = 8.
  EXPECT_EQ(length_of(value_as<Points>(Solved(kind(), u_shape)["path"])), 6);
  EXPECT_EQ(Solved(kind(), R"({"domain": {"rectangle": [0, 0, 3, 2]}})")["path"].list().size(), 1);
}

TEST(Pursuit, SaysHowTheEvaderGetsAway) {
  const Checker u(kind(), u_shape);
  EXPECT_TRUE(u("winner: the pursuer wins\npath: (8, 2) -> (2, 2)").has_full_marks());
  EXPECT_EQ(u("path: (1, 1) -> (7, 1)")["path"].mistake, "corner-never-seen");
  EXPECT_THAT(u("path: (1, 1) -> (7, 1)")["path"].feedback, HasSubstr("waits at (10, 8)"));
  EXPECT_EQ(u("path: (1, 7) -> (9, 7)")["path"].mistake, "through-a-wall");
  EXPECT_EQ(u("path: no path")["path"].verdict, "incorrect");

  const auto late =
      Checker(kind(), kind().example)("path: (11,-7) (11,1) (1,1) (1,5) (1,1) (21,1)");
  EXPECT_EQ(late["path"].mistake, "recontamination-ignored");
  EXPECT_THAT(late["path"].feedback, HasSubstr("starts at (22, 6), and runs to (16, -8)"));

  const Checker pillar(
      kind(), R"({"domain": {"rectangle": [0, 0, 8, 6], "holes": [[[3, 2], [5, 2], [4, 4]]]}})");
  EXPECT_TRUE(pillar("winner: evader\npath: none").has_full_marks());
  EXPECT_THAT(pillar("path: (1, 1) -> (7, 1)")["path"].feedback, HasSubstr("circles the hole"));
}

TEST(Pursuit, TakesARoundedPointForTheOneOnTheCriticalLine) {
  const Checker check(kind(), R"({"domain": [[0, 0], [10, 0], [10, 8], ["25/3", 8], ["25/3", 2],
                                             [2, 2], [2, 8], [0, 8]]})");
  EXPECT_EQ(check("path: (2, 0) -> (8.33, 0)")["path"].verdict, "correct");
  EXPECT_EQ(check("path: (2, 0) -> (8.2, 0)")["path"].verdict, "incorrect");
}

TEST(Pursuit, RefusesAHoleThatTouchesTheOutline) {
  EXPECT_THAT(refusal(kind(), R"({"domain": {"rectangle": [0, 0, 8, 6],
                                             "holes": [[[4, 0], [5, 2], [3, 2]]]}})"),
              HasSubstr("touches the outline"));
}

TEST(Pursuit, GeneratesTheWinnerThatIsAskedFor) {
  for (const std::string winner : {"pursuer", "evader"}) {
    const std::string file = testing::generated(kind(), 1, R"({"winner": ")" + winner + "\"}");
    EXPECT_EQ(Solved(kind(), file).shown("winner"), winner);
  }
}

}  // namespace
}  // namespace showwork::pursuit
