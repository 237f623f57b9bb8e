#include <gmock/gmock.h>

#include "kinds/decisions/fsm/kind.hpp"
#include "kinds/decisions/fsm/subject.hpp"
#include "support/checking.hpp"
#include "support/printing.hpp"
#include "support/solving.hpp"

namespace showwork::fsm {
namespace {

using testing::Checker;
using ::testing::HasSubstr;
using ::testing::Not;

constexpr std::string_view fan = R"({"start": "watch", "outputs": {"watch": "sit", "eat": "sit"},
    "transitions": [["watch", "goal", "cheer"], ["cheer", "timer", "watch"],
                    ["watch", "food", "eat"], ["cheer", "food", "eat"], ["eat", "done", "watch"]]})";

constexpr std::string_view third = R"({"start": "idle",
    "transitions": [["idle", "see", "greet", "1/3"]], "events": ["see", "see"],
    "ask": ["distribution", "machine"]})";

TEST(FsmMarking, AMachineIsReadAsStudentsTypeIt) {
  const Checker check(kind(), fan);
  const std::string others =
      "\nB --timer--> A\nA, B --food--> C\nC --done--> A\nA = sit, B = cheer\nC: Sit\n"
      "I hope that this is right";
  for (const char* lines :
       {"start: A\nA --goal--> B",
        "A -> B on goal",
        "A → B: Goal.",
        "A on goal -> B",
        "A goal B",
        "A-goal->B",
        "(A, goal, B)",
        "A + goal => b",
        "A: goal -> B",
        "- A --goal\n   --> B",
        "Initial state is A\nA --goal, goal--> B",
        "States: A, B, C\nTransitions:\nA, goal, B",
        "| From | Event | To |\n|---|---|---|\n| A | goal | B |",
        "start -> A\nA, goal, B, 1",
        "A -> B when goal",
        "A --goal--> B --timer--> A",
        "from A, on goal go to B",
        "A goes to B on goal",
        "δ(A, goal) = B",
        "A: goal -> B, food -> C",
        "state A:\n  on goal -> B\n  on food -> C",
        "In A, goal takes it to B and food takes it to C.",
        "A --goal--> B\nA and C both show sit",
        "A\tgoal\tB",
        "A --goal--> B, A --timer--> A",
        "C --goal--> C\nA --goal--> B\nA is the start",
        "A (sit) --goal--> B (cheer)",
        "A/sit --goal--> B / cheer",
        "A --goal--> B\nA --timer--> D\nD --goal--> B\nD --food--> C\nD = sit"}) {
    const auto report = check("machine:\n" + (lines + others));
    EXPECT_TRUE(report.has_full_marks()) << lines << report.text();
  }
  for (const char* lines :
       {"A --> B", "A - sit\nA --goal--> B", "start: A\nstart: B", "A = cheer",
        "go to A from B on goal", "from A, on goal never go to B", "A quickly goes to B on goal",
        "A goes to B on goal and then to A on timer", "A -> B on goal\non food -> C"}) {
    EXPECT_EQ(check("machine:\n" + (lines + others))["machine"].verdict, "unreadable") << lines;
  }
}

TEST(FsmMarking, ABehaviourIsReadAsStudentsTypeIt) {
  const Checker check(kind(), fan);
  const std::string others = "sit --goal--> cheer\ncheer --timer--> sit\nsit, cheer --food--> ";
  for (const char* lines :
       {"C / sit", "C shows sit", "C is sit", "C, D = sit", "States: sit, C (sit)",
        "States: sit, C/sit", "C (sit)", "Outputs:\nC -> sit"}) {
    const auto report = check(others + "C\nC --done--> sit\n" + lines);
    EXPECT_TRUE(report.has_full_marks()) << lines << report.text();
  }
  EXPECT_TRUE(check(others + "eat/sit\neat/sit --done--> sit").has_full_marks());
}

constexpr std::string_view door = R"({"start": "shut", "ask": ["machine"],
    "transitions": [["shut", "push", "ajar"], ["ajar", "pull", "shut"]]})";

