#include "kinds/procedural/fractal_dim/same_curve.hpp"

#include <bit>
#include <cstdint>

#include "kinds/procedural/fractal_dim/turtle.hpp"

namespace showwork::fractal_dim {
namespace {

/// A polynomial hash of a sequence, from which that of two joined sequences follows.
struct Fingerprint {
  static constexpr std::uint64_t prime = 4'294'967'291;
  static constexpr std::uint64_t base = 2'654'435'761;

  std::uint64_t sum = 0;
  std::uint64_t shift = 1;

  static Fingerprint of(const Rational& item) {
    return {std::bit_cast<std::uint64_t>(item.to_double()) % prime, base};
  }
  void append(const Fingerprint& next) {
    sum = (sum * next.shift + next.sum) % prime;
    shift = shift * next.shift % prime;
  }
  bool operator==(const Fingerprint&) const = default;
};

/// What a word draws.
struct Stroke {
  bool draws = false;
  bool broken = false;  // By a move or a branch.
  Rational lead;        // The turn before its first segment.
  Fingerprint turns;    // Those between its segments.
  Rational trail;       // The turn after its last segment, or its whole turn if it has none.

  void append(const Stroke& next) {
    broken = broken || next.broken;
    if (!next.draws) {
      trail += next.trail;
      return;
    }
    const Rational joint = within_circle(trail + next.lead);
    if (draws) {
      turns.append(Fingerprint::of(joint));
    } else {
      lead = joint;
    }
    turns.append(next.turns);
    trail = next.trail;
    draws = true;
  }
};

/// Each symbol's stroke, a generation at a time.
class Plotter {
 public:
  explicit Plotter(const LSystem& system) : system_(system) {
    for (const Letter& letter : system.alphabet) {
      strokes_.add({.draws = letter.action == Action::draw,
                    .broken = letter.action == Action::move || letter.action == Action::save,
                    .trail = turn_of(letter.action, system.angle).rational()});
    }
  }

  Stroke next_generation() {
    PerSymbol<Stroke> next;
    for (const Letter& letter : system_.alphabet) next.add(stroke_of(letter.successor));
    strokes_ = std::move(next);
    return stroke_of(system_.axiom);
  }

 private:
  Stroke stroke_of(const Word& word) const {
    Stroke whole;
    for (const Symbol symbol : word) whole.append(strokes_[symbol]);
    whole.trail = within_circle(whole.trail);
    return whole;
  }

  const LSystem& system_;
  PerSymbol<Stroke> strokes_;
};

}  // namespace

bool draw_alike(const LSystem& a, const LSystem& b, std::size_t last) {
  Plotter first(a);
  Plotter second(b);
  for (std::size_t generation = 1; generation <= last; ++generation) {
    const Stroke one = first.next_generation();
    const Stroke other = second.next_generation();
    if (one.broken || other.broken || one.turns != other.turns) return false;
  }
  return true;
}

}  // namespace showwork::fractal_dim
