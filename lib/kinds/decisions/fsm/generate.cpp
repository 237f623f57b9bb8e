#include "kinds/decisions/fsm/kind.hpp"

namespace showwork::fsm {
namespace {

enum class Goal { trace, chance, reach, design };

constexpr auto goals = keywords<Goal>({{"trace", Goal::trace},
                                       {"chance", Goal::chance},
                                       {"reach", Goal::reach},
                                       {"design", Goal::design}});

struct Options {
  Goal goal = Goal::trace;
  std::size_t states = 4;
  /// 0 for a task that runs none.
  std::size_t events = 0;
};

/// A ring of states, with two extra transitions. No state has two for one event.
Design random_ring(const Names& states, const Names& events, Random& random) {
  Design design{.start = states.front()};
  std::set<std::pair<std::size_t, std::size_t>> arrows;
  std::set<std::pair<std::size_t, std::string>> used;
  while (arrows.size() < states.size() + 2) {
    const bool on_ring = arrows.size() < states.size();
    const std::size_t from = on_ring ? arrows.size() : random.below(states.size());
    const std::size_t to = on_ring ? (from + 1) % states.size() : random.below(states.size());
    const std::string event = random.pick(events);
    if (from == to || arrows.contains({from, to}) || !used.emplace(from, event).second) continue;
    arrows.emplace(from, to);
    design.transitions.push_back({states[from], event, states[to]});
  }
  return design;
}

/// Whether the run is worth doing by hand.
bool is_good_run(const Options& options, const std::vector<Distribution>& history) {
  std::size_t changes = 0;
  std::set<State> visited;
  for (std::size_t i = 1; i < history.size(); ++i) {
    changes += history[i] != history[i - 1] ? 1 : 0;
    visited.insert(history[i].begin()->first);
  }
  if (options.goal == Goal::trace) {
    const std::size_t idle_events = (options.events + 1) / 4;
    return changes == options.events - idle_events &&
           visited.size() >= std::min<std::size_t>(changes, 3);
  }
  const Rational largest_denominator = pow(Rational(2), static_cast<int>(options.events) + 2);
  return changes == options.events && history.back().size() == 3 &&
         all_of(history.back(),
                [&](const auto& end) { return end.second.denominator() <= largest_denominator; });
}

std::optional<Draft> draft(Random& random, const Options& options) {
  Names names{"chase", "eat", "fight", "flee", "guard", "hide", "idle", "rest", "roam", "seek"};
  Names events{"calm", "hear", "hit", "lose", "see", "tire"};
  random.shuffle(names);
  random.shuffle(events);
  events.resize(3);
  const Names states(names.begin(), names.begin() + static_cast<std::ptrdiff_t>(options.states));
  Design design = random_ring(states, events, random);
  if (events_of(design).size() < events.size()) return std::nullopt;

  Draft result;
  if (options.goal == Goal::design) {
    // Two states get one behaviour, and some events must tell them apart.
    const std::size_t twin = 2 + random.below(states.size() - 2);
    design.outputs[states[twin]] = states.front();
    const Machine machine = machine_of(design);
    if (!first_difference({machine}, {machine, State(twin)})) return std::nullopt;
  }
  if (options.goal == Goal::reach) {
    // An arrow leads to one of the two, but only from the other.
    const std::string& outer = names[options.states];
    const std::string& inner = names[options.states + 1];
    design.transitions.push_back({outer, random.pick(events), inner});
    design.transitions.push_back({inner, events.front(), random.pick(states)});
    result.exposes = {"only-without-arrows"};
  }
  random.shuffle(design.transitions);
  if (options.goal == Goal::chance) {
    const std::vector<Rational> chances{{1, 2}, {1, 3}, {2, 3}, {1, 4}, {3, 4}};
    for (Transition& one : std::span(design.transitions).first(3)) {
      one.probability = random.pick(chances);
    }
    result.exposes = {"leftover-lost"};
  }
  if (options.goal == Goal::trace) result.exposes = {"repeats-left-out", "reset-to-start"};

  result.problem = to_value(design).record();
  if (design.outputs.empty()) {
    std::erase_if(result.problem, [](const Member& member) { return member.key == "outputs"; });
  }
  if (options.goal == Goal::reach) result.problem.push_back({"ask", List{"unreachable"}});
  if (options.events == 0) return result;

  const Names happening = mapped_up_to(options.events, [&](auto) { return random.pick(events); });
  if (!is_good_run(options, run(machine_of(design), happening))) return std::nullopt;
  result.problem.push_back({"events", list_of(happening)});
  return result;
}

bool runs_events(Goal goal) { return goal == Goal::trace || goal == Goal::chance; }

std::size_t read_event_count(Node count, const Options& options) {
  if (runs_events(options.goal)) return read_as<std::size_t>(count);
  count.fail("this has no meaning for this task, which runs no events");
}

}  // namespace

Generator generator() {
  KeysOf<Options> k;
  k.option("task", &Options::goal, goals,
           "What is asked: the states during some events, the distribution after them, the states "
           "that cannot be reached, or the machine itself.");
  k.option("states", &Options::states, {3, 6}, "The number of states that can be reached.");
  k.key("events", &Options::events, type::integer().between(3, 12), read_event_count,
        "The number of events: by default 7 for trace, and 3 for chance.")
      .may_be_left_out();
  k.then([](Node, Options& options) {
    if (options.events > 0 || !runs_events(options.goal)) return;
    options.events = options.goal == Goal::trace ? 7 : 3;
  });
  return generator_of(k, draft);
}

}  // namespace showwork::fsm
