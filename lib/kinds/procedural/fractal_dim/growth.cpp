// N and σ are the growth rates of two sequences that obey linear recurrences: the segment counts,
// and a sequence that grows as fast as the drawing's diameter.
//
// Give each symbol, rewritten n times, two vectors from where it starts: its stride, to where it
// ends, and its anchor, to the first point that it draws. Call the vector between the anchors of
// two parts of a rule a gap. A gap joins two drawn points, so no gap outgrows the diameter; and any
// two drawn points are joined by at most two gaps from each generation, so the diameter grows at
// the rate of the fastest gap. Strides, anchors and gaps are linear in the strides and anchors of
// the generation before, with coefficients that depend only on its phase.

#include "kinds/procedural/fractal_dim/field.hpp"

namespace showwork::fractal_dim {
namespace {

/// What each symbol does once it has been rewritten for some generations, apart from distances.
struct Phase {
  std::vector<Rational> turn;  // Its net turn in degrees; 0 if no step can ever follow that turn.
  std::vector<bool> draws;

  auto operator<=>(const Phase&) const = default;
};

/// A system has a finite number of phases, so they eventually repeat.
struct Phases {
  std::vector<Phase> by_generation;  // Until the first that is repeated.
  std::size_t start = 0;             // Where the cycle begins.
  std::size_t drawing_period = 1;    // The period of `draws` alone, which divides the period.

  std::size_t period() const { return by_generation.size() - start; }
};

/// Whether each symbol is in some generation, and ever draws or moves.
PerSymbol<bool> stepping(const LSystem& system) {
  const PerSymbol<bool> drawing = leading_to(system, Action::draw);
  const PerSymbol<bool> moving = leading_to(system, Action::move);
  return PerSymbol<bool>(mapped(reached(system), [&](bool occurs, std::size_t i) {
    return occurs && (drawing[Symbol(i)] || moving[Symbol(i)]);
  }));
}

/// Whether each symbol's net turn can steer a later step. The net turn of a plant's bud cannot, and
/// may take thousands of generations to repeat.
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
    for (const Symbol symbol : rewritten_symbols(system)) {
      if (occurs[symbol]) scan(system.alphabet[symbol].successor, steers[symbol]);
    }
  }
  return steers;
}

Phases find_phases(const LSystem& system) {
  constexpr std::size_t most_phases = 4'000;
  constexpr std::size_t longest_drawing_period = 6;
  const PerSymbol<bool> occurs = reached(system);
  const PerSymbol<bool> steers = steering(system);
  Phase phase;
  for (const Symbol symbol : system.alphabet.indices()) {
    const Action action = system.alphabet[symbol].action;
    phase.turn.push_back(within_circle(turn_of(action, system.angle).rational()));
    phase.draws.push_back(occurs[symbol] && action == Action::draw);
  }
  std::vector<Phase> all;
  std::map<Phase, std::size_t> generation_of;
  while (generation_of.emplace(phase, all.size()).second) {
    if (all.size() == most_phases) {
      throw Error(
          "the rules' net turns do not repeat within the limit of {} generations; check that each "
          "rule's + and - balance, or give a simpler angle",
          grouped(most_phases));
    }
    const Phase& last = all.emplace_back(phase);
    const auto draws = [&](Symbol part) { return last.draws[part.value()]; };
    const auto add_turn = [&](Rational& heading, Symbol part) {
      heading += last.turn[part.value()];
    };
    for (const Symbol symbol : rewritten_symbols(system)) {
      if (!occurs[symbol]) continue;
      const Word& successor = system.alphabet[symbol].successor;
      spend(successor.size());
      phase.draws[symbol.value()] = any_of(successor, draws);
      if (!steers[symbol]) continue;
      phase.turn[symbol.value()] = within_circle(walk(system, successor, Rational(), add_turn));
    }
  }
  const std::size_t start = generation_of.at(phase);
  std::size_t period = 1;
  while (start + period < all.size() && all[start + period].draws != phase.draws) ++period;
  if (period <= longest_drawing_period) return {std::move(all), start, period};
  throw Error(
      "the symbols that draw appear and disappear in a cycle of {} generations, and the limit "
      "is {}",
      period, longest_drawing_period);
}

using Complex = Vector2<Element>;
using State = std::vector<Complex>;

/// The place of a stride or an anchor in a State.
using Slot = std::size_t;
Slot stride_of(Symbol symbol) { return 2 * symbol.value(); }
Slot anchor_of(Symbol symbol) { return 2 * symbol.value() + 1; }

/// A linear combination of the strides and anchors of a State.
using Form = std::map<Slot, Complex>;

