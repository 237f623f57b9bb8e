

#include "kinds/procedural/fractal_dim/kind.hpp"

namespace showwork::fractal_dim {
namespace {

/// Σ r^d − 1, given the ratios' logarithms with the largest first. That term is kept apart, so that
/// it loses no digits when it is near 1.
long double excess(const std::vector<long double>& logs, long double d) {
  long double sum = 0;
  for (std::size_t i = logs.size() - 1; i > 0; --i) sum += std::exp(d * logs[i]);
  return sum + std::expm1(d * logs.front());
}

/// By bisection, because the sum falls while d rises.
double root_for(std::vector<long double> logs) {
  std::ranges::sort(logs, std::greater());
  long double low = 0;
  long double high = std::log(static_cast<long double>(logs.size())) / -logs.front();
  while (high - low > high * 0x1p-58L) {
    const long double middle = (low + high) / 2;
    (excess(logs, middle) > 0 ? low : high) = middle;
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
    Rational guess(std::lround(root.middle * bottom), bottom);
    if ((root - Ball::around(guess)).sure_sign() != 0) continue;
    Number sum;
    for (const Ratio& ratio : ratios) sum += raised(ratio, guess);
    if (sum.is_exact() && sum == 1) return guess;
    break;
  }
  return std::nullopt;
}

/// The D for which Σ r^D = 1, given one ratio or more.
Dimension solve_moran(const Ratios& ratios) {
  const auto is_like_first = [&](const Ratio& ratio) {
    return ratio.square.is_exact() && ratios.front().square.is_exact() &&
           ratio.square == ratios.front().square;
  };
  if (ratios.size() == 1 || all_of(ratios, is_like_first)) {
    return similarity(ratios.size(), ratios.front()).dimension;
  }
  const Ball root = moran_root(ratios);
  const std::optional<Rational> exact = rational_root(ratios, root);
  const Number dimension = exact ? Number(*exact) : Number(root);
  if (const int side = (root - Ball::around(2)).sure_sign(); side != 0) {
    return {dimension, side > 0};
  }
  // The exact sum of the areas can be very long, so it decides only a close case.
  Number area;
  for (const Ratio& ratio : ratios) area += ratio.square;
  return {dimension, area > 1};
}

template <class Test>
Word those_of(const LSystem& system, Word symbols, Test test) {
  std::erase_if(symbols, [&](Symbol symbol) { return !test(system.alphabet[symbol]); });
  return symbols;
}

/// The symbols that are in some generation, have this action, and have no rule.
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

/// Symbols that should draw or move but never occur, if another symbol may be a misspelling of
/// them.
Word unused_steps(const LSystem& system) {
  if (constants_that(system, Action::none).empty()) return {};
  return those_of(system, unreached(system),
                  [](const Letter& letter) { return !letter.has_rule && is_step(letter.action); });
}

/// Signs that do nothing here, but are commands for other turtles.
Word foreign_signs(const LSystem& system) {
  constexpr std::string_view signs = "!@&^\\/()<>=$%~→,;*0123456789";
  return those_of(system, constants_that(system, Action::none), [&](const Letter& letter) {
    return signs.find(letter.name) != std::string_view::npos;
  });
}

/// Symbols that multiply, but never lead to a step or a turn.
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
    return any_of(system.alphabet, [&](const Letter& other) {
      return other.has_rule && other.name.starts_with(step.name);
    });
  });
}

/// The degrees meant, if the angle looks like a usual one in radians.
std::optional<int> degrees_if_radians(const Number& angle) {
  constexpr double rounding = 0.006;  // A little more than the error of two decimal places.
  for (const int degrees : {20, 30, 36, 45, 60, 72, 90, 120}) {
    const double radians = degrees * std::numbers::pi / 180;
    if (std::abs(std::abs(angle.to_double()) - radians) < rounding) return degrees;
  }
  return std::nullopt;
}

/// For typing errors that would change the answer without being noticed.
std::vector<Warning> warnings_about(const LSystem& system) {
  std::vector<Warning> warnings;
  const auto warn = [&](const char* id, const Word& symbols, Pattern<1> text) {
    if (!symbols.empty()) warnings.push_back({id, compose(text, names_of(system, symbols))});
  };
  const Word unused = those_of(system, unreached(system), std::mem_fn(&Letter::has_rule));
  if (!unused.empty()) {
    warnings.push_back(
        {"unused-rule",
         compose("The axiom never leads to {}, so {} never used. Check the spelling.",
                 names_of(system, unused),
                 unused.size() == 1 ? "its rule is" : "their rules are")});
  }
  warn("unused-symbol", unused_steps(system),
       "No generation contains {}, which should draw or move, and some other symbols do nothing. "
       "Check the spelling.");
  warn("ignored-symbol", foreign_signs(system),
       "This turtle ignores {}. Its only commands are `+`, `-`, `|`, `[` and `]`, and they "
       "take no parameters.");
  warn("idle-symbol", idle_symbols(system),
       "The rules multiply {}, but the turtle does not move there. If you want a gap, list the "
       "symbol in `move`.");
  warn("fixed-gap", constants_that(system, Action::move),
       "There is no rule for {}, so each gap stays one step long while the figure grows. If the "
       "gaps should grow too, add a rule like `f` $→$ `fff`.");
  warn("partial-name", partial_names(system),
       "There is no rule for {}, but there is one for a longer name that begins the same way. "
       "Check the spelling.");
  if (const auto meant = degrees_if_radians(system.angle)) {
    warnings.push_back(
        {"radians", compose("The angle is read in degrees, but it looks like ${}°$ in "
                            "radians. If so, write {}.",
                            *meant, *meant)});
  }
  return warnings;
}

