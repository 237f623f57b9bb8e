#include "kinds/procedural/fractal_dim/spread.hpp"

#include <algorithm>
#include <map>
#include <optional>
#include <set>
#include <utility>

#include "core/base/random.hpp"
#include "kinds/procedural/fractal_dim/turtle.hpp"

namespace showwork::fractal_dim {
namespace {

using Complex = Vector2<Element>;

/// The place of a stride or an anchor in a State.
using Slot = std::size_t;
Slot stride_of(Symbol symbol) { return 2 * symbol.value(); }
Slot anchor_of(Symbol symbol) { return 2 * symbol.value() + 1; }

using State = std::vector<Complex>;

/// A linear combination of the strides and anchors of a State.
using Form = std::map<Slot, Complex>;

void add(Form& form, Slot slot, const Complex& coefficient) {
  const auto [entry, is_new] = form.try_emplace(slot, coefficient);
  if (!is_new) entry->second = entry->second + coefficient;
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

class Surveyor {
 public:
  Surveyor(const LSystem& system, Field& field)
      : system_(system), field_(field), steps_(stepping(system)) {}

  /// Counts the gaps of the rules for the symbols in `seen`, and the axiom's if `axiom_seen`.
  Transition transition(const Phase& phase, const std::set<Symbol>& seen, bool axiom_seen) {
    Transition result{std::vector<Form>(2 * steps_.size())};
    if (axiom_seen) survey(system_.axiom, phase, &result.gaps);
    for (const Symbol symbol : steps_.indices()) {
      if (!steps_[symbol]) continue;
      auto [stride, anchor] = survey(system_.alphabet[symbol].successor, phase,
                                     seen.contains(symbol) ? &result.gaps : nullptr);
      result.slots[stride_of(symbol)] = std::move(stride);
      result.slots[anchor_of(symbol)] = std::move(anchor);
    }
    return result;
  }

 private:
  struct Pose {
    Form position;
    Rational heading;
  };

  struct Survey {
    Form stride;
    Form anchor;
  };

  /// Adds the word's gaps to `gaps`, unless that is null.
  Survey survey(const Word& word, const Phase& phase, Form* gaps) {
    std::optional<Form> anchor;
    Rational total_weight;
    Pose end = walk(system_, word, Pose(), [&](Pose& pose, Symbol part) {
      field_.count_operations(1 + pose.position.size());
      if (phase.draws[part.value()] && !anchor) {
        anchor = pose.position;
        add(*anchor, anchor_of(part), field_.direction(pose.heading));
      } else if (phase.draws[part.value()] && gaps != nullptr) {
        const Rational weight = random_.next();
        const Element factor = field_.number(weight);
        add(*gaps, factor, pose.position);
        add(*gaps, anchor_of(part), factor * field_.direction(pose.heading));
        total_weight += weight;
      }
      if (steps_[part]) add(pose.position, stride_of(part), field_.direction(pose.heading));
      pose.heading = within_circle(pose.heading + phase.turn[part.value()]);
    });
    if (anchor && gaps != nullptr) add(*gaps, field_.number(-total_weight), *anchor);
    return {std::move(end.position), anchor.value_or(Form())};
  }

  const LSystem& system_;
  Field& field_;
  PerSymbol<bool> steps_;
  Random random_{1};
};

std::vector<Transition> transitions(const LSystem& system, const Phases& phases,
                                    std::size_t remainder, Field& field) {
  const std::size_t period = phases.drawing_period;
  const std::vector<std::set<Symbol>> found = occurrences(system, period);
  Surveyor surveyor(system, field);
  std::vector<Transition> all;
  for (const Phase& phase : phases.by_generation) {
    // A rule used in generation m, with parts n generations old, is seen in generation m + 1 + n.
    const std::size_t age = all.size() % period;
    const std::size_t depth = (remainder + 2 * period - age - 1) % period;
    all.push_back(surveyor.transition(phase, found[depth], age == remainder));
  }
  return all;
}

}  // namespace

std::vector<Element> spread_terms(const LSystem& system, const Phases& phases,
                                  std::size_t remainder, Field& field) {
  const Complex zero{field.number(0), field.number(0)};
  State state(2 * system.alphabet.size(), zero);
  for (const Symbol symbol : system.alphabet.indices()) {
    if (is_step(system.alphabet[symbol].action)) state[stride_of(symbol)] = field.direction(0);
  }
  const auto advance = [&](const Transition& transition) {
    State next = state;
    for (Slot slot = 0; slot < state.size(); ++slot) {
      field.count_operations(1 + transition.slots[slot].size());
      next[slot] = evaluate(transition.slots[slot], state, zero);
    }
    state = std::move(next);
  };

  const std::vector<Transition> all = transitions(system, phases, remainder, field);
  for (std::size_t n = 0; n < phases.start; ++n) advance(all[n]);

  // Each symbol that steps adds two vectors to the state, and so at most four to the order.
  const std::size_t order = 4 * std::ranges::count(stepping(system).items(), true);
  // A random direction to measure along, so that it is square to no gap.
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

}  // namespace showwork::fractal_dim
