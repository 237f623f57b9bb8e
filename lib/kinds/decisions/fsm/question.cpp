#include <algorithm>
#include <set>

#include "kinds/decisions/fsm/kind.hpp"
#include "kinds/framework/legacy.hpp"

namespace showwork::fsm {
namespace {

/// What a description calls each state. It leaves out those that it has no name for.
using Situations = std::map<State, Text>;

/// By their behaviours, and numbered where several share one.
Situations unnamed_situations(const Machine& machine, Steps& steps) {
  std::map<std::string, std::vector<State>> sharing;
  for (const Arrival& arrival : arrivals(machine)) {
    sharing[machine[arrival.state].behaviour].push_back(arrival.state);
  }
  Situations situations;
  for (const auto& [behaviour, states] : sharing) {
    for (std::size_t i = 0; i < states.size(); ++i) {
      situations[states[i]] = name(behaviour) + (states.size() > 1 ? compose(" ({})", i + 1) : "");
    }
  }
  steps.say("A character shows one behaviour at a time, and at first it is {}.{}",
            situations[start],
            situations.size() > sharing.size()
                ? " A number tells apart situations in which it shows the same behaviour."
                : "");
  return situations;
}

/// For a question whose other answers name the states.
Situations named_situations(const Machine& machine, Steps& steps) {
  Situations situations;
  std::vector<Text> shown;
  for (const State state : machine.indices()) {
    situations[state] = name(machine[state].name);
    shown.push_back(situations[state]);
    if (machine[state].behaviour == machine[state].name) continue;
    shown.back() += compose(" (where it shows {})", name(machine[state].behaviour));
  }
  steps.say("A character is in one situation at a time, and at first it is {}. They are {}.",
            situations[start], listed(std::move(shown), machine.size()));
  return situations;
}

/// The states that an event takes to one state, with one probability.
using Effects = std::map<std::pair<State, Rational>, std::vector<State>>;

Text effect_text(const Effects::value_type& effect, const Situations& situations) {
  const auto& [to, probability] = effect.first;
  const std::vector<State>& sources = effect.second;
  const bool from_all = sources.size() > 1 && sources.size() + 1 == situations.size();
  const Text from =
      from_all ? "anything else"
               : joined(each(sources, [&](State state) { return situations.at(state); }), " or ");
  return compose("from {} to {}{}", from, situations.at(to),
                 probability == 1 ? Text() : compose(" with probability {}", probability));
}

void describe(const Machine& machine, const Situations& situations, Steps& steps) {
  std::map<std::string, Effects> by_event;
  for (const auto& [state, called] : situations) {
    for (const auto& [event, reaction] : machine[state].reactions) {
      for (const auto& [to, share] : reaction.targets) {
        if (to != state) by_event[event][{to, share}].push_back(state);
      }
    }
  }
  for (const auto& [event, effects] : by_event) {
    const auto text = [&](const auto& effect) { return effect_text(effect, situations); };
    steps.item("On the event {}, it changes {}.", name(event), joined(each(effects, text), "; "));
  }
  steps.add(Paragraph{by_event.empty() ? "No event changes it."
                                       : "In every other case it carries on as it is."});
}

}  // namespace

Text terms_of_design(const Instance& instance) {
  const Machine& machine = instance.machine;
  // In no order that the machine has.
  std::set<std::string> behaviours;
  for (const Arrival& arrival : arrivals(machine)) {
    behaviours.insert(machine[arrival.state].behaviour);
  }
  const std::vector<std::string> events = events_of(instance.design);
  const Text shown = compose("the {} {}", behaviours.size() == 1 ? "behaviour" : "behaviours",
                             listed(each(behaviours, name), behaviours.size()));
  if (events.empty()) return compose("Use {}.", shown);
  return compose("Use the {} {}, and {}.", events.size() == 1 ? "event" : "events",
                 listed(each(events, name), events.size()), shown);
}

Question question(const Instance& instance, const Asked& asked) {
  const Machine& machine = instance.machine;
  const bool designs = is_asked(asked, "machine");
  Question result{.room = designs ? 16 : 8};
  if (!designs) {
    present_machine(instance, std::max(machine.size(), limits::transitions), result.data);
    result.figure = state_diagram(instance);
  } else if (asked.size() > 1) {
    describe(machine, named_situations(machine, result.data), result.data);
  } else if (!instance.has_statement) {
    describe(machine, unnamed_situations(machine, result.data), result.data);
  } else {
    result.data.say(
        "Each state of the machine shows one behaviour, and several may show the same.");
  }
  if (is_any_asked(asked, {"states", "distribution"})) {
    const std::vector<std::string>& events = instance.events.value();
    result.data.add(Paragraph{events.empty() ? "No events happen."
                                             : compose("These events happen, in order: {}.",
                                                       joined(each(events, name)))});
  }
  result.task = task_of(
      asked,
      {{"states", "List the start, and then the state after each event, even if it is the same."},
       {"distribution", "Give the probability of each state after the last event."},
       {"unreachable", "List the states that no sequence of events leads to from the start."},
       {"machine",
        compose("Design a finite state machine that behaves so. Give its start, its transitions{} "
                "and the behaviour that each state shows. {}",
                is_deterministic(machine) ? "," : " with their probabilities,",
                terms_of_design(instance))}});
  return result;
}

}  // namespace showwork::fsm