TEST(FsmMarking, SomeWordsAreStatesOnlyIfTheyAreUsedSo) {
  const Checker check(kind(), door);
  for (const char* lines : {"start --push--> ajar\najar --pull--> start\nstart = shut",
                            "Any state --pull--> shut\nshut --push--> ajar",
                            "shut --pull--> shut\najar --pull--> shut\nany --push, pull--> ajar",
                            "shut --push--> any\nany --pull--> shut\nany = ajar"}) {
    const auto report = check(lines);
    EXPECT_TRUE(report.has_full_marks()) << lines << report.text();
  }
}

TEST(FsmMarking, AWildcardIsNotSpreadOverStatesThatMayBeOne) {
  const auto report =
      Checker(kind(), door)("shut --pull--> shut\nAjar --pull--> shut\nany --push, pull--> ajar");
  EXPECT_EQ(report["machine"].verdict, "unreadable") << report.text();
}

TEST(FsmMarking, TheStartNeedNotComeFirst) {
  const Checker check(kind(), door);
  for (const char* lines :
       {"shut (start) --push--> ajar", "shut --push--> ajar\nstarts in shut",
        "shut --push--> ajar\nbegin: shut", "shut --push--> ajar\nstart at shut"}) {
    const auto report = check(std::string("machine:\najar --pull--> shut\n") + lines);
    EXPECT_TRUE(report.has_full_marks()) << lines << report.text();
  }
}

TEST(FsmMarking, AnArrowMayHaveOneEventOrAnother) {
  const Checker check(kind(), R"({"start": "idle",
      "transitions": [["idle", "see", "flee"], ["idle", "hear", "flee"]]})");
  for (const char* line : {"idle --see or hear--> flee", "idle -> flee: see / hear"}) {
    EXPECT_TRUE(check(line).has_full_marks()) << check(line).text();
  }
}

TEST(FsmMarking, ALenientReadingDoesNotFixAWrongMachine) {
  const Checker check(kind(), door);
  EXPECT_EQ(check("A --push--> B\nB --pull--> a\nA = ajar, B = ajar, a = shut")["machine"].mistake,
            "behaves-differently");
  EXPECT_EQ(check("shut --push--> B\nB --pull--> shut\nB = shut/ajar")["machine"].verdict,
            "unreadable");
}

/// The machine `fan`, with each transition and each output written by a pattern.
std::string fan_written(const std::array<const char*, 3>& states, std::string_view transition,
                        std::string_view output, std::string_view between_outputs) {
  const auto [a, b, c] = states;
  std::string sheet = fmt::format("machine:\nstart: {}\n", a);
  for (const auto& [from, event, to] : {std::array{a, "goal", b},
                                        {b, "timer", a},
                                        {a, "food", c},
                                        {b, "food", c},
                                        {c, "done", a}}) {
    sheet += fmt::format(fmt::runtime(transition), from, event, to) + "\n";
  }
  const auto shows = [&](const char* state, const char* behaviour) {
    return fmt::format(fmt::runtime(output), state, behaviour);
  };
  return sheet + join({shows(a, "sit"), shows(b, "cheer"), shows(c, "sit")}, between_outputs);
}