void add_dimension(const Dimension& dimension, Answers& answers) {
  answers.dimension = dimension.value;
  if (!dimension.overlaps) return;
  answers.warnings.push_back(
      {"overlaps", compose("The similarity dimension $D {}$ is more than 2, which is impossible "
                           "for a figure in the plane. If this figure is flat, its copies overlap, "
                           "and its true dimension is less than $D$.",
                           equals(dimension.value))});
}

void add_similarity(const Similarity& similarity, Answers& answers) {
  answers.copies = similarity.copies;
  answers.scale = similarity.scale;
  add_dimension(similarity.dimension, answers);
}

/// Generations that are too long are refused if they were asked for, and otherwise left out.
void add_strings(const Instance& instance, const LSystem& system, Answers& answers) {
  answers.strings = spell_generations(system, instance.generations);
  if (answers.strings->size() > instance.generations || !instance.generations_place) return;
  instance.generations_place->fail(
      "together, these generations are longer than the limit of {} characters; ask for at most {}",
      grouped(most_spelled_bytes), answers.strings->size() - 1);
}

void solve_system(const Instance& instance, const LSystem& system, Answers& answers) {
  answers.warnings = warnings_about(system);
  add_strings(instance, system, answers);
  Growth growth = find_growth(system);
  add_similarity(growth.similarity, answers);
  answers.recurrence = std::move(growth.recurrence);
}

// This repeats the comparisons that were made in reading, so that a doubtful tie gets its warning.
void solve_motif(const Instance& instance, const Motif& motif, Answers& answers) {
  const Ratios ratios = segment_ratios(motif);
  if (const auto odd_one = first_unequal(ratios)) {
    add_dimension(solve_moran(ratios), answers);
    answers.warnings.push_back(
        {"unequal-segments",
         compose("Segment 1 is {} of the chord, but segment {} is {} of it. A turtle's steps all "
                 "have the same length, so there are no rules, and each segment counts as one "
                 "copy. If a long segment should be several segments, add the points between them. "
                 "If a coordinate is rounded, write it exactly, as in `sqrt(3)/2`.",
                 ratios.front().value, *odd_one + 1, ratios[*odd_one].value)});
    return;
  }
  const std::optional<Derivation> derivation = derive_rules(motif);
  if (derivation) {
    answers.rules = rules_of(derivation->system);
    answers.angle = derivation->system.angle;
    add_strings(instance, derivation->system, answers);
  }
  if (!derivation) {
    answers.warnings.push_back(
        {"no-common-angle",
         "The generator's turns are not small whole multiples of one angle, so there are no rules. "
         "The dimension does not depend on the rules."});
  } else if (!derivation->along_chord) {
    answers.warnings.push_back(
        {"off-chord",
         "The generator's turns and the turn from its chord are not multiples of one angle, so the "
         "rules start and end along the first segment instead. They draw the same curve, but each "
         "generation is rotated a little further."});
  }
  add_similarity(similarity(ratios.size(), ratios.front()), answers);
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
  return {copies, scale.value, {dimension, copies * scale.square > 1}};
}

Number raised(const Ratio& ratio, const Number& exponent) {
  return ratio.value.is_exact() ? pow(ratio.value, exponent) : pow(ratio.square, exponent / 2);
}

Rules rules_of(const LSystem& system) {
  Rules rules;
  for (const Letter& letter : system.alphabet) {
    if (letter.has_rule) rules.push_back({letter.name, spell(system, letter.successor)});
  }
  return rules;
}

std::optional<Similarity> similarity_of(const Instance& instance) {
  return instance.place.blame([&]() -> std::optional<Similarity> {
    if (const auto* given = instance.as<EqualCopies>()) {
      return similarity(given->copies, given->scale);
    }
    if (const auto* system = instance.as<LSystem>()) return find_growth(*system).similarity;
    const auto* motif = instance.as<Motif>();
    const Ratios ratios = motif != nullptr ? segment_ratios(*motif) : *instance.as<Ratios>();
    if (first_unequal(ratios)) return std::nullopt;
    return similarity(ratios.size(), ratios.front());
  });
}

Answers solve(const Instance& instance) {
  Answers answers;
  const Overloaded solve_subject{
      [&](const EqualCopies& given) {
        add_similarity(similarity(given.copies, given.scale), answers);
      },
      [&](const Ratios& ratios) { add_dimension(solve_moran(ratios), answers); },
      [&](const LSystem& system) { solve_system(instance, system, answers); },
      [&](const Motif& motif) { solve_motif(instance, motif, answers); }};
  instance.place.blame([&] { std::visit(solve_subject, instance.subject); });
  return answers;
}

}  // namespace showwork::fractal_dim
