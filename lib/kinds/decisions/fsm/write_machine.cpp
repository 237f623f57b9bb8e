// A machine as text that `read_machine` reads back.

#include <set>

#include "core/base/json_writer.hpp"
#include "kinds/decisions/fsm/clauses.hpp"
#include "kinds/decisions/fsm/kind.hpp"

namespace showwork::fsm {
namespace {

/// In quotes if it could be taken for a keyword.
Text state_name(const std::string& state) {
  const Piece piece{{0, state}};
  if (is_one_of(piece, start_words) || is_one_of(piece, heading_words) ||
      is_one_of(piece, wildcard_words)) {
    return name(json_string(state));
  }
  return written_name(state, machine_signs);
}

}  // namespace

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