TEST(FsmMarking, ARightMachineIsNeverMarkedWrongHoweverItIsWritten) {
  const Checker check(kind(), fan);
  const std::vector<std::string_view> usual{
      "{} --{}--> {}", "{}, {}, {}",     "{0} -> {2} on {1}", "{0} -> {2}, on {1}",
      "{} {} -> {}",   "({}, {}) -> {}", "{} & {} & {}",      "{} ={}=> {}"};
  const std::vector<std::string_view> unusual{"{}/{} -> {}", "{}; {}; {}",
                                              "{0} then {2} after {1}"};
  for (const auto& states : {std::array{"A", "B", "C"},
                             {"sit down", "go wild", "eat on sofa"},
                             {"S_1", "fan-mode", "State 3"},
                             {"1", "2", "3"}}) {
    for (const std::string_view between : {"\n", ", ", "; "}) {
      for (const std::string_view transition : usual) {
        for (const std::string_view output : {"{} = {}", "{} / {}", "{} shows {}", "{} ({})"}) {
          const std::string sheet = fan_written(states, transition, output, between);
          EXPECT_TRUE(check(sheet).has_full_marks()) << sheet;
        }
        const std::string sheet = fan_written(states, transition, "{} {}", between);
        EXPECT_EQ(check(sheet)["machine"].verdict, "unreadable") << sheet;
      }
      for (const std::string_view transition : unusual) {
        const std::string sheet = fan_written(states, transition, "{} = {}", between);
        EXPECT_EQ(check(sheet)["machine"].verdict, "unreadable") << sheet;
      }
    }
  }
}

TEST(FsmMarking, ATableWithOtherColumnsIsLeftToAPerson) {
  const auto report = Checker(kind(), door)("from, to, event\nshut, ajar, push\najar, shut, pull");
  EXPECT_EQ(report["machine"].verdict, "unreadable");
}

TEST(FsmMarking, ATableMayHaveAColumnForEachEvent) {
  const Checker check(kind(), door);
  const std::string head = "| state | push | pull | output |\n| B | - | A | ajar |\n";
  EXPECT_TRUE(check(head + "| A (start) | B | | shut |").has_full_marks());
  EXPECT_EQ(check(head + "| A (start) | - | B | shut |")["machine"].mistake, "behaves-differently");
  EXPECT_EQ(check(head + "| A (start) | B | stay | shut |")["machine"].verdict, "unreadable");
}

TEST(FsmMarking, JsonMayBePastedIntoATextSheet) {
  const Checker check(kind(), door);
  const std::string head = R"(machine: {"start": "A", "outputs": {"A": "shut"},
      "transitions": [["A", "push", "ajar"])";
  EXPECT_TRUE(check(head + R"(, ["ajar", "pull", "A"]]})").has_full_marks());
  EXPECT_EQ(check(head + "]}")["machine"].mistake, "behaves-differently");
}

TEST(FsmMarking, AWrongMachineGetsTheShortestEventsThatShowIt) {
  const Checker check(kind(), fan);
  const std::string merged = "sit --goal--> cheer\ncheer --timer, food--> sit";
  const auto marked = check(merged)["machine"];
  EXPECT_EQ(marked.mistake, "behaves-differently");
  EXPECT_THAT(marked.feedback,
              HasSubstr("the events food, goal, your machine shows cheer, and should show sit"));
  EXPECT_EQ(marked.score, 3);
  EXPECT_THAT(check(merged, Disclosure::hint)["machine"].feedback, Not(HasSubstr("food")));

  EXPECT_EQ(check("start: sit")["machine"].score, 0);
  EXPECT_THAT(check("start: sat")["machine"].feedback, HasSubstr("sat is not a behaviour"));
  EXPECT_THAT(check("start: sit\nseat --goal--> cheer")["machine"].feedback,
              HasSubstr("no events lead to your cheer and seat"));
  EXPECT_EQ(check("sit --goal--> cheer\nsit --goal--> eat")["machine"].mistake,
            "ambiguous-transitions");
}

TEST(FsmMarking, ProbabilitiesMayBeSplitOrRounded) {
  const Checker check(kind(), third);
  for (const char* lines :
       {"idle --see (1/3)--> greet", "idle --see (p = 0.33)--> greet", "idle, see, greet, 0.333",
        "idle -> greet on see with probability 1/3", "idle --see--> greet (1/3)",
        "idle --see 0.33--> greet\nidle --see 0.67--> idle",
        "idle --see (1/6)--> greet\nidle --see (1/6)--> B\nB = greet"}) {
    const auto marked = check(std::string("machine:\n") + lines)["machine"];
    EXPECT_EQ(marked.verdict, "correct") << lines << marked.feedback;
  }
  EXPECT_THAT(check("machine: idle --see (1/2)--> greet")["machine"].feedback,
              HasSubstr("with probability 1/2, which should be 1/3"));
  EXPECT_EQ(check("machine: idle --see (3/2)--> greet")["machine"].score, 0);
}

