#include "kinds/procedural/fractal_dim/kind.hpp"

namespace showwork::fractal_dim {
namespace {

/// Given the ratios' logarithms. By bisection, because the sum falls while d rises.
double root_for(std::vector<long double> logs) {
  std::ranges::sort(logs, std::greater());
  long double low = 0;
  long double high = std::log(static_cast<long double>(logs.size())) / -logs.front();
  while (high - low > high * 0x1p-58L) {
    const long double middle = (low + high) / 2;
    // Σ r^d − 1. The largest term is kept apart, so that it loses no digits when it is near 1.
    long double rest = 0;
    for (std::size_t i = logs.size() - 1; i > 0; --i) rest += std::exp(middle * logs[i]);
    (rest + std::expm1(middle * logs.front()) > 0 ? low : high) = middle;
  }
  return static_cast<double>(high);
}

/// Larger ratios give a larger root, so the ends of the logarithms' bounds give the root's bounds.
Ball moran_root(const Ratios& ratios) {
  std::vector<long double> lower;
  std::vector<long double> upper;
  for (const Ratio& ratio : ratios) {
    const Ball log = ln(ratio.value).ball();
    if (log.sure_sign() == 0) throw Error("a ratio is too close to 1 to compute with");
    lower.push_back(log.middle - log.radius);
    upper.push_back(log.middle + log.radius);
  }
  const double low = root_for(lower);
  const double high = root_for(upper);
  return Ball::rounded((low + high) / 2, high - low);
}

/// The simple fraction in `root`, if it solves the equation exactly.
std::optional<Rational> rational_root(const Ratios& ratios, Ball root) {
  for (int bottom = 1; bottom <= largest_exact_term; ++bottom) {
    if (root.middle * bottom >= largest_exact_term + 1) break;
    const Rational guess(std::lround(root.middle * bottom), bottom);
    if ((root - Ball::around(guess)).sure_sign() != 0) continue;
    const Number sum = total_of(ratios, [&](const Ratio& ratio) { return raised(ratio, guess); });
    return sum.is_exact() && sum == 1 ? std::optional(guess) : std::nullopt;
  }
  return std::nullopt;
}

/// The D for which Σ r^D = 1, given one ratio or more. N and σ are of no use.
Similarity solve_moran(const Ratios& ratios) {
  const auto is_like_first = [&first = ratios.front().square](const Ratio& ratio) {
    return ratio.square.is_exact() && first.is_exact() && ratio.square == first;
  };
  const bool are_equal = ratios.size() == 1 || all_of(ratios, is_like_first);
  if (are_equal) return similarity(ratios.size(), ratios[0]);
  const Ball root = moran_root(ratios);
  const std::optional<Rational> exact = rational_root(ratios, root);
  // The exact sum of the areas can be very long, so it decides only a close case.
  const int side = (root - Ball::around(2)).sure_sign();
  return {.dimension = exact ? Number(*exact) : Number(root),
          .overlaps = side != 0 ? side > 0 : total_of(ratios, &Ratio::square) > 1};
}

/// Symbols that multiply, but never lead to a step or a turn.
Word idle_symbols(const LSystem& system) {
  Word idle = symbols_that(system, Action::none);
  std::erase_if(idle, [&](Symbol symbol) { return system.alphabet[symbol].successor.size() < 2; });
  for (const auto action :
       {Action::draw, Action::move, Action::left, Action::right, Action::about}) {
    const PerSymbol<bool> acts = leading_to(system, action);
    std::erase_if(idle, [&](Symbol symbol) -> bool { return acts[symbol]; });
  }
  return idle;
}

/// Warns of typing errors that would change the answer without being noticed.
void check_typing(const LSystem& system, Answers& answers) {
  const auto those = [&](const Word& symbols, auto test) {
    return filtered(symbols, [&](Symbol symbol) { return test(system.alphabet[symbol]); });
  };
  const auto constants_that = [&](Action action) {
    return those(symbols_that(system, action), std::not_fn(&Letter::has_rule));
  };
  const auto warn_of = [&](const char* id, const Word& symbols, Pattern<1> text) {
    if (!symbols.empty()) warn(answers, id, text, names_of(system, symbols));
  };

  const PerSymbol<bool> occurs = reached(system);
  const Word unreached = symbols_where(system, [&](Symbol symbol) { return !occurs[symbol]; });
  if (const Word unused = those(unreached, std::mem_fn(&Letter::has_rule)); !unused.empty()) {
    warn(answers, "unused-rule",
         "The axiom never leads to {}, so {} never used. Check the spelling.",
         names_of(system, unused), unused.size() == 1 ? "its rule is" : "their rules are");
  }
  // A symbol that does nothing may be a misspelling of one that should draw or move.
  const Word inert = constants_that(Action::none);
  const auto is_plain_step = [](const Letter& one) { return !one.has_rule && is_step(one.action); };
  warn_of("unused-symbol", inert.empty() ? Word() : those(unreached, is_plain_step),
          "No generation contains {}, which should draw or move, and some other symbols do "
          "nothing. Check the spelling.");
  constexpr std::string_view signs = "!@&^\\/()<>=$%~→,;*0123456789";  // Other turtles' commands.
  const auto is_foreign = [&](const Letter& letter) { return signs.find(letter.name) != nowhere; };
  warn_of("ignored-symbol", those(inert, is_foreign),
          "This turtle ignores {}. Its only commands are `+`, `-`, `|`, `[` and `]`, and they "
          "take no parameters.");
  warn_of("idle-symbol", idle_symbols(system),
          "The rules multiply {}, but the turtle does not move there. If you want a gap, list the "
          "symbol in `move`.");
  warn_of("fixed-gap", constants_that(Action::move),
          "There is no rule for {}, so each gap stays one step long while the figure grows. If the "
          "gaps should grow too, add a rule like `f` $→$ `fff`.");
  // A misspelled `FL`, such as `Fl`, is read as `F` and a letter that does nothing.
  const auto begins_a_rule = [&](const Letter& step) {
    return any_of(system.alphabet, [&](const Letter& other) {
      return other.has_rule && other.name.starts_with(step.name);
    });
  };
  warn_of("partial-name", those(constants_that(Action::draw), begins_a_rule),
          "There is no rule for {}, but there is one for a longer name that begins the same way. "
          "Check the spelling.");
  constexpr double rounding = 0.006;  // A little more than the error of two decimal places.
  for (const int usual : {20, 30, 36, 45, 60, 72, 90, 120}) {
    if (std::abs(std::abs(system.angle.to_double()) - to_radians(usual)) >= rounding) continue;
    warn(answers, "radians",
         "The angle is read in degrees, but it looks like ${}°$ in radians. If so, write {}.",
         usual, usual);
  }
}

/// Generations that are too long are refused if they were asked for, and otherwise left out.
void add_strings(const Instance& instance, const LSystem& system, Answers& answers) {
  answers.strings = spell_generations(system, instance.generations);
  if (answers.strings->size() > instance.generations || !instance.generations_place) return;
  instance.generations_place->fail(
      "together, these generations are longer than the limit of {} characters; ask for at most {}",
      grouped(most_spelled_bytes), answers.strings->size() - 1);
}

// This repeats the comparisons that were made in reading, so that a doubtful tie gets its warning.
void solve_motif(const Instance& instance, const Motif& motif, Answers& answers) {
  const Ratios ratios = segment_ratios(motif);
  if (const auto odd_one = first_unequal(ratios)) {
    warn(answers, "unequal-segments",
         "Segment 1 is {} of the chord, but segment {} is {} of it. A turtle's steps all "
         "have the same length, so there are no rules, and each segment counts as one "
         "copy. If a long segment should be several segments, add the points between them. "
         "If a coordinate is rounded, write it exactly, as in `sqrt(3)/2`.",
         ratios.front().value, *odd_one + 1, ratios[*odd_one].value);
    return;
  }
  const std::optional<Derivation> derivation = derive_rules(motif);
  if (!derivation) {
    warn(answers, "no-common-angle",
         "The generator's turns are not small whole multiples of one angle, so there are no rules. "
         "The dimension does not depend on the rules.");
    return;
  }
  answers.rules = rules_of(derivation->system);
  answers.angle = derivation->system.angle;
  add_strings(instance, derivation->system, answers);
  if (derivation->along_chord) return;
  warn(answers, "off-chord",
       "The generator's turns and the turn from its chord are not multiples of one angle, so the "
       "rules start and end along the first segment instead. They draw the same curve, but each "
       "generation is rotated a little further.");
}

Answers answers_to(const Instance& instance) {
  Answers answers;
  if (const auto* motif = instance.as<Motif>()) solve_motif(instance, *motif, answers);
  if (const auto* system = instance.as<LSystem>()) {
    check_typing(*system, answers);
    add_strings(instance, *system, answers);
  }
  const Similarity found =
      instance.has_one_scale ? similarity_of(instance).value() : solve_moran(ratios_of(instance));
  if (instance.has_one_scale) {
    answers.copies = found.copies;
    answers.scale = found.scale;
  }
  answers.dimension = found.dimension;
  answers.recurrence = found.recurrence;
  if (!found.overlaps) return answers;
  // It comes before the warning that the segments are unequal, and after any other.
  answers.warnings.insert(
      instance.has_one_scale ? answers.warnings.end() : answers.warnings.begin(),
      {"overlaps", compose("The similarity dimension $D {}$ is more than 2, which is impossible "
                           "for a figure in the plane. If this figure is flat, its copies overlap, "
                           "and its true dimension is less than $D$.",
                           equals(found.dimension))});
  return answers;
}

}  // namespace

std::optional<std::size_t> first_unequal(const Ratios& ratios) {
  for (std::size_t i = 1; i < ratios.size(); ++i) {
    if (ratios[i].square != ratios.front().square) return i;
  }
  return std::nullopt;
}

Similarity similarity(const Number& copies, const Ratio& scale) {
  // An exact square may still give an exact dimension.
  const Number dimension = scale.value.is_exact() || !scale.square.is_exact()
                               ? log_base(copies, 1 / scale.value)
                               : 2 * log_base(copies, 1 / scale.square);
  return {copies, scale.value, dimension, copies * scale.square > 1};
}

Number raised(const Ratio& ratio, const Number& exponent) {
  return ratio.value.is_exact() ? pow(ratio.value, exponent) : pow(ratio.square, exponent / 2);
}

Ratios ratios_of(const Instance& instance) {
  const auto* motif = instance.as<Motif>();
  return motif != nullptr ? segment_ratios(*motif) : *instance.as<Ratios>();
}

Rules rules_of(const LSystem& system) {
  return filtered(system.alphabet, &Letter::has_rule, [&](const Letter& letter) {
    return Named<std::string>{letter.name, spell(system, letter.successor)};
  });
}

std::optional<Similarity> similarity_of(const Instance& instance) {
  return instance.place.blame([&]() -> std::optional<Similarity> {
    if (const auto* all = instance.as<EqualCopies>()) return similarity(all->copies, all->scale);
    if (const auto* system = instance.as<LSystem>()) return find_growth(*system);
    const Ratios ratios = ratios_of(instance);
    if (first_unequal(ratios)) return std::nullopt;
    return similarity(ratios.size(), ratios.front());
  });
}

Answers solve(const Instance& instance) {
  return instance.place.blame([&] { return answers_to(instance); });
}

}  // namespace showwork::fractal_dim
