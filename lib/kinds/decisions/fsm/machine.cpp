#include "kinds/decisions/fsm/machine.hpp"

#include <algorithm>
#include <set>

#include <fmt/core.h>

#include "core/base/error.hpp"
#include "core/base/names.hpp"
#include "core/base/strings.hpp"

namespace showwork::fsm {
namespace {

std::vector<std::string> alphabetically(const std::vector<std::string>& names) {
  std::vector<std::string> sorted;
  sorted.reserve(names.size());
  for (const std::size_t i : alphabetical_order(names)) sorted.push_back(names[i]);
  return sorted;
}

}  // namespace

void Effort::spend_on(const Rational& result) {
  spent_ += result.is_integer() ? 1 : 1 + result.digits() / 4;
  if (spent_ <= limits::operations) return;
  throw Error(
      fmt::format("the probabilities take more than the limit of {} operations; use fewer "
                  "events or transitions, or simpler fractions",
                  grouped(limits::operations)));
}

std::vector<std::string> states_of(const Design& design) {
  std::vector<std::string> names;
  std::set<std::string> seen;
  const auto add = [&](const std::string& name) {
    if (seen.insert(name).second) names.push_back(name);
  };
  add(design.start);
  for (const Transition& transition : design.transitions) {
    add(transition.from);
    add(transition.to);
  }
  for (const auto& [state, behaviour] : design.outputs) add(state);
  return names;
}

Rational chance_of(const Distribution& distribution, State state) {
  const auto found = distribution.find(state);
  return found == distribution.end() ? 0 : found->second;
}

Machine machine_of(const Design& design) {
  Machine machine;
  std::map<std::string, State> states;
  for (const std::string& name : states_of(design)) {
    states[name] = machine.add({name, design.behaviour_of(name)});
  }
  Effort effort;
  for (std::size_t i = 0; i < design.transitions.size(); ++i) {
    const auto& [from, event, to, probability] = design.transitions[i];
    if (probability == 0) continue;
    Reaction& reaction = machine[states[from]].reactions[event];
    Rational& share = reaction.targets[states[to]];
    if (share == 1 && probability == 1) continue;
    share += probability;
    effort.spend_on(reaction.stay -= probability);
    if (reaction.stay < 0 && !reaction.excess) reaction.excess = i;
  }
  return machine;
}

bool is_deterministic(const Machine& machine) {
  for (const State state : machine.indices()) {
    for (const auto& [event, reaction] : machine[state].reactions) {
      const bool may_stay = reaction.stay > 0 && !reaction.targets.contains(state);
      if (may_stay || reaction.targets.size() > 1) return false;
    }
  }
  return true;
}

std::vector<std::string> events_of(const Design& design) {
  std::set<std::string> events;
  for (const Transition& transition : design.transitions) events.insert(transition.event);
  return alphabetically({events.begin(), events.end()});
}

Distribution step(const Machine& machine, const Distribution& before, const std::string& event,
                  Effort& effort) {
  Distribution after;
  for (const auto& [state, probability] : before) {
    const auto found = machine[state].reactions.find(event);
    if (found == machine[state].reactions.end()) {
      effort.spend_on(after[state] += probability);
      continue;
    }
    const Reaction& reaction = found->second;
    for (const auto& [to, share] : reaction.targets) {
      effort.spend_on(after[to] += probability * share);
    }
    if (reaction.stay > 0) effort.spend_on(after[state] += probability * reaction.stay);
  }
  return after;
}

std::vector<Distribution> run(const Machine& machine, const std::vector<std::string>& events) {
  std::vector<Distribution> history{{{start, 1}}};
  history.reserve(events.size() + 1);
  Effort effort;
  for (const std::string& event : events) {
    history.push_back(step(machine, history.back(), event, effort));
  }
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

std::vector<std::string> unreachable(const Machine& machine) {
  std::set<std::string> names;
  for (const StateEntry& state : machine) names.insert(state.name);
  for (const Arrival& arrival : arrivals(machine)) names.erase(machine[arrival.state].name);
  return alphabetically({names.begin(), names.end()});
}

}  // namespace showwork::fsm
