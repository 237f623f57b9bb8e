#include "kinds/shared/lsystems/lsystem.hpp"
#include "output/solution/formulas.hpp"

namespace showwork::lsystems {

Text names_of(const LSystem& system, const Word& symbols) {
  const auto name_of = [&](Symbol symbol) { return code(system.alphabet[symbol].name); };
  return listed(each(symbols, name_of), symbols.size());
}

void state_rule(const LSystem& system, const Letter& letter, Steps& steps) {
  for (const auto& [probability, successor] : outcomes_of(letter)) {
    const Text result = successor.empty() ? "nothing" : code(spell(system, successor));
    const Text chance =
        when(!letter.choices.empty(), compose(", with probability {}", probability));
    steps.add(Formula{compose("{} $→$ {}{}", code(letter.name), result, chance)});
  }
}

void state_rules(const LSystem& system, Steps& steps) {
  steps.say("Start from the axiom {}. Each generation rewrites all its symbols at once:",
            code(spell(system, system.axiom)));
  for (const Letter& letter : system.alphabet) {
    if (letter.has_rule) state_rule(system, letter, steps);
  }
  // What each symbol that occurs means to the turtle.
  std::vector<Text> clauses;
  const auto add = [&](Action action, const Text& singular, const Text& plural = {}) {
    const Word symbols = symbols_that(system, action);
    if (symbols.empty()) return;
    clauses.push_back(names_of(system, symbols) + " " + (symbols.size() == 1 ? singular : plural));
  };
  const Text angle = degrees(system.angle);
  add(Action::draw, "draws a step forward", "each draw a step forward");
  add(Action::move, "steps forward without drawing", "each step forward without drawing");
  add(Action::left, "turns left by " + angle);
  add(Action::right, "turns right by " + angle);
  add(Action::pitch_up, "turns its heading toward its up by " + angle);
  add(Action::pitch_down, "turns its heading away from its up by " + angle);
  add(Action::roll_left, "rolls its up toward its left by " + angle);
  add(Action::roll_right, "rolls its up away from its left by " + angle);
  add(Action::about, leaves_plane(system) ? "turns around, keeping its up" : "turns around");
  add(Action::save, "saves the position and heading");
  add(Action::restore, "restores the saved position and heading");
  add(Action::none, "does nothing", "do nothing");
  steps.say("For the turtle, {}.", joined(std::move(clauses), "; "));
}

}  // namespace showwork::lsystems
