#include <algorithm>
#include <functional>

#include "kinds/decisions/fsm/kind.hpp"
#include "output/solution/abridging.hpp"

namespace showwork::fsm {
namespace {

void narrate_trace(const Instance& instance, const std::vector<Distribution>& history,
                   Steps& steps) {
  const Machine& machine = instance.machine;
  const std::vector<std::string>& events = instance.events.value();
  const bool has_outputs = !instance.design.outputs.empty();
  steps.say("Begin in {}. For each event, take the transition that the present state has for it.",
            name(machine[start].name));
  const auto row = [&](std::size_t i) {
    const StateEntry& before = machine[history[i].begin()->first];
    const StateEntry& after = machine[history[i + 1].begin()->first];
    Table::Row cells{
        i + 1, name(before.name), name(events[i]),
        name(after.name) + (before.reactions.contains(events[i]) ? "" : " (no transition)")};
    if (has_outputs) cells.emplace_back(name(after.behaviour));
    return cells;
  };
  Table::Row header{"Step", "State", "Event", "Next state"};
  if (has_outputs) header.emplace_back("Behaviour");
  steps.add(tabulate(std::move(header), events.size(), row, Framing::by_row));
}

/// The products that make up each state's probability after an event, in the order of the states.
std::map<State, std::vector<Text>> terms_of(const Machine& machine, const Distribution& before,
                                            const std::string& event) {
  std::map<State, std::vector<Text>> terms;
  for (const auto& [state, probability] : before) {
    Effort effort;
    for (const auto& [to, share] : step(machine, {{state, 1}}, event, effort)) {
      terms[to].push_back(share == 1 ? Text(probability) : compose("{} · {}", probability, share));
    }
  }
  return terms;
}

void narrate_chances(const Instance& instance, const std::vector<Distribution>& history,
                     Steps& steps) {
  const Machine& machine = instance.machine;
  const std::vector<std::string>& events = instance.events.value();
  steps.say(
      "Let $P(s)$ be the probability of state $s$ before an event, and $T(s, t)$ the probability "
      "that the event takes $s$ to $t$. What the transitions of $s$ leave over goes to $T(s, s)$. "
      "Sum over all $s$ to get the probability of $t$ after the event.");
  steps.formula("P′(t) = Σ P(s) · T(s, t)");
  steps.say("At first, {} has probability 1. A state that is not listed has probability 0.",
            name(machine[start].name));
  Table table({"Step", "Event", "State", "Sum", "Probability"});
  for (std::size_t i = 0; i < events.size(); ++i) {
    if (table.rows().size() >= showwork::limits::working_rows) {
      table.omit_rows(history[i + 1].size());
      continue;
    }
    table.begin_frame();
    Table::Row lead{i + 1, name(events[i])};
    for (const auto& [state, terms] : terms_of(machine, history[i], events[i])) {
      Table::Row row = std::exchange(lead, Table::Row(2));
      row.insert(row.end(), {name(machine[state].name),
                             in_math(joined(abridged(terms, std::identity()), " + ")),
                             chance_of(history[i + 1], state)});
      table.add_row(std::move(row));
    }
  }
  steps.add(std::move(table));
}

void narrate_run(const Instance& instance, const std::vector<Distribution>& history, Steps& steps) {
  const Machine& machine = instance.machine;
  steps.heading("The events");
  steps.only_for({"states", "distribution"});
  if (history.size() == 1) {
    return steps.say("There are no events, so it is still in {}.", name(machine[start].name));
  }
  if (is_deterministic(machine)) {
    narrate_trace(instance, history, steps);
  } else {
    narrate_chances(instance, history, steps);
  }
  steps.illustrate([&] { return run_diagram(instance, history); });
  const std::vector<std::pair<State, Rational>> last(history.back().begin(), history.back().end());
  steps.say("It ends in {}.", some_of(last, [&](const auto& end) {
              const Text state = name(machine[end.first].name);
              return end.second == 1 ? state : compose("{} with probability {}", state, end.second);
            }));
}

void narrate_reach(const Instance& instance, Steps& steps) {
  const Machine& machine = instance.machine;
  steps.heading("The states that can be reached");
  steps.only_for({"unreachable"});
  const std::vector<Arrival> found = arrivals(machine);
  const bool has_zero = std::ranges::any_of(
      instance.design.transitions, [](const Transition& one) { return one.probability == 0; });
  steps.say("Follow every transition from the start, and from each new state that this finds.{}",
            has_zero ? " One with probability 0 is never taken." : "");
  steps.add(tabulate({"State", "Found from", "On"}, found.size(), [&](std::size_t i) -> Table::Row {
    const auto& [state, from, event] = found[i];
    if (!from.valid()) return {name(machine[state].name), "(the start)"};
    return {name(machine[state].name), name(machine[from].name), name(event)};
  }));
  const std::vector<std::string> lost = unreachable(machine);
  if (lost.empty()) return steps.say("That is every state.");
  steps.say("No events lead to {}.", some_of(lost, name));
}

/// Why two states that show one behaviour are, or are not, both needed.
Text reason_for_both(const Machine& machine, State a, State b) {
  const Text both = compose("{} and {} both show {}", name(machine[a].name), name(machine[b].name),
                            name(machine[a].behaviour));
  try {
    const auto difference = first_difference({machine, a}, {machine, b});
    if (!difference) {
      return compose("States {}, and no events tell them apart, so one could serve for both.",
                     both);
    }
    return compose("States {}, but they behave differently on {}, so each is needed.", both,
                   joined(each(difference->events, name), " then "));
  } catch (const Error&) {
    return compose("States {}.", both);
  }
}

/// For the first few pairs of states that show one behaviour.
std::vector<Text> reasons_for_twins(const Machine& machine) {
  constexpr std::size_t most_states = 30;
  constexpr std::size_t most_pairs = 4;
  const std::vector<Arrival> found = arrivals(machine);
  if (found.size() > most_states) return {};
  std::vector<Text> reasons;
  for (std::size_t j = 0; j < found.size(); ++j) {
    for (std::size_t i = 0; i < j && reasons.size() < most_pairs; ++i) {
      if (machine[found[i].state].behaviour != machine[found[j].state].behaviour) continue;
      reasons.push_back(reason_for_both(machine, found[i].state, found[j].state));
    }
  }
  return reasons;
}

void narrate_design(const Instance& instance, Steps& steps) {
  std::vector<Text> reasons = reasons_for_twins(instance.machine);
  if (instance.events && reasons.empty()) return;
  steps.heading("The design");
  steps.only_for({"machine"});
  steps.say(
      "A state stands for a situation: what is shown, and what each event would do. Any machine "
      "that shows the same behaviours on every sequence of events{} is as good as this one, "
      "whatever its states are called.",
      is_deterministic(instance.machine) ? "" : ", with the same probabilities,");
  for (Text& reason : reasons) steps.add(Item{std::move(reason)});
}

}  // namespace

void present_machine(const Instance& instance, std::size_t most_rows, Steps& steps) {
  const Machine& machine = instance.machine;
  const std::vector<Transition>& transitions = instance.design.transitions;
  const bool has_chances =
      std::ranges::any_of(transitions, [](const Transition& one) { return one.probability != 1; });
  const auto state_text = [&](const StateEntry& state) {
    return state.behaviour == state.name
               ? name(state.name)
               : compose("{} (which shows {})", name(state.name), name(state.behaviour));
  };
  steps.say(
      "This finite state machine has the {} {}. It starts in {}. An event with no transition{} "
      "leaves the state as it is.",
      machine.size() == 1 ? "one state" : "states", listed(each(machine, state_text), most_rows),
      name(machine[start].name), has_chances ? ", or the probability that is left over," : "");
  if (transitions.empty()) return steps.say("It has no transitions.");
  Table::Row header{"From", "Event", "To"};
  if (has_chances) header.emplace_back("Probability");
  Table table(std::move(header));
  const std::size_t shown = std::min(transitions.size(), most_rows);
  for (const Transition& one : std::span(transitions).first(shown)) {
    Table::Row row{name(one.from), name(one.event), name(one.to)};
    if (has_chances) row.emplace_back(one.probability);
    table.add_row(std::move(row));
  }
  table.omit_rows(transitions.size() - shown);
  steps.add(std::move(table));
}

void narrate(const Instance& instance, const std::vector<Distribution>& history, Steps& steps) {
  steps.heading("The machine");
  // Any other question shows it.
  steps.only_for({"machine"});
  present_machine(instance, showwork::limits::working_rows, steps);
  steps.illustrate([&] { return state_diagram(instance); });
  if (instance.events) narrate_run(instance, history, steps);
  narrate_reach(instance, steps);
  narrate_design(instance, steps);
}

}  // namespace showwork::fsm
