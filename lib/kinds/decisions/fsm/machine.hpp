#pragma once

#include <cstddef>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "core/base/index.hpp"
#include "core/number/rational.hpp"

namespace showwork::fsm {

namespace limits {
inline constexpr std::size_t transitions = 20'000;
inline constexpr std::size_t events = 100'000;
/// Sums and products of probabilities in one run or comparison. Long fractions count for more.
inline constexpr std::size_t operations = 5'000'000;
}  // namespace limits

/// Counts arithmetic, and throws Error past the limit.
class Effort {
 public:
  void spend_on(const Rational& result);

 private:
  std::size_t spent_ = 0;
};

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

/// The start, and then the others as they are first named.
std::vector<std::string> states_of(const Design& design);

using State = Index<struct StateTag>;
inline constexpr State start(0);

/// It holds no probability of 0.
using Distribution = std::map<State, Rational>;

Rational chance_of(const Distribution& distribution, State state);

/// What one event does to one state.
struct Reaction {
  /// With repeated transitions added up.
  Distribution targets;
  /// The probability that they leave over.
  Rational stay = 1;
  /// The transition at which they pass 1, if they do.
  std::optional<std::size_t> excess;
};

struct StateEntry {
  std::string name;
  std::string behaviour;
  /// By event.
  std::map<std::string, Reaction> reactions;
};

using Machine = IndexedVector<State, StateEntry>;

/// A certain transition that is repeated counts once. Throws Error past the limit.
Machine machine_of(const Design& design);

bool is_deterministic(const Machine& machine);
/// Those that some transition has, alphabetically.
std::vector<std::string> events_of(const Design& design);

Distribution step(const Machine& machine, const Distribution& before, const std::string& event,
                  Effort& effort);
/// The start, and then the distribution after each event. Throws Error past the limit.
std::vector<Distribution> run(const Machine& machine, const std::vector<std::string>& events);

/// How a state is first reached. The start has no `from`.
struct Arrival {
  State state;
  State from;
  std::string event;
};

/// Breadth first from the start.
std::vector<Arrival> arrivals(const Machine& machine);
/// Alphabetically.
std::vector<std::string> unreachable(const Machine& machine);

/// A machine that is begun in some state.
struct Begun {
  const Machine& machine;
  State state = start;
};

/// The probability of each behaviour.
using Chances = std::map<std::string, Rational>;

/// Where two machines part.
struct Difference {
  std::vector<std::string> events;
  /// The behaviours before each event, which both machines are as likely to show.
  std::vector<std::string> earlier;
  /// For each machine: that it shows those, and then this one after the last event.
  Chances first;
  Chances second;
};

/// The fewest events after which some sequence of behaviours is likelier in one machine than in the
/// other; nothing if there are none. Throws Error past the limit.
std::optional<Difference> first_difference(const Begun& first, const Begun& second);

/// The share of the changes of behaviour in `model` that `copy` makes too, each tried after the
/// shortest events that lead to it. Throws Error past the limit.
Rational share_of_changes(const Machine& model, const Machine& copy);

struct Instance {
  Design design;
  Machine machine;
  std::optional<std::vector<std::string>> events;
  /// Whether the author has put the behaviour in words.
  bool has_statement = false;
};

}  // namespace showwork::fsm
