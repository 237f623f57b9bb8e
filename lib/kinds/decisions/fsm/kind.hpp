#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "kinds/decisions/fsm/machine.hpp"
#include "kinds/framework/legacy.hpp"

namespace showwork::fsm {

Kind kind();

const KeySet& keys();
Instance read(Node problem);

/// With an output for every state.
Value design_value(const Design& design);
/// Just as it is written. Its probabilities must be rational.
Design design_from(const Value& machine);
/// Of a deterministic machine's run.
Value states_value(const Machine& machine, const std::vector<Distribution>& history);
Value distribution_value(const Machine& machine, const Distribution& distribution);

std::vector<Text> write_machine(const Value& value);

/// The author's names, which a student's machine must share.
struct Terms {
  Vocabulary events;
  Vocabulary behaviours;
};

/// The lexicon's labels are all the terms.
std::optional<Value> read_machine(std::string_view text, const Lexicon& lexicon,
                                  const Terms& terms);

/// `history` is that of the instance's events, and is empty if it has none.
void narrate(const Instance& instance, const std::vector<Distribution>& history, Steps& steps);
/// Its start, its outputs and a table of up to so many transitions.
void present_machine(const Instance& instance, std::size_t most_rows, Steps& steps);
Question question(const Instance& instance, const Asked& asked);
/// The events and behaviours that a student's machine must use.
Text terms_of_design(const Instance& instance);

std::optional<Figure> state_diagram(const Instance& instance);
/// With a frame for each event.
std::optional<Figure> run_diagram(const Instance& instance,
                                  const std::vector<Distribution>& history);

Part machine_part(const Instance& instance);
std::vector<Mistake> design_mistakes();
Questionnaire questionnaire(const Instance& instance);
std::vector<Mistake> mistakes(const Instance& instance);
LegacyGenerator generator();

}  // namespace showwork::fsm