/// A coefficient takes about 500 bytes.
constexpr std::size_t steps_to_store = 150;

void add(Form& form, Slot slot, const Complex& coefficient) {
  const auto [entry, is_new] = form.try_emplace(slot, coefficient);
  if (is_new) return spend(steps_to_store);
  entry->second = entry->second + coefficient;
}

void add(Form& form, const Element& weight, const Form& other) {
  for (const auto& [slot, coefficient] : other) add(form, slot, weight * coefficient);
}

Complex evaluate(const Form& form, const State& state, Complex sum) {
  for (const auto& [slot, coefficient] : form) sum = sum + turned(state[slot], coefficient);
  return sum;
}

/// One generation: each slot of the next State, and the weighted gaps.
struct Transition {
  std::vector<Form> slots;
  Form gaps;
};

/// The symbols in the generations with each remainder modulo `period`.
std::vector<std::set<Symbol>> occurrences(const LSystem& system, std::size_t period) {
  std::vector<std::set<Symbol>> found(period);
  const auto visit = [&](const auto& self, const Word& word, std::size_t depth) -> void {
    for (const Symbol symbol : word) {
      if (!found[depth].insert(symbol).second) continue;
      self(self, system.alphabet[symbol].successor, (depth + 1) % period);
    }
  };
  visit(visit, system.axiom, 0);
  return found;
}

struct Surveyor {
  const LSystem& system;
  Field& field;
  PerSymbol<bool> steps = stepping(system);
  Random random{1};

  /// Gives the word's stride and anchor. Adds its gaps to `gaps`, unless that is null.
  std::pair<Form, Form> survey(const Word& word, const Phase& phase, Form* gaps) {
    struct Pose {
      Form position;
      Rational heading;
    };
    // Each branch stores a copy of the position.
    spend(steps_to_store * std::ranges::count(word, symbol_named(system, "[")) * steps.size() / 2);
    std::optional<Form> anchor;
    Rational total_weight;
    Pose end = walk(system, word, Pose(), [&](Pose& pose, Symbol part) {
      if (phase.draws[part.value()] && !anchor) {
        anchor = pose.position;
        add(*anchor, anchor_of(part), field.direction(pose.heading));
      } else if (phase.draws[part.value()] && gaps != nullptr) {
        const Rational weight = random.next();
        const Element factor = field.number(weight);
        add(*gaps, factor, pose.position);
        add(*gaps, anchor_of(part), factor * field.direction(pose.heading));
        total_weight += weight;
      }
      if (steps[part]) add(pose.position, stride_of(part), field.direction(pose.heading));
      pose.heading = within_circle(pose.heading + phase.turn[part.value()]);
    });
    if (anchor && gaps != nullptr) add(*gaps, field.number(-total_weight), *anchor);
    return {std::move(end.position), anchor.value_or(Form())};
  }

  /// One for each phase. Only those gaps count that are seen in generations equal to `remainder`
  /// modulo the drawing period.
  std::vector<Transition> transitions(const Phases& phases, std::size_t remainder) {
    const std::size_t period = phases.drawing_period;
    const std::vector<std::set<Symbol>> found = occurrences(system, period);
    return mapped(phases.by_generation, [&](const Phase& phase, std::size_t n) {
      // A rule used in generation m, with parts n generations old, is seen in generation m + 1 + n.
      const std::set<Symbol>& seen = found[(remainder + 2 * period - n % period - 1) % period];
      Transition next{std::vector<Form>(2 * steps.size())};
      if (n % period == remainder) survey(system.axiom, phase, &next.gaps);
      for (const Symbol symbol : steps.indices()) {
        if (!steps[symbol]) continue;
        std::tie(next.slots[stride_of(symbol)], next.slots[anchor_of(symbol)]) = survey(
            system.alphabet[symbol].successor, phase, seen.contains(symbol) ? &next.gaps : nullptr);
      }
      return next;
    });
  }
};

