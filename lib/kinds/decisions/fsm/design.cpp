// A machine as an answer: its value, and how a key writes it.

#include "kinds/decisions/fsm/kind.hpp"

namespace showwork::fsm {
namespace {

Text state_name(const std::string& state) {
  return written_name(state, fmt::format("{} {} {}", start_words, heading_words, wildcard_words));
}

std::vector<Text> write_machine(const Value& value) {
  std::vector<Text> lines{"start: " + state_name(value["start"].text())};
  std::set<std::string> named{value["start"].text()};
  for (const Value& one : value["transitions"].list()) {
    const Text chance = one.list().size() > 3 ? compose(" ({})", one[3].number()) : Text();
    lines.push_back(compose("{} --{}{}--> {}", state_name(one[0].text()),
                            written_name(one[1].text()), chance, state_name(one[2].text())));
    named.insert({one[0].text(), one[2].text()});
  }
  // A state that no other line names needs one of its own.
  for (const auto& [state, behaviour] : value["outputs"].record()) {
    if (behaviour.text() == state && named.contains(state)) continue;
    lines.push_back(state_name(state) + " = " + written_name(behaviour.text()));
  }
  return lines;
}

}  // namespace
}  // namespace showwork::fsm

namespace showwork {

Shape AnswerType<fsm::Design>::shape() {
  const Shape word = shape::text();
  const Shape transition = shape::tuple({word, word, word, shape::number()}).with_at_least(3);
  return shape::record({{"start", word},
                        {"transitions", shape::list(transition)},
                        {"outputs", shape::map(word)}})
      .written_by(fsm::write_machine);
}

Value AnswerType<fsm::Design>::to_value(const fsm::Design& design) {
  const List transitions = list_of(design.transitions, [](const fsm::Transition& one) {
    List items{one.from, one.event, one.to};
    if (one.probability != 1) items.emplace_back(one.probability);
    return items;
  });
  const auto output_of = [&](auto& state) { return Member{state, design.behaviour_of(state)}; };
  const Record outputs = mapped(states_of(design), output_of);
  return Record{{"start", design.start}, {"transitions", transitions}, {"outputs", outputs}};
}

fsm::Design AnswerType<fsm::Design>::from_value(const Value& machine) {
  fsm::Design design{.start = normalized(machine["start"].text())};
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

}  // namespace showwork
