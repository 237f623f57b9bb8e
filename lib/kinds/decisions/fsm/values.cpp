// Machines and their runs as the values of answers.

#include "core/base/unicode.hpp"
#include "kinds/decisions/fsm/kind.hpp"

namespace showwork::fsm {

Value design_value(const Design& design) {
  const List transitions = list_of(design.transitions, [](const Transition& one) {
    List items{one.from, one.event, one.to};
    if (one.probability != 1) items.emplace_back(one.probability);
    return items;
  });
  Record outputs;
  for (const std::string& state : states_of(design)) {
    outputs.push_back({state, design.behaviour_of(state)});
  }
  return Record{
      {"start", design.start}, {"transitions", transitions}, {"outputs", std::move(outputs)}};
}

Design design_from(const Value& machine) {
  Design design{.start = normalized(machine["start"].text())};
  for (const Value& one : machine["transitions"].list()) {
    design.transitions.push_back({normalized(one[0].text()), normalized(one[1].text()),
                                  normalized(one[2].text()),
                                  one.list().size() > 3 ? one[3].number().rational() : 1});
  }
  for (const auto& [state, behaviour] : machine["outputs"].record()) {
    design.outputs[state] = normalized(behaviour.text());
  }
  return design;
}

Value states_value(const Machine& machine, const std::vector<Distribution>& history) {
  return list_of(history,
                 [&](const Distribution& now) { return machine[now.begin()->first].name; });
}

Value distribution_value(const Machine& machine, const Distribution& distribution) {
  Record entries;
  for (const State state : machine.indices()) {
    entries.push_back({machine[state].name, chance_of(distribution, state)});
  }
  return entries;
}

}  // namespace showwork::fsm
