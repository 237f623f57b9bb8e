// Warnings of slips of the pen in an L-system, which would change its dimension unseen.

#include <algorithm>
#include <cmath>
#include <functional>
#include <optional>
#include <string_view>

#include "kinds/procedural/fractal_dim/narrate.hpp"
#include "output/figure/drawing.hpp"

namespace showwork::fractal_dim {
namespace {

template <class Test>
Word those_of(const LSystem& system, Word symbols, Test test) {
  std::erase_if(symbols, [&](Symbol symbol) { return !test(system.alphabet[symbol]); });
  return symbols;
}

/// Those that are in some generation, have this action, and have no rule.
Word constants_that(const LSystem& system, Action action) {
  return those_of(system, symbols_that(system, action),
                  [](const Letter& letter) { return !letter.has_rule; });
}

Word unreached(const LSystem& system) {
  const PerSymbol<bool> occurs = reached(system);
  Word symbols;
  for (const Symbol symbol : occurs.indices()) {
    if (!occurs[symbol]) symbols.push_back(symbol);
  }
  return symbols;
}

/// Said to draw or move but in no generation, while some other symbol may be their misspelling.
Word unused_steps(const LSystem& system) {
  if (constants_that(system, Action::none).empty()) return {};
  return those_of(system, unreached(system),
                  [](const Letter& letter) { return !letter.has_rule && is_step(letter.action); });
}

/// They do nothing here, but are commands to other turtles.
Word foreign_signs(const LSystem& system) {
  constexpr std::string_view signs = "!@&^\\/()<>=$%~→,;*0123456789";
  return those_of(system, constants_that(system, Action::none), [&](const Letter& letter) {
    return signs.find(letter.name) != std::string_view::npos;
  });
}

/// They multiply, but neither they nor what they become does anything.
Word idle_symbols(const LSystem& system) {
  Word idle = those_of(system, symbols_that(system, Action::none),
                       [](const Letter& letter) { return letter.successor.size() > 1; });
  for (const Action action :
       {Action::draw, Action::move, Action::left, Action::right, Action::about}) {
    const PerSymbol<bool> acts = leading_to(system, action);
    std::erase_if(idle, [&](Symbol symbol) -> bool { return acts[symbol]; });
  }
  return idle;
}

/// A misspelled `FL`, such as `Fl`, is read as `F` and a letter that does nothing.
Word partial_names(const LSystem& system) {
  return those_of(system, constants_that(system, Action::draw), [&](const Letter& step) {
    return std::ranges::any_of(system.alphabet, [&](const Letter& other) {
      return other.has_rule && other.name.starts_with(step.name);
    });
  });
}

/// The degrees meant, if the angle looks like a usual one in radians.
std::optional<int> degrees_if_radians(const Number& angle) {
  constexpr double rounding = 0.006;  // That to two places, with a little to spare.
  for (const int degrees : {20, 30, 36, 45, 60, 72, 90, 120}) {
    const double radians = to_radians(degrees);
    if (std::abs(std::abs(angle.to_double()) - radians) < rounding) return degrees;
  }
  return std::nullopt;
}

}  // namespace

std::vector<Warning> warnings_about(const LSystem& system) {
  std::vector<Warning> warnings;
  const auto warn = [&](const char* id, const Word& symbols, Pattern<1> text) {
    if (!symbols.empty()) warnings.push_back({id, compose(text, names_of(system, symbols))});
  };
  const Word unused = those_of(system, unreached(system), std::mem_fn(&Letter::has_rule));
  if (!unused.empty()) {
    warnings.push_back(
        {"unused-rule", compose("The axiom never leads to {}, so {} no part. Check the spelling.",
                                names_of(system, unused),
                                unused.size() == 1 ? "its rule plays" : "their rules play")});
  }
  warn("unused-symbol", unused_steps(system),
       "No generation holds {}, which should draw or move, while other symbols do nothing at all. "
       "Check the spelling.");
  warn("ignored-symbol", foreign_signs(system),
       "This turtle passes over {}. Its only commands are `+`, `-`, `|`, `[` and `]`, and they "
       "take no parameters.");
  warn("idle-symbol", idle_symbols(system),
       "The rules multiply {}, but the turtle stands still there. If a gap is meant, list the "
       "symbol in `move`.");
  warn("fixed-gap", constants_that(system, Action::move),
       "There is no rule for {}, so each gap stays one step long while the figure grows. If the "
       "gaps should grow too, add one like `f` $→$ `fff`.");
  warn("partial-name", partial_names(system),
       "There is no rule for {}, though there is for a longer name that begins the same way. "
       "Check the spelling.");
  if (const auto meant = degrees_if_radians(system.angle)) {
    warnings.push_back({"radians", compose("The angle is read in degrees, but looks like ${}°$ in "
                                           "radians. If so, write {}.",
                                           *meant, *meant)});
  }
  return warnings;
}

}  // namespace showwork::fractal_dim
