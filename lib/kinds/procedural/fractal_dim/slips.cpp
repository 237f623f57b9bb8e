#include "kinds/procedural/fractal_dim/slips.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <string_view>

namespace showwork::fractal_dim {
namespace {

Word idle_symbols(const LSystem& system) {
  Word idle = symbols_that(system, Action::none);
  std::erase_if(idle, [&](Symbol symbol) { return system.alphabet[symbol].successor.size() < 2; });
  for (const Action action :
       {Action::draw, Action::move, Action::left, Action::right, Action::about}) {
    const PerSymbol<bool> acts = leading_to(system, action);
    std::erase_if(idle, [&](Symbol symbol) -> bool { return acts[symbol]; });
  }
  return idle;
}

/// A misspelled `FL`, such as `Fl`, is read as `F` and a letter that does nothing.
Word partial_names(const LSystem& system) {
  Word steps = symbols_that(system, Action::draw);
  std::erase_if(steps, [&](Symbol symbol) {
    const Letter& step = system.alphabet[symbol];
    return step.has_rule || std::ranges::none_of(system.alphabet, [&](const Letter& other) {
             return other.has_rule && other.name.starts_with(step.name);
           });
  });
  return steps;
}

std::optional<int> degrees_if_radians(const Number& angle) {
  for (const int degrees : {20, 30, 36, 45, 60, 72, 90, 120}) {
    const double radians = degrees * std::numbers::pi / 180;
    if (std::abs(std::abs(angle.to_double()) - radians) < 0.006) return degrees;
  }
  return std::nullopt;
}

}  // namespace

Slips find_slips(const LSystem& system) {
  constexpr std::string_view signs = "!@&^\\/()<>=$%~→,;*0123456789";
  Word constants = symbols_that(system, Action::none);
  std::erase_if(constants, [&](Symbol symbol) { return system.alphabet[symbol].has_rule; });

  Slips slips{.idle = idle_symbols(system),
              .fixed_moves = symbols_that(system, Action::move),
              .partial_names = partial_names(system),
              .angle_in_degrees = degrees_if_radians(system.angle)};
  std::erase_if(slips.fixed_moves, [&](Symbol symbol) { return system.alphabet[symbol].has_rule; });
  for (const Symbol symbol : constants) {
    if (signs.find(system.alphabet[symbol].name) != std::string_view::npos) {
      slips.foreign_signs.push_back(symbol);
    }
  }
  const PerSymbol<bool> occurs = reached(system);
  for (const Symbol symbol : occurs.indices()) {
    const Letter& letter = system.alphabet[symbol];
    if (occurs[symbol] || letter.is_command()) continue;
    if (letter.has_rule) {
      slips.unused_rules.push_back(symbol);
    } else if (letter.action != Action::none && !constants.empty()) {
      slips.unused_steps.push_back(symbol);
    }
  }
  return slips;
}

Word symbols_that(const LSystem& system, Action action) {
  const PerSymbol<bool> occurs = reached(system);
  Word symbols;
  for (const Symbol symbol : occurs.indices()) {
    if (occurs[symbol] && system.alphabet[symbol].action == action) symbols.push_back(symbol);
  }
  return symbols;
}

}  // namespace showwork::fractal_dim
