#include <fmt/core.h>
#include <gmock/gmock.h>

#include "kinds/catalog.hpp"
#include "kinds/collisions/broad_phase/kind.hpp"
#include "support/checking.hpp"
#include "support/figures.hpp"
#include "support/printing.hpp"
#include "support/solving.hpp"

namespace showwork::broad_phase {
namespace {

using testing::Checker;
using ::testing::HasSubstr;
using testing::refusal;
using testing::Solved;

const Kind& kind() { return find_kind(catalog(), "broad-phase"); }

struct Sample {
  int cost;
  int percent;
};

std::string comparing(int narrow_cost, Sample box, Sample sphere) {
  return fmt::format(R"({{"narrow_cost": {}, "bounds": {{
      "box": {{"cost": {}, "eliminates": "{}%"}}, "sphere": {{"cost": {}, "eliminates": "{}%"}}}}}})",
                     narrow_cost, box.cost, box.percent, sphere.cost, sphere.percent);
}

/// The course's question: 16 a pair with boxes, 12 with spheres, and a tie at 20.
const std::string course = comparing(100, {1, 85}, {2, 90});

/// Runs both phases on a hundred pairs, one by one.
Number hundred_pairs(Sample bound, const Number& narrow_cost) {
  Number total;
  for (int pair = 0; pair < 100; ++pair) {
    total += bound.cost;
    if (pair >= bound.percent) total += narrow_cost;
  }
  return total;
}

TEST(BroadPhase, AnswersTheCoursesQuestion) {
  const Solved solved(kind(), course);
  EXPECT_EQ(solved["costs"]["box"].number(), 16);
  EXPECT_EQ(solved["costs"]["sphere"].number(), 12);
  EXPECT_EQ(solved.shown("best"), "sphere");
  EXPECT_EQ(solved["break_even"].number(), 20);
}

TEST(BroadPhase, AgreesWithRunningBothPhases) {
  Random random(1);
  for (int round = 0; round < 300; ++round) {
    const int narrow = random.between(0, 12);
    const Sample box{random.between(0, 3), 25 * random.between(0, 4)};
    const Sample sphere{random.between(0, 3), 25 * random.between(0, 4)};
    SCOPED_TRACE(comparing(narrow, box, sphere));
    const Solved solved(kind(), comparing(narrow, box, sphere));
    const auto gap = [&](const Number& at) {
      return hundred_pairs(box, at) - hundred_pairs(sphere, at);
    };
    EXPECT_EQ(100 * solved["costs"]["box"].number(), hundred_pairs(box, narrow));
    List best;
    if (gap(narrow) <= 0) best.emplace_back("box");
    if (gap(narrow) >= 0) best.emplace_back("sphere");
    EXPECT_TRUE(solved["best"].list() == best);
    // No two of these bounds meet at 1,000 or above.
    const bool meet_once = gap(1'000) != 0 && gap(0) * gap(1'000) <= 0;
    ASSERT_EQ(!solved["break_even"].is_none(), meet_once);
    if (meet_once) {
      EXPECT_EQ(gap(solved["break_even"].number()), 0);
    }
  }
}

TEST(BroadPhase, SaysWhyThereIsNoSingleTie) {
  EXPECT_THAT(Solved(kind(), comparing(9, {1, 50}, {1, 50})).prose(), HasSubstr("tie at every"));
  EXPECT_THAT(Solved(kind(), comparing(9, {2, 50}, {1, 50})).prose(),
              HasSubstr("never tie: sphere has the cheaper test"));
  EXPECT_THAT(Solved(kind(), comparing(9, {1, 60}, {2, 50})).prose(),
              HasSubstr("never tie: box has the cheaper test and eliminates more"));
}

TEST(BroadPhase, GivesOnlyTheAnswersThatItsKeysAllow) {
  const Solved one(
      kind(), R"j({"narrow_cost": "sqrt(2)", "bounds": {"a": {"cost": 1, "eliminates": "1/3"}}})j");
  EXPECT_EQ(one["costs"]["a"].number(), 1 + 2 * sqrt(Number(2)) / 3);
  EXPECT_FALSE(one.has("break_even"));
  const Solved two(kind(), R"({"bounds": {"a": {"cost": 1, "eliminates": 0},
                                          "b": {"cost": 8, "eliminates": 1}}})");
  EXPECT_EQ(two["break_even"].number(), 7);
  EXPECT_FALSE(two.has("costs"));
}

TEST(BroadPhase, NamesWhatIsWrongWithAProblem) {
  EXPECT_THAT(refusal(kind(), comparing(9, {1, 101}, {1, 50})), HasSubstr("a share is at most 1"));
  EXPECT_THAT(refusal(kind(), comparing(9, {-1, 50}, {1, 50})), HasSubstr("bounds.box.cost"));
  EXPECT_THAT(refusal(kind(), comparing(-9, {1, 50}, {1, 50})), HasSubstr("narrow_cost"));
  EXPECT_THAT(refusal(kind(), R"({"narrow_cost": 1, "bounds": {}})"), HasSubstr("bounds"));
  EXPECT_THAT(refusal(kind(), R"({"bounds": {"a": {"cost": 1, "eliminates": 0}}})"),
              HasSubstr(R"("narrow_cost" is missing)"));
}

TEST(BroadPhase, AcceptsCostsForOnePairOrForAll) {
  const Checker check(kind(), course);
  for (const std::string costs :
       {"box = 16, sphere = 12", "Sphere: 12N, Box: 16 N", "box = 16*N_b; sphere = 12Nb",
        "box = 1 + 0.15*100, sphere = 12"}) {
    const auto checked = check("costs: " + costs + "\nbest: sphere\nbreak even: 20");
    EXPECT_TRUE(checked.has_full_marks()) << checked.text();
  }
}

TEST(BroadPhase, FollowsTheChoiceFromCostsThatWereWorkedOut) {
  const Checker check(kind(), course);
  EXPECT_EQ(check("costs: box=16, sphere=22\nbest: box")["best"].verdict, "follow-through");
  EXPECT_EQ(check("costs: box=86, sphere=92\nbest: box")["best"].verdict, "follow-through");
  EXPECT_EQ(check("costs: box=1, sphere=2\nbest: box")["best"].verdict, "incorrect");
  EXPECT_EQ(check("best: box, sphere")["best"].score, 0);
}

TEST(BroadPhase, NamesEachMistake) {
  const Checker check(kind(), course);
  EXPECT_EQ(check("costs: box=86, sphere=92")["costs"].mistake, "eliminated-share");
  EXPECT_EQ(check("costs: box=15, sphere=10")["costs"].mistake, "bound-cost-omitted");
  EXPECT_EQ(check("costs: box=15.15, sphere=10.2")["costs"].mistake, "bound-cost-scaled");
}

TEST(BroadPhase, GeneratesWhatItsOptionsAskFor) {
  for (std::uint64_t seed = 1; seed <= 12; ++seed) {
    const std::size_t count = 2 + seed % 3;
    const bool tie = seed % 2 == 0;
    const std::string options = fmt::format(R"({{"bounds": {}, "tie": {}}})", count, tie);
    const Solved solved(kind(), testing::generated(kind(), seed, options));
    EXPECT_EQ(solved["costs"].record().size(), count);
    EXPECT_EQ(solved["best"].list().size(), tie ? 2U : 1U);
  }
}

}  // namespace
}  // namespace showwork::broad_phase
