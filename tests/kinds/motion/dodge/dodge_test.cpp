#include <algorithm>
#include <set>

#include <fmt/core.h>
#include <gmock/gmock.h>

#include "core/base/work.hpp"
#include "kinds/catalog.hpp"
#include "kinds/motion/dodge/kind.hpp"
#include "support/checking.hpp"
#include "support/figures.hpp"
#include "support/printing.hpp"
#include "support/solving.hpp"

namespace showwork::dodge {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using testing::Solved;

const Kind& kind() { return find_kind(catalog(), "dodge"); }

/// All is whole, and the missiles fall at speed 1.
Instance random_game(Random& random) {
  const int width = random.between(3, 7);
  const int robot = random.between(1, 3);
  Instance game{{0, width}, {}, robot, random.between(1, 2), 1, random.between(0, width - robot)};
  if (!random.one_in(3)) game.max_speed = random.between(0, 3);
  for (int left = random.between(0, 9); left > 0; --left) {
    game.missiles.push_back({random.between(-1, width + 1), random.between(-2, 7)});
  }
  return game;
}

/// From where the robot and the missiles are then, with no C-obstacles.
bool is_hit(const Instance& game, const Number& t, const Number& x) {
  return std::ranges::any_of(game.missiles, [&](const RealPoint& missile) {
    const Number tip = missile.y - game.fall_speed * t;
    return tip < 0 && tip + game.missile_length > 0 && x < missile.x &&
           missile.x < x + game.robot_length;
  });
}

constexpr int last_time = 9;

/// Tries every walk that steps left, right or not at all at each tick, at full speed.
bool can_be_won_by_steps(const Instance& game) {
  const Number speed = game.max_speed.value_or(game.range.size());
  const Number tick = 1 / std::max(speed, Number(1));
  std::set<Number> places{game.start};
  for (Number t = 0; t < last_time; t += tick) {
    std::set<Number> next;
    for (const Number& x : places) {
      for (const Number& to : {x - speed * tick, x, x + speed * tick}) {
        const bool is_inside = to >= 0 && to + game.robot_length <= game.range.high;
        if (is_inside && !is_hit(game, t + tick / 2, (x + to) / 2)) next.insert(to);
      }
    }
    places = std::move(next);
  }
  return !places.empty();
}

/// Plays a path with whole corners. It looks once between each two moments at which t or x is
/// whole, as nothing changes in between.
bool is_safe_when_played(const Instance& game, Path path) {
  if (path.back().t < last_time) path.push_back({last_time, path.back().x});
  for (std::size_t i = 1; i < path.size(); ++i) {
    const auto& [t, x] = path[i - 1];
    const Number time = path[i].t - t;
    const Number way = path[i].x - x;
    if (time <= 0 || (game.max_speed && abs(way) > *game.max_speed * time)) return false;
    if (path[i].x < 0 || path[i].x + game.robot_length > game.range.high) return false;
    const Number step = 1 / (time * std::max(abs(way), Number(1)));
    for (Number share = step / 2; share < 1; share += step) {
      if (is_hit(game, t + share * time, x + share * way)) return false;
    }
  }
  return true;
}

TEST(Dodge, AgreesWithASearchOfEveryWalk) {
  Random random(1);
  int won = 0;
  for (int round = 0; round < 600; ++round) {
    const Instance game = random_game(random);
    const std::optional<Path> path = sweep(arena_of(game)).path;
    ASSERT_EQ(path.has_value(), can_be_won_by_steps(game)) << round;
    if (!path) continue;
    ++won;
    EXPECT_TRUE(path->front() == (Corner{0, game.start})) << round;
    EXPECT_TRUE(is_safe_when_played(game, *path)) << round;
  }
  EXPECT_GT(won, 150);
  EXPECT_LT(won, 550);
}

TEST(Dodge, RefereesAPathAsPlayingItDoes) {
  Random random(2);
  int safe = 0;
  for (int round = 0; round < 2'000; ++round) {
    const Instance game = random_game(random);
    Path path{{0, game.start}};
    for (int legs = random.between(0, 3); legs > 0; --legs) {
      path.push_back({path.back().t + random.between(1, 3), path.back().x + random.between(-2, 2)});
    }
    const bool is_safe = is_safe_when_played(game, path);
    safe += is_safe ? 1 : 0;
    EXPECT_EQ(!Referee(arena_of(game)).objection(path, {}), is_safe) << round;
  }
  EXPECT_GT(safe, 200);
}

std::string problem(const std::string& missiles, const std::string& more = "") {
  return fmt::format(R"({{"range": [0, 4], "missiles": [{}]{}}})", missiles,
                     more.empty() ? "" : ", " + more);
}

Solved solved(const std::string& missiles, const std::string& more = "") {
  return {kind(), problem(missiles, more), Detail::working_with_figures};
}

TEST(Dodge, DecidesExactFitsExactly) {
  EXPECT_EQ(solved("[0.8, 1]", R"("max_speed": 1.6)").shown("path"),
            "(0, 0) → (1/2, 4/5) → (3/5, 4/5)");
  EXPECT_EQ(solved("[0.8, 1]", R"("max_speed": 1.599999999999999999)").shown("winnable"), "no");
  EXPECT_EQ(solved(R"j(["sqrt(2)/2", 1])j", R"j("max_speed": "sqrt(2)")j").shown("winnable"),
            "yes");
  EXPECT_EQ(solved("[0.5, 1], [1.5, 1], [2.5, 1], [3.5, 1]").shown("winnable"), "yes");
  EXPECT_EQ(solved("[0.8, 1], [1.6, 1], [2.4, 1], [3.2, 1]").shown("winnable"), "no");
  EXPECT_EQ(solved("[0.5, 1e90], [1e90, 1]").shown("winnable"), "yes");
}

TEST(Dodge, NeedsSomeTimeToMove) {
  EXPECT_EQ(solved("[0.5, 0]").shown("winnable"), "no");
  EXPECT_EQ(solved("[0.5, 1e-30]").shown("winnable"), "yes");
  EXPECT_EQ(solved("[2, 1], [3, 1.2]", R"("robot_length": 2.5)").shown("winnable"), "no");
  EXPECT_EQ(solved("[1, 1], [3, 1.2]", R"("robot_length": 2.5)").shown("winnable"), "no");
  EXPECT_EQ(solved("[1, 1], [3, 1.21]", R"("robot_length": 2.5)").shown("winnable"), "yes");
}

TEST(Dodge, WarnsOfAGameThatIsOverBeforeItBegins) {
  EXPECT_THAT(solved("[0.5, -0.1]").warnings(), ElementsAre("start-blocked"));
  EXPECT_EQ(solved("[0.5, -0.1]").shown("winnable"), "no");
  EXPECT_THAT(solved("[0.5, 1]", R"("missile_length": 0)").warnings(), ElementsAre("only-touches"));
  EXPECT_THAT(solved("[0.5, -0.2]").warnings(), ElementsAre());
  EXPECT_EQ(solved("").shown("path"), "(0, 0)");
}

TEST(Dodge, StartsAtTheLeftEndUnlessAStartIsGiven) {
  for (const std::string start : {"", R"(, "start": null)"}) {
    for (const int left : {-3, 2}) {
      const auto file = fmt::format(R"({{"range": [{}, 6], "missiles": []{}}})", left, start);
      EXPECT_EQ(Solved(kind(), file).shown("path"), fmt::format("(0, {})", left));
    }
  }
}

TEST(Dodge, NamesBadInput) {
  const auto refusal = [](const std::string& json) { return testing::refusal(kind(), json); };
  EXPECT_THAT(refusal(R"({"range": [4, 0], "missiles": []})"), HasSubstr("wrong order"));
  EXPECT_THAT(refusal(problem("", R"("robot_length": 5)")), HasSubstr("does not fit"));
  EXPECT_THAT(refusal(problem("", R"("start": 3.5)")), HasSubstr("from 0 to 3"));
  EXPECT_THAT(refusal(problem("", R"("fall_speed": 0)")), HasSubstr("fall_speed"));
  EXPECT_THAT(refusal(problem("[1, 2, 3]")), HasSubstr("missiles[0]"));
}

TEST(Dodge, RefusesASweepPastItsLimit) {
  Instance game{{0, 4'000}, {}, 1, 4'000, 1, 0};
  // They all pass at once, so the stages hold 600² intervals in all.
  for (int i = 0; i < 600; ++i) game.missiles.push_back({2 * i, i});
  const WorkMeter meter(1'000'000);
  EXPECT_THROW(sweep(arena_of(game)), TooMuchWork);
}

// The C-obstacles are (1, 1.1) × (-0.2, 0.8) and (2, 2.1) × (0.5, 1.5).
const std::string two = problem("[0.8, 2], [1.5, 4]", R"("max_speed": 3)");

TEST(Dodge, ReadsRectanglesAsStudentsWriteThem) {
  const testing::Checker check(kind(), two);
  for (const std::string lines :
       {"1: t=(1, 1.1), x=(-0.2, 0.8)\n2: t=(2, 2.1), x=(0.5, 1.5)",
        "1 < t < 1.1, -0.2 < x < 0.8\n2 <= t <= 2.1 and 0.5 ≤ x ≤ 1.5",
        "[2, 2.1] x [0.5, 1.5]\n[1, 1.1] × [-1/5, 4/5]", "[1,1.1]x[-0.2,0.8]; [2,2.1]x[0.5,1.5]",
        "m1: x in [-0.2, 0.8], t in [1, 1.1]\nm2: x from 0.5 to 1.5; t from 2 to 2.1",
        "1. t=[1,1.1] x=[-0.2,0.8]\n2. t=[2,2.1] x=[0.5,1.5]",
        "- t: 1 to 1.1, x: -0.2 to 0.8\n- t: 2 to 2.1, x: 0.5 to 1.5",
        "1) 1 < t < 1.1, -0.2 < x < 0.8\n2) 2 < t < 2.1, 0.5 < x < 1.5"}) {
    const auto marked = check("cobstacles:\n" + lines)["cobstacles"];
    EXPECT_EQ(marked.verdict, "correct") << lines << marked.feedback;
  }
  EXPECT_EQ(check("cobstacles:\n[1, 1.1] x [-0.2, 0.8]\n[2, 2.1] x [0, 1]")["cobstacles"].score, 3);
}

TEST(Dodge, TakesAnySafePathOrARoundingOfOne) {
  const testing::Checker check(kind(), two);
  for (const std::string path : {"(0, 0) -> (1, 3)", "(0.5, 1), (1.5, 1), (2, 0)",
                                 "(0, 0) -> (0.26, 0.8) -> (1.1, 0.8) -> (1.33, 1.5)"}) {
    EXPECT_EQ(check("path: " + path)["path"].verdict, "correct") << path;
  }
  for (const auto& [path, fault] : std::vector<std::pair<std::string, std::string>>{
           {"(0, 0) -> (1, 0.79) -> (2, 2)", "missile 1"},
           {"(0, 0) -> (1, 1)", "missile 2"},
           {"(0, 0) -> (0.25, 0.8) -> (2, 2)", "above the limit"},
           {"(0, 0) -> (0, 2)", "no time"},
           {"(0, 0) -> (1, 2) -> (0.5, 2)", "back in time"},
           {"(0, 2) -> (3, 2)", "must begin"}}) {
    const auto marked = check("path: " + path)["path"];
    EXPECT_EQ(marked.score, 0) << path;
    EXPECT_THAT(marked.feedback, HasSubstr(fault));
  }
}

TEST(Dodge, FollowsThroughFromTheStudentsOwnRectangles) {
  const testing::Checker check(kind(), two);
  const std::string late = "cobstacles:\n[2, 2.2] x [-0.2, 0.8]\n[4, 4.2] x [0.5, 1.5]\npath: ";
  EXPECT_EQ(check(late + "(0, 0) -> (1.5, 0) -> (2, 1.5)")["path"].verdict, "follow-through");
  EXPECT_EQ(check(late + "(0, 0) -> (5, 0)")["path"].verdict, "incorrect");
  const std::string out_of_the_way = "cobstacles:\n[1, 1.1] x [8, 9]\n[2, 2.1] x [8, 9]\npath: ";
  EXPECT_EQ(check(out_of_the_way + "(0, 0)")["path"].verdict, "incorrect");
}

TEST(Dodge, AVerdictThatRoundingTurnsRoundOnlyFollows) {
  // By t = 1 the robot gets to 0.665, which is short of 2/3 but past 0.66.
  const testing::Checker check(kind(), problem(R"(["2/3", 2])", R"("max_speed": 0.665)"));
  const auto checked = check("cobstacles: [1, 1.1] x [-0.33, 0.66]\nwinnable: yes");
  EXPECT_EQ(checked["cobstacles"].verdict, "correct");
  EXPECT_EQ(checked["winnable"].verdict, "follow-through");
  EXPECT_EQ(check("winnable: no")["winnable"].verdict, "correct");
}

TEST(Dodge, NamesMistakes) {
  const testing::Checker check(kind(), problem("[0.8, 2]", R"("max_speed": 2)"));
  const auto mistake = [&](const std::string& part, const char* answer) {
    return check(part + ": " + answer)[part].mistake;
  };
  EXPECT_EQ(mistake("cobstacles", "[1, 1.1] x [0.8, 1.8]"), "not-reflected");
  EXPECT_EQ(mistake("cobstacles", "[1, 1.1] x [0.3, 1.3]"), "centred");
  EXPECT_EQ(mistake("cobstacles", "[2, 2.2] x [-0.2, 0.8]"), "height-as-time");
  EXPECT_EQ(mistake("cobstacles", "[1, 1.2] x [-0.2, 0.8]"), "length-as-time");
  EXPECT_EQ(mistake("cobstacles", "[0.9, 1] x [-0.2, 0.8]"), "upper-end");
  EXPECT_EQ(mistake("cobstacles", "[1, 1.1] x [0, 0.8]"), "cut-to-range");
  EXPECT_EQ(mistake("path", "(0, 0) -> (0.1, 2)"), "ignored-speed-limit");
  EXPECT_EQ(mistake("path", "(0, 0) -> (2, 4)"), "right-end-outside");
  EXPECT_EQ(mistake("path", "(0, 0) -> (1, 0) -> (1, 2)"), "moved-in-no-time");
}

TEST(Dodge, ExplainsAWrongVerdictByTheStudentsPath) {
  const testing::Checker check(kind(), problem("[1, 1], [3, 1.2]", R"("robot_length": 2.5)"));
  const auto mistake = [&](const std::string& path) {
    return check("winnable: yes\npath: " + path)["winnable"].mistake;
  };
  EXPECT_EQ(mistake("(0.5, 1) -> (0.6, 1) -> (0.6, 0)"), "moved-in-no-time");
  EXPECT_EQ(mistake("(0.5, 3)"), "right-end-outside");
  EXPECT_EQ(mistake("(0.5, 1)"), "");
}

TEST(Dodge, GeneratesGamesThatAreWonOrLostAsAsked) {
  for (const bool limited : {true, false}) {
    for (const bool winnable : {true, false}) {
      for (const int missiles : {3, 8}) {
        const std::string options = fmt::format(
            R"({{"limited": {}, "winnable": {}, "missiles": {}}})", limited, winnable, missiles);
        const Solved game(kind(), testing::generated(kind(), 1, options));
        EXPECT_EQ(game["winnable"].truth(), winnable) << options;
        EXPECT_EQ(game["cobstacles"].list().size(), missiles) << options;
      }
    }
  }
}

}  // namespace
}  // namespace showwork::dodge
