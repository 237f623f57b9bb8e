#pragma once

#include "core/base/index.hpp"
#include "kinds/framework/toolkit.hpp"

namespace showwork::fsm {

inline constexpr std::size_t most_transitions = 20'000;
/// The work of computing one probability and keeping it in a map.
inline constexpr std::size_t steps_per_probability = 50;

struct Transition {
  std::string from;
  std::string event;
  std::string to;
  Rational probability = 1;
};

/// A machine as it is written.
struct Design {
  std::string start;
  std::vector<Transition> transitions;
  std::map<std::string, std::string> outputs;

  std::string behaviour_of(const std::string& state) const {
    const auto output = outputs.find(state);
    return output == outputs.end() ? state : output->second;
  }
};

/// The start, and then the other states in the order that they are first named.
Names states_of(const Design& design);

using State = Index<struct StateTag>;
inline constexpr State start(0);

/// It holds no probability of 0.
using Distribution = std::map<State, Rational>;

/// What one event does to one state.
struct Reaction {
  /// With repeated transitions added up.
  Distribution targets;
  /// The probability that is left over.
  Rational stay = 1;
  /// The transition that takes the sum of the probabilities above 1, if any.
  std::optional<std::size_t> excess;
};

struct StateEntry {
  std::string name;
  std::string behaviour;
  /// By event.
  std::map<std::string, Reaction> reactions;
};

using Machine = IndexedVector<State, StateEntry>;

/// A certain transition that is repeated counts once.
Machine machine_of(const Design& design);

/// One way that an event may take a state.
struct Move {
  State from;
  const std::string& event;
  State to;
  const Rational& share;
};

/// By state, event and target. They refer to the machine.
std::vector<Move> moves_of(const Machine& machine);

bool is_deterministic(const Machine& machine);
/// The events of all the transitions, alphabetically.
Names events_of(const Design& design);

Distribution step(const Machine& machine, const Distribution& before, const std::string& event);
/// The start, and then the distribution after each event.
std::vector<Distribution> run(const Machine& machine, const Names& events);

/// How a state is first reached. The start has no `from`.
struct Arrival {
  State state;
  State from;
  std::string event;
};

/// Breadth first from the start.
std::vector<Arrival> arrivals(const Machine& machine);
/// Alphabetically.
Names unreachable(const Machine& machine);

/// A machine that is started in some state.
struct Started {
  const Machine& machine;
  State state = start;
};

/// The probability of each behaviour.
using Chances = std::map<std::string, Rational>;

/// Where two machines first behave differently.
struct Difference {
  Names events;
  /// The behaviours before each event, which are equally likely in both machines.
  Names earlier;
  /// For each machine, the probability that it shows `earlier` and then each behaviour.
  Chances first;
  Chances second;
};

/// The fewest events after which some sequence of behaviours is more likely in one machine than in
/// the other; nothing if there are no such events.
std::optional<Difference> first_difference(const Started& first, const Started& second);

/// The share of the changes of behaviour in `model` that `copy` makes too, each tried after the
/// shortest events that lead to it.
Rational share_of_changes(const Machine& model, const Machine& copy);

struct Instance {
  Design design;
  Machine machine;
  std::optional<Names> events;
  /// Whether the author has described the behaviour in words.
  bool has_statement = false;
};

struct Answers {
  Answer<Names, "states"> states;
  Answer<ByName<Number>, "distribution"> distribution;
  Answer<Names, "unreachable"> unreachable;
  Answer<Design, "machine"> machine;
  std::vector<Warning> warnings;
};

/// Requires the run of a deterministic machine.
Names states_in(const Machine& machine, const std::vector<Distribution>& history);
/// With an entry for every state.
ByName<Number> by_name(const Machine& machine, const Distribution& distribution);
/// `history` is the run on the instance's events.
Answers answers_from(const Instance& instance, const std::vector<Distribution>& history);

/// The author's names, which a student's machine must share.
struct Terms {
  Vocabulary events;
  Vocabulary behaviours;
};

// In a machine that is written out, a state with one of these names needs quotes.
inline constexpr std::string_view start_words = "start starts starting initial begin begins";
inline constexpr std::string_view wildcard_words = "any all";
inline constexpr std::string_view heading_words =
    "transitions outputs behaviours behaviors states events";

/// The lexicon's labels are all the terms.
std::optional<Value> read_machine(Reader& in, const Terms& terms);

Answers solve(const Instance& instance);
Answers solve_and_explain(const Instance& instance, Steps& steps);
Question question(const Instance& instance, const Asked& asked);
void marking(const Instance& instance, Rubric& rubric);
void mistakes(const Instance& instance, Mistakes<Answers>& found);
Generator generator();
Declaration declare();

}  // namespace showwork::fsm

/// The value has an output for every state, and a probability only where that is not 1.
template <>
struct showwork::AnswerType<showwork::fsm::Design> {
  static Shape shape();
  static Value to_value(const fsm::Design& design);
  /// Requires rational probabilities.
  static fsm::Design from_value(const Value& machine);
};
