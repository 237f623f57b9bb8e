#include <algorithm>

#include <gmock/gmock.h>

#include "core/base/strings.hpp"
#include "kinds/decisions/fsm/kind.hpp"
#include "kinds/decisions/fsm/subject.hpp"
#include "support/figures.hpp"
#include "support/printing.hpp"
#include "support/solving.hpp"

namespace showwork::fsm {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using testing::Solved;

using Words = std::vector<std::string>;

/// On the events a and b. Its states are "0", "1" and so on, and show x or y.
Design random_design(std::size_t states, bool has_chance, Random& random) {
  Design design{.start = "0"};
  for (std::size_t from = 0; from < states; ++from) {
    design.outputs[std::to_string(from)] = from + 1 < states ? "x" : "y";
    for (const char* event : {"a", "b"}) {
      for (std::size_t arrows = random.below(has_chance ? 3 : 2); arrows > 0; --arrows) {
        const std::string to = std::to_string(random.below(states));
        design.transitions.push_back(
            {std::to_string(from), event, to, has_chance ? Rational(1, random.between(2, 3)) : 1});
      }
    }
  }
  return design;
}

/// Every way through the machine as it is written, one by one.
std::vector<std::pair<Words, Rational>> walks(const Design& design, const Words& events) {
  std::vector<std::pair<Words, Rational>> all{{{design.start}, 1}};
  for (const std::string& event : events) {
    for (const auto& [states, probability] : std::exchange(all, {})) {
      Rational left = 1;
      for (const Transition& one : design.transitions) {
        if (one.from != states.back() || one.event != event) continue;
        all.emplace_back(states, probability * one.probability).first.push_back(one.to);
        left -= one.probability;
      }
      if (left > 0) all.emplace_back(states, probability * left).first.push_back(states.back());
    }
  }
  return all;
}

std::map<Words, Rational> behaviours_on(const Design& design, const Words& events) {
  std::map<Words, Rational> chances;
  for (auto [states, probability] : walks(design, events)) {
    for (std::string& state : states) state = design.outputs.at(state);
    chances[states] += probability;
  }
  return chances;
}

/// By trying every sequence of up to `most` events.
std::optional<std::size_t> fewest_events_apart(const Design& a, const Design& b, std::size_t most) {
  std::vector<Words> sequences(1);
  for (std::size_t i = 0; sequences[i].size() <= most; ++i) {
    const Words events = sequences[i];
    if (behaviours_on(a, events) != behaviours_on(b, events)) return events.size();
    for (const char* event : {"a", "b"}) sequences.emplace_back(events).emplace_back(event);
  }
  return std::nullopt;
}

TEST(Fsm, ADistributionIsTheSumOverAllWalks) {
  Random random(1);
  for (int round = 0; round < 200; ++round) {
    const Design design = random_design(4, round % 2 == 0, random);
    Words events(random.below(6));
    for (std::string& event : events) event = random.pick(Words{"a", "b", "a", "b", "c"});
    std::map<std::string, Rational> expected;
    for (const auto& [states, probability] : walks(design, events)) {
      expected[states.back()] += probability;
    }
    const Machine machine = machine_of(design);
    const std::vector<Distribution> history = run(machine, events);
    std::map<std::string, Rational> found;
    for (const auto& [state, probability] : history.back()) {
      found[machine[state].name] = probability;
    }
    EXPECT_EQ(found, expected) << round;
  }
}

TEST(Fsm, TheFirstDifferenceIsTheShortestOfAll) {
  Random random(2);
  std::map<std::optional<std::size_t>, int> lengths;
  for (int round = 0; round < 200; ++round) {
    const bool has_chance = round % 4 == 0;
    const std::size_t states = has_chance ? 3 : 4;
    const Design a = random_design(states, has_chance, random);
    Design b = a;
    if (b.transitions.empty()) continue;
    random.shuffle(b.transitions);
    b.transitions.back().to = std::to_string(random.below(states));

    const auto difference = first_difference({machine_of(a)}, {machine_of(b)});
    // Machines of n and m states that differ at all do so within n + m - 2 events.
    const auto fewest = fewest_events_apart(a, b, 2 * states - 2);
    ++lengths[fewest];
    ASSERT_EQ(difference.has_value(), fewest.has_value()) << round;
    if (!difference) continue;
    EXPECT_EQ(difference->events.size(), fewest) << round;
    EXPECT_NE(behaviours_on(a, difference->events), behaviours_on(b, difference->events)) << round;
  }
  EXPECT_GT(lengths[std::nullopt], 10);
  EXPECT_GT(lengths[3], 0);
}

TEST(Fsm, TellsLongCountersApart) {
  const auto counter = [](int length) {
    Design design{.start = "0"};
    for (int i = 0; i < length; ++i) {
      design.transitions.push_back({std::to_string(i), "tick", std::to_string(i + 1)});
      design.outputs[std::to_string(i)] = "wait";
    }
    design.outputs[std::to_string(length)] = "ring";
    return machine_of(design);
  };
  EXPECT_EQ(first_difference({counter(5000)}, {counter(5001)}).value().events.size(), 5000);
}

TEST(Fsm, GivesOnlyTheAnswersThatItsKeysAllow) {
  const Solved chance(kind(), R"({"start": "a", "events": ["e", "e"],
      "transitions": [["a", "e", "b", 0.5], ["a", "f", "v10", 0], ["v2", "e", "a"]]})");
  EXPECT_FALSE(chance.has("states"));
  EXPECT_EQ(chance.shown("distribution"), "a=1/4, b=3/4, v10=0, v2=0");
  EXPECT_EQ(chance.shown("unreachable"), "v2, v10");
  EXPECT_THAT(chance.warnings(), ::testing::IsEmpty());

