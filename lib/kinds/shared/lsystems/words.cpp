#include "kinds/shared/lsystems/words.hpp"

#include "output/solution/formulas.hpp"

namespace showwork::lsystems {
namespace {

/// What each symbol that occurs means to the turtle.
std::vector<Text> meanings(const LSystem& system) {
  std::vector<Text> clauses;
  const auto add = [&](Action action, const Text& singular, const Text& plural) {
    const Word symbols = symbols_that(system, action);
    if (symbols.empty()) return;
    clauses.push_back(names_of(system, symbols) + " " + (symbols.size() == 1 ? singular : plural));
  };
  add(Action::draw, "draws a step forward", "each draw a step forward");
  add(Action::move, "steps forward without drawing", "each step forward without drawing");
  add(Action::left, compose("turns left by {}", degrees(system.angle)), {});
  add(Action::right, compose("turns right by {}", degrees(system.angle)), {});
  add(Action::pitch_up, compose("turns its heading toward its up by {}", degrees(system.angle)),
      {});
  add(Action::pitch_down,
      compose("turns its heading away from its up by {}", degrees(system.angle)), {});
  add(Action::roll_left, compose("rolls its up toward its left by {}", degrees(system.angle)), {});
  add(Action::roll_right, compose("rolls its up away from its left by {}", degrees(system.angle)),
      {});
  add(Action::about, leaves_plane(system) ? "turns around, keeping its up" : "turns around", {});
  add(Action::save, "saves the position and heading", {});
  add(Action::restore, "restores the saved position and heading", {});
  add(Action::none, "does nothing", "do nothing");
  return clauses;
}

}  // namespace

Text names_of(const LSystem& system, const Word& symbols) {
  return listed(each(symbols, [&](Symbol symbol) { return code(system.alphabet[symbol].name); }));
}

void state_rules(const LSystem& system, Steps& steps) {
  steps.say("Start from the axiom {}. Each generation rewrites all its symbols at once:",
            code(spell(system, system.axiom)));
  for (const Letter& letter : system.alphabet) {
    if (!letter.has_rule) continue;
    for (const auto& [probability, successor] : outcomes_of(letter)) {
      steps.add(Formula{compose(
          "{} $→$ {}{}", code(letter.name),
          successor.empty() ? Text("nothing") : code(spell(system, successor)),
          letter.choices.empty() ? Text() : compose(", with probability {}", probability))});
    }
  }
  steps.say("For the turtle, {}.", joined(meanings(system), "; "));
}

}  // namespace showwork::lsystems
