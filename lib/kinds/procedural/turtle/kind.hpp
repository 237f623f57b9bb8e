#pragma once

#include "kinds/framework/toolkit.hpp"
#include "kinds/shared/lsystems/lsystem.hpp"

namespace showwork::turtle {

using namespace lsystems;

struct Instance {
  LSystem system;
  std::size_t generations = 0;
  std::optional<std::vector<Rational>> random;
  Number step;
  /// 2 or 3.
  std::size_t space = 0;

  bool has_chance() const;
  /// Whether the problem says what each generation is.
  bool is_decided() const { return random || !has_chance(); }
};

/// From and to.
using Stroke = std::array<Vector, 2>;

struct Answers {
  Answer<std::string, "string"> string;
  Answer<std::vector<Stroke>, "segments"> segments;
  Answer<Vector, "position"> position;
  Answer<Vector, "heading"> heading;
  Answer<Number, "expected_segments"> expected_segments;
};

/// The use of one random number.
struct Pick {
  std::size_t generation = 0;
  const Letter* letter;
  const Choice* choice;
  /// The probability of the choices before that one.
  Rational below;
};

struct Growth {
  /// From the axiom on.
  std::vector<Word> generations;
  std::vector<Pick> picks;
};

/// Requires that it is decided. Throws Error if the random numbers run out, or past the limit.
Growth grow(const Instance& instance);
/// For 0 generations and on: the mean number of segments that each symbol becomes.
std::vector<PerSymbol<Rational>> mean_segments(const LSystem& system, std::size_t generations);
Rational sum_over(const Word& word, const PerSymbol<Rational>& means);

/// Where the turtle is, and its own three axes. These have three coordinates in the plane too.
struct Stance {
  Vector position;
  Vector heading;
  Vector left;
  Vector up;
};

/// Leads the turtle through `word`, and gives all the answers but the mean. `watch` sees the turtle
/// after each symbol.
Answers draw(
    const Instance& instance, const Word& word,
    const Callback<void(const Stance&)>& watch = [](const Stance&) {});

Answers solve(const Instance& instance);
void explain(const Instance& instance, const Answers& answers, Steps& steps);
Question question(const Instance& instance, const Asked& asked);
void marking(const Instance& instance, Rubric& rubric);
void mistakes(const Instance& instance, Mistakes<Answers>& found);
Generator generator();
Declaration declare();

}  // namespace showwork::turtle
