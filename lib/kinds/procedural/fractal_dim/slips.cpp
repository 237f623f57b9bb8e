#include "kinds/procedural/fractal_dim/slips.hpp"

#include <algorithm>
#include <string_view>

namespace showwork::fractal_dim {

Slips find_slips(const LSystem& system) {
  constexpr std::string_view signs = "!@&^\\/()<>=$%~→";
  Word constants = symbols_that(system, Action::none);
  std::erase_if(constants, [&](Symbol symbol) { return system.alphabet[symbol].has_rule; });

  Slips slips;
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
