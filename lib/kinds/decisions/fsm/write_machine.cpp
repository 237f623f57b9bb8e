// A machine as a value and as text.

#include <set>

#include "base/json_writer.hpp"
#include "kinds/decisions/fsm/clauses.hpp"
#include "kinds/decisions/fsm/kind.hpp"

namespace showwork::fsm {
namespace {

Text state_name(const std::string& state) {
  const Piece piece{{0, state}};
  if (is_one_of(piece, start_words) || is_one_of(piece, heading_words) ||
      is_one_of(piece, wildcard_words)) {
    return name(json_string(state));
  }
  return written_name(state, machine_signs);
}

}  // namespace

Value design_value(const Design& design) {
  const List transitions = list_of(design.transitions, [](const Transition& one) {
    List items{one.from, one.event, one.to};
    if (one.probability != 1) items.emplace_back(one.probability);
    return items;
  });
  Record outputs;
  for (const std::string& state : states_of(design)) {
    const auto output = design.outputs.find(state);
    outputs.push_back({state, output == design.outputs.end() ? state : output->second});
  }
  return Record{
      {"start", design.start}, {"transitions", transitions}, {"outputs", std::move(outputs)}};
}

std::vector<Text> write_machine(const Value& value) {
  std::vector<Text> lines{"start: " + state_name(value["start"].text())};
  for (const Value& one : value["transitions"].list()) {
    const Text chance = one.list().size() > 3 ? compose(" ({})", one[3].number()) : Text();
    lines.push_back(compose("{} --{}{}--> {}", state_name(one[0].text()),
                            written_name(one[1].text(), machine_signs), chance,
                            state_name(one[2].text())));
  }
  // A state that no other line names needs one of its own.
  std::set<std::string> named{value["start"].text()};
  for (const Value& one : value["transitions"].list()) named.insert({one[0].text(), one[2].text()});
  for (const auto& [state, behaviour] : value["outputs"].record()) {
    if (behaviour.text() == state && named.contains(state)) continue;
    lines.push_back(state_name(state) + " = " + written_name(behaviour.text(), machine_signs));
  }
  return lines;
}

}  // namespace showwork::fsm