  EXPECT_EQ(Solved(kind(), R"({"start": "a", "transitions": [], "events": []})").shown("states"),
            "a");
  EXPECT_FALSE(Solved(kind(), R"({"start": "a", "transitions": []})").has("distribution"));
}

TEST(Fsm, WarnsOfLikelyTypos) {
  const Solved solved(kind(), R"({"start": "a", "events": ["og", "go"], "outputs": {"B": "x"},
                                  "transitions": [["a", "go", "b"], ["a", "go", "b"]]})");
  EXPECT_EQ(solved.shown("states"), "a → a → b");
  EXPECT_THAT(solved.warnings(),
              ElementsAre("unknown-event", "isolated-state", "repeated-transition"));
}

TEST(Fsm, NamesBadInput) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {R"([["a", "e", "b"], ["a", "e", "c"]])", "transitions[1]: there is already a transition"},
      {R"([["a", "e", "b", 0.6], ["a", "e", "c", 0.5]])",
       R"(from "a" on "e" add up to more than 1)"},
      {R"([["a", "e", "b", 1.5]])", "transitions[0][3]"},
      {R"([["a", "e"]])", "transitions[0]"},
      {R"([["a", 1, "b", 0.1]], "events": [)" + join(Words(1100, "1"), ",") + "]", "1,000 digits"},

  };
  for (const auto& [transitions, message] : cases) {
    EXPECT_THAT(testing::refusal(kind(), R"({"start": "a", "transitions": )" + transitions + "}"),
                HasSubstr(message));
  }
}

TEST(Fsm, SpendsWorkForLongFractionsAndLongNames) {
  const Machine leaky = machine_of({"a", {{"a", "e", "b", Rational(1, 10)}}});
  const Machine wordy = machine_of({std::string(1'000, 'a')});
  const auto stops = [](auto work) {
    const WorkMeter meter(500'000);
    EXPECT_THROW(work(), TooMuchWork);
  };
  stops([&] { return run(leaky, Words(1'000, "e")); });
  stops([&] { return states_in(wordy, run(wordy, Words(100, "e"))); });
}

TEST(Fsm, GeneratesAndDrawsEveryTask) {
  for (const std::string task : {"trace", "chance", "reach", "design"}) {
    for (int states = 3; states <= 6; ++states) {
      const std::string file = testing::generated(
          kind(), 1, R"({"task": ")" + task + R"(", "states": )" + std::to_string(states) + "}");
      const Solved solved(kind(), file);
      EXPECT_EQ(solved.has("states"), task == "trace") << file;
      EXPECT_EQ(solved["unreachable"].list().size(), task == "reach" ? 2 : 0) << file;
      EXPECT_EQ(testing::question_of(kind(), file).figure.has_value(), task != "design") << file;
    }
  }
}

}  // namespace
}  // namespace showwork::fsm
