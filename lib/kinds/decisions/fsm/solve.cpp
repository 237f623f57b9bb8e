#include "kinds/decisions/fsm/kind.hpp"

namespace showwork::fsm {
namespace {

Names alphabetically(const Names& names) {
  return mapped(alphabetical_order(names), [&](std::size_t i) { return names[i]; });
}

void warn_of_unknown_events(const Instance& instance, Answers& answers) {
  const Names known = events_of(instance.design);
  std::set<std::string> seen(known.begin(), known.end());
  const auto is_new = [&](const std::string& event) { return seen.insert(event).second; };
  const Names unknown = filtered(*instance.events, is_new);
  if (unknown.empty()) return;
  const auto with_hint = [&](const std::string& event) {
    return name(event) + verbatim(did_you_mean(event, known));
  };
  warn(answers, "unknown-event", "There is no transition for {}, so {} nothing.",
       some_of(unknown, with_hint), unknown.size() == 1 ? "it changes" : "they change");
}

void warn_of_isolated_states(const Design& design, Answers& answers) {
  if (design.transitions.empty()) return;
  std::set<std::string> touched;
  for (const Transition& one : design.transitions) touched.insert({one.from, one.to});
  const Names isolated =
      filtered(states_of(design), [&](auto& one) { return !touched.contains(one); });
  if (isolated.empty()) return;
  warn(answers, "isolated-state", "No transition begins or ends at {}. Check the spelling.",
       some_of(isolated, name));
}

void warn_of_repeats(const Design& design, Answers& answers) {
  std::map<std::tuple<std::string, std::string, std::string>, int> counts;
  const auto repeated = filtered(design.transitions, [&](const Transition& one) {
    return ++counts[{one.from, one.event, one.to}] == 2;
  });
  if (repeated.empty()) return;
  const auto text = [](const Transition& one) {
    return compose("from {} on {} to {}", name(one.from), name(one.event), name(one.to));
  };
  warn(answers, "repeated-transition",
       "A transition is given more than once: {}. If its probability is 1, it counts once. "
       "Otherwise the probabilities are added.",
       some_of(repeated, text));
}

}  // namespace

Names states_of(const Design& design) {
  NameTable names;
  names.add(design.start);
  for (const Transition& transition : design.transitions) {
    names.add(transition.from);
    names.add(transition.to);
  }
  for (const auto& [state, behaviour] : design.outputs) names.add(state);
  return std::move(names).names();
}

Machine machine_of(const Design& design) {
  Machine machine;
  std::map<std::string, State> states;
  for (const std::string& name : states_of(design)) {
    states[name] = machine.add({name, design.behaviour_of(name)});
  }

  for (std::size_t i = 0; i < design.transitions.size(); ++i) {
    const auto& [from, event, to, probability] = design.transitions[i];
    if (probability == 0) continue;
    Reaction& reaction = machine[states[from]].reactions[event];
    Rational& share = reaction.targets[states[to]];
    if (share == 1 && probability == 1) continue;
    share += probability;
    reaction.stay -= probability;
    if (reaction.stay < 0 && !reaction.excess) reaction.excess = i;
  }
  return machine;
}

std::vector<Move> moves_of(const Machine& machine) {
  std::vector<Move> moves;
  for (const State from : machine.indices()) {
    for (const auto& [event, reaction] : machine[from].reactions) {
      for (const auto& [to, share] : reaction.targets) moves.push_back({from, event, to, share});
    }
  }
  return moves;
}

bool is_deterministic(const Machine& machine) {
  return all_of(moves_of(machine), [&](const Move& move) {
    return move.share == 1 || (move.to == move.from &&
                               machine[move.from].reactions.at(move.event).targets.size() == 1);
  });
}

Names events_of(const Design& design) {
  return alphabetically(sorted_distinct(mapped(design.transitions, &Transition::event)));
}

Distribution step(const Machine& machine, const Distribution& before, const std::string& event) {
  Distribution after;
  const auto add = [&after](State state, const Rational& probability) {
    spend(steps_per_probability);
    after[state] += probability;
  };
  for (const auto& [state, probability] : before) {
    const Reaction* reaction = lookup(machine[state].reactions, event);
    if (reaction == nullptr) {
      add(state, probability);
      continue;
    }
    for (const auto& [to, share] : reaction->targets) add(to, probability * share);
    if (reaction->stay > 0) add(state, probability * reaction->stay);
  }
  return after;
}

std::vector<Distribution> run(const Machine& machine, const Names& events) {
  std::vector<Distribution> history{{{start, 1}}};
  for (const std::string& event : events) history.push_back(step(machine, history.back(), event));
  return history;
}

std::vector<Arrival> arrivals(const Machine& machine) {
  std::vector<Arrival> found{{.state = start}};
  IndexedVector<State, bool> seen(machine.size());
  seen[start] = true;
  for (std::size_t i = 0; i < found.size(); ++i) {
    const State from = found[i].state;
    for (const auto& [event, reaction] : machine[from].reactions) {
      for (const auto& [to, share] : reaction.targets) {
        if (!seen[to]) found.push_back({to, from, event});
        seen[to] = true;
      }
    }
  }
  return found;
}

Names unreachable(const Machine& machine) {
  std::set<std::string> names;
  for (const StateEntry& state : machine) names.insert(state.name);
  for (const Arrival& arrival : arrivals(machine)) names.erase(machine[arrival.state].name);
  return alphabetically({names.begin(), names.end()});
}

Names states_in(const Machine& machine, const std::vector<Distribution>& history) {
  // The list repeats its names, and each byte is later copied and printed.
  constexpr std::size_t steps_per_byte = 10;
  return mapped(history, [&](const Distribution& now) {
    spend(steps_per_byte * machine[now.begin()->first].name.size());
    return machine[now.begin()->first].name;
  });
}

ByName<Number> by_name(const Machine& machine, const Distribution& distribution) {
  auto entries = mapped(machine, [](const StateEntry& state) { return Named<Number>{state.name}; });
  for (const auto& [state, probability] : distribution) entries[state.value()].value = probability;
  return entries;
}

Answers answers_from(const Instance& instance, const std::vector<Distribution>& history) {
  const Machine& machine = instance.machine;
  Answers answers{.unreachable = unreachable(machine), .machine = instance.design};
  if (instance.events) {
    if (is_deterministic(machine)) answers.states = states_in(machine, history);
    answers.distribution = by_name(machine, history.back());
    warn_of_unknown_events(instance, answers);
  }
  warn_of_isolated_states(instance.design, answers);
  warn_of_repeats(instance.design, answers);
  return answers;
}

Answers solve(const Instance& instance) {
  return answers_from(instance, run(instance.machine, instance.events.value_or(Names())));
}

}  // namespace showwork::fsm