TEST(FsmMarking, ATransitionWithoutAProbabilityIsCertain) {
  const Checker check(kind(), R"({"start": "idle", "marking": {"tolerance": 0.1},
      "transitions": [["idle", "see", "greet", 0.9]]})");
  EXPECT_EQ(check("idle --see--> greet")["machine"].mistake, "behaves-differently");
  EXPECT_TRUE(check("idle --see (0.95)--> greet").has_full_marks());
}

TEST(FsmMarking, ASheetSpeaksOfPrecisionOnlyIfANumberIsAsked) {
  EXPECT_THAT(Checker(kind(), third).blank(), HasSubstr("decimal places"));
  EXPECT_THAT(Checker(kind(), fan).blank(), Not(HasSubstr("decimal places")));
}

TEST(FsmMarking, ADistribution) {
  const Checker check(kind(), third);
  EXPECT_EQ(check("distribution: greet = 0.56, idle = 4/9")["distribution"].verdict, "correct");
  EXPECT_EQ(check("distribution: greet = 1/3")["distribution"].mistake, "leftover-lost");
}

TEST(FsmMarking, ARunAndWhatFollowsFromIt) {
  const Checker check(kind(), R"({"start": "a", "events": ["x", "y", "x", "x", "x"],
      "transitions": [["a", "x", "b"], ["b", "x", "c"], ["c", "x", "a"], ["d", "y", "e"]],
      "ask": ["states", "distribution", "unreachable"]})");
  EXPECT_TRUE(check("states: a b b c a b\ndistribution: b=1\nunreachable: e, d").has_full_marks());
  EXPECT_EQ(check("states: b b c a b")["states"].mistake, "start-left-out");
  EXPECT_EQ(check("states: a b c a b")["states"].mistake, "repeats-left-out");
  EXPECT_EQ(check("states: a b a b c a")["states"].mistake, "reset-to-start");
  EXPECT_EQ(check("states: a a a a a a")["states"].score, 0);
  EXPECT_EQ(check("unreachable: d")["unreachable"].mistake, "only-without-arrows");

  const auto one_error = check("states: a b b a b c\ndistribution: c=1");
  EXPECT_EQ(one_error["states"].first_error, 4);
  EXPECT_EQ(one_error["states"].score, Rational(3, 4));
  EXPECT_EQ(one_error["distribution"].verdict, "follow-through");
}

TEST(FsmMarking, AStateMayLookLikeAnEntryOfADistribution) {
  const auto beside_hp = [](const std::string& state) {
    return R"({"start": "hp", "events": ["hit"], "ask": ["distribution"],
               "transitions": [["hp", "hit", ")" +
           state + R"("]]})";
  };
  for (const char* state : {"hp=", "HP =", "hp=0", "hp=low", "mp=0"}) {
    const std::string json = beside_hp(state);
    EXPECT_TRUE(Checker(kind(), json)(testing::Solved(kind(), json).text()).has_full_marks());
  }
}

TEST(FsmMarking, AwkwardNamesAreReadBackFromTheKey) {
  const std::string json = R"({"start": "start", "events": ["0"], "ask": ["states", "machine"],
      "outputs": {"start": "states", "states": "1.5", "from": "a = b"},
      "transitions": [["start", "0", "states"], ["states", "hp < 1/2", "Sit, no food"],
                      ["Sit, no food", "p", "1.5"], ["1.5", "on", "from"], ["from", "é", "1"],
                      ["1", "1", "start", 0]]})";
  const auto report = Checker(kind(), json)(testing::Solved(kind(), json).text());
  EXPECT_TRUE(report.has_full_marks()) << report.text();
}

}  // namespace
}  // namespace showwork::fsm