/// A sum of the gaps with random weights, so that none hides another, for each period of `phases`.
/// There are enough terms to fix its recurrence.
std::vector<Element> spread_terms(const LSystem& system, const Phases& phases,
                                  std::size_t remainder, Field& field) {
  const Complex zero{field.number(0), field.number(0)};
  State state(2 * system.alphabet.size(), zero);
  for (const Symbol symbol : system.alphabet.indices()) {
    if (is_step(system.alphabet[symbol].action)) state[stride_of(symbol)] = field.direction(0);
  }
  const auto advance = [&](const Transition& transition) {
    spend(20 * state.size());
    state = mapped(transition.slots, [&](const Form& slot) { return evaluate(slot, state, zero); });
  };

  const std::vector<Transition> all = Surveyor{system, field}.transitions(phases, remainder);
  for (std::size_t n = 0; n < phases.start; ++n) advance(all[n]);

  // Each symbol that steps adds two vectors to the state, and so at most four to the order.
  const std::size_t order = 4 * std::ranges::count(stepping(system).items(), true);
  // A random direction to measure along, so that it is perpendicular to no gap.
  const Element slant = field.number(Random(2).next());
  std::vector<Element> terms;
  while (terms.size() < 2 * order) {
    Complex sum = zero;
    for (std::size_t n = phases.start; n < all.size(); ++n) {
      sum = evaluate(all[n].gaps, state, sum);
      advance(all[n]);
    }
    terms.push_back(sum.x + slant * sum.y);
  }
  return terms;
}

struct Rates {
  Rate count;
  Rate size;
};

/// The generations with each remainder modulo the drawing period must have the same rates, unless
/// they eventually draw nothing.
Rates limiting_rates(const LSystem& system, const Phases& phases,
                     const std::vector<Rational>& counts, Field& field) {
  std::optional<Rates> found;
  for (std::size_t remainder = 0; remainder < phases.drawing_period; ++remainder) {
    std::vector<Element> sampled;
    for (std::size_t n = remainder; n < counts.size(); n += phases.drawing_period) {
      sampled.push_back(field.number(counts[n]));
    }
    const auto count = rate_of(sampled, phases.drawing_period);
    if (!count) continue;
    const auto size = rate_of(spread_terms(system, phases, remainder, field), phases.period());
    if (!size || size->log < 0 || agree(size->log, 0)) {
      throw Error(
          "the drawing's diameter does not grow geometrically from one generation to the next, so "
          "it has no scale and no dimension; check the rules and the angle");
    }
    if (found && !(agree(found->count.log, count->log) && agree(found->size.log, size->log))) {
      throw Error(
          "the generations alternate between figures that grow at different rates, so there is no "
          "single dimension; make a separate problem for each figure");
    }
    found = {*count, *size};
  }
  if (found) return *found;
  throw Error(R"(the rules erase every symbol that draws; check them, and the list "draw")");
}

std::vector<Rational> short_recurrence(const Rate& count) {
  constexpr std::size_t longest = 4;
  if (count.stride > 1 || count.polynomial.size() > longest + 1) return {};
  std::vector<Rational> coefficients;
  for (const Element& coefficient : std::span(count.polynomial).subspan(1)) {
    const Rational negated =
        -std::llround(std::clamp(coefficient.enclosure().to_double(), -1e15, 1e15));
    if (!(coefficient + coefficient.field().number(negated)).is_zero()) return {};
    coefficients.push_back(negated);
  }
  return coefficients;
}

Similarity similarity_from(const Rates& rates, std::size_t longest_rule) {
  const Number copies = value_of(rates.count, longest_rule);
  const Number stretch = value_of(rates.size, longest_rule);
  if (copies.is_exact() && stretch.is_exact()) return similarity(copies, {1 / stretch});
  if (agree(rates.count.log, 0)) return {copies, 1 / stretch};
  const std::optional<Rational> exact = rational_exponent(rates.count, rates.size);
  const Rational quotient = exact.value_or(rates.count.log / rates.size.log);
  const Number dimension = exact ? Number(quotient) : Number(Ball::around(quotient));
  return {copies, 1 / stretch, dimension, quotient > 2};
}

}  // namespace

Similarity find_growth(const LSystem& system) {
  const std::size_t order = growth_matrix(system).size();
  if (order == 0) {
    throw Error(
        R"(nothing is drawn, because no symbol that occurs draws; list the drawing symbols in "draw")");
  }
  const Phases phases = find_phases(system);
  const std::vector<Rational> counts = segment_counts(system, 2 * order * phases.drawing_period);
  const auto rule_length = [](const Letter& letter) { return letter.successor.size(); };
  const std::size_t longest_rule = std::ranges::max(mapped(system.alphabet, rule_length));

  for (std::size_t bits = 512;; bits *= 4) {
    try {
      Field field(system.angle.rational(), bits);
      const Rates rates = limiting_rates(system, phases, counts, field);
      const Similarity found = similarity_from(rates, longest_rule);
      return changed(found, &Similarity::recurrence, short_recurrence(rates.count));
    } catch (const Imprecise&) {
      continue;  // The work limit ends this loop.
    }
  }
}

}  // namespace showwork::fractal_dim
