#include "kinds/procedural/fractal_dim/phases.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include <fmt/core.h>

#include "core/base/error.hpp"
#include "core/base/strings.hpp"
#include "kinds/procedural/fractal_dim/limits.hpp"
#include "kinds/procedural/fractal_dim/turtle.hpp"

namespace showwork::fractal_dim {
namespace {

/// Whether each symbol's net turn can steer a later step. That of a plant's bud cannot, and may
/// take thousands of generations to repeat.
PerSymbol<bool> steering(const LSystem& system) {
  const PerSymbol<bool> steps = stepping(system);
  const PerSymbol<bool> occurs = reached(system);
  PerSymbol<bool> steers(system.alphabet.size());
  bool changed = false;
  // `step_follows` says whether a step may come after the whole word.
  const auto scan = [&](const Word& word, bool step_follows) {
    std::vector<bool> followed{step_follows};  // For each open branch, reading backwards.
    for (std::size_t at = word.size(); at-- > 0;) {
      const Symbol symbol = word[at];
      const Action action = system.alphabet[symbol].action;
      if (action == Action::restore) {
        followed.push_back(false);
        continue;
      }
      bool takes_step = steps[symbol];
      if (action == Action::save) {
        takes_step = followed.back();
        followed.pop_back();
      } else if (followed.back() && !steers[symbol]) {
        steers[symbol] = true;
        changed = true;
      }
      if (takes_step) followed.back() = true;
    }
  };
  scan(system.axiom, false);
  for (changed = true; std::exchange(changed, false);) {
    for (const Symbol symbol : system.alphabet.indices()) {
      const Letter& letter = system.alphabet[symbol];
      if (occurs[symbol] && letter.has_rule) scan(letter.successor, steers[symbol]);
    }
  }
  return steers;
}

Phase first_phase(const LSystem& system, const PerSymbol<bool>& occurs) {
  Phase phase;
  for (const Symbol symbol : system.alphabet.indices()) {
    const Action action = system.alphabet[symbol].action;
    phase.turn.push_back(within_circle(turn_of(action, system.angle).rational()));
    phase.draws.push_back(occurs[symbol] && action == Action::draw);
  }
  return phase;
}

Phase next_phase(const LSystem& system, Phase phase, const PerSymbol<bool>& occurs,
                 const PerSymbol<bool>& steers) {
  const Phase last = phase;
  const auto add_turn = [&](Rational& heading, Symbol part) { heading += last.turn[part.value()]; };
  for (const Symbol symbol : system.alphabet.indices()) {
    const Letter& letter = system.alphabet[symbol];
    if (!occurs[symbol] || !letter.has_rule) continue;
    phase.draws[symbol.value()] = draws(letter.successor, last);
    if (!steers[symbol]) continue;
    phase.turn[symbol.value()] =
        within_circle(walk(system, letter.successor, Rational(), add_turn));
  }
  return phase;
}

std::size_t drawing_period_of(const Phases& phases) {
  const std::vector<bool>& first = phases.by_generation[phases.start].draws;
  std::size_t period = 1;
  while (period < phases.period() && phases.by_generation[phases.start + period].draws != first) {
    ++period;
  }
  if (period <= limits::drawing_period) return period;
  throw Error(fmt::format(
      "the symbols that draw come and go in a cycle of {} generations, and the limit is {}", period,
      limits::drawing_period));
}

}  // namespace

PerSymbol<bool> stepping(const LSystem& system) {
  const PerSymbol<bool> drawing = leading_to(system, Action::draw);
  const PerSymbol<bool> moving = leading_to(system, Action::move);
  PerSymbol<bool> steps = reached(system);
  for (const Symbol symbol : steps.indices()) {
    if (!drawing[symbol] && !moving[symbol]) steps[symbol] = false;
  }
  return steps;
}

Phases find_phases(const LSystem& system) {
  const PerSymbol<bool> occurs = reached(system);
  const PerSymbol<bool> steers = steering(system);
  const std::size_t most =
      std::min(limits::phases, limits::phase_symbols / (total_length(system) + 1));
  Phases phases;
  std::map<Phase, std::size_t> generation_of;
  Phase phase = first_phase(system, occurs);
  while (generation_of.emplace(phase, generation_of.size()).second) {
    if (phases.by_generation.size() == most) {
      throw Error(fmt::format(
          "the rules' net turns do not repeat within the limit of {} generations; check that each "
          "rule's + and - balance, or give a simpler angle",
          grouped(most)));
    }
    phases.by_generation.push_back(phase);
    phase = next_phase(system, std::move(phase), occurs, steers);
  }
  phases.start = generation_of.at(phase);
  phases.drawing_period = drawing_period_of(phases);
  return phases;
}

bool draws(const Word& word, const Phase& phase) {
  return std::ranges::any_of(word, [&](Symbol symbol) { return phase.draws[symbol.value()]; });
}

}  // namespace showwork::fractal_dim
