#pragma once

#include "kinds/framework/toolkit.hpp"
#include "kinds/shared/lsystems/walk.hpp"

namespace showwork::fractal_dim {

using namespace lsystems;

/// A dimension is found exactly if it is a fraction whose terms are at most this.
inline constexpr int largest_exact_term = 64;

/// A scale between 0 and 1. Its square may be exact when it is not, as for a ratio of lengths.
struct Ratio {
  Number value;
  Number square = value * value;
};

using Ratios = std::vector<Ratio>;

struct EqualCopies {
  Number copies;
  Ratio scale;
};

enum class Side { left, right };

/// A curve's first generation, which problem files call its `generator`. Each segment is longer
/// than 0 and shorter than the chord.
struct Motif {
  std::vector<RealPoint> points;
  std::vector<Side> sides;  // One for each segment, or none.

  RealPoint chord() const { return points.back() - points.front(); }
};

struct Derivation {
  LSystem system;  // Its axiom is F, or FL if there are sides.
  /// The degrees to the left before each segment and after the last: above -180 and up to 180.
  std::vector<Number> turns;
  bool along_chord = true;
};

struct Instance {
  std::variant<EqualCopies, Ratios, LSystem, Motif> subject;
  Place place;  // Where the subject is in the file.
  std::size_t generations = 0;
  std::optional<Place> generations_place;  // None if the default is used.
  /// These two decide which answers the problem has. Only a motif can have a derivation.
  bool has_one_scale = false;
  std::optional<Derivation> derivation;

  /// Null if the subject is of another type.
  template <class Subject>
  const Subject* as() const {
    return std::get_if<Subject>(&subject);
  }
};

using Rules = ByName<std::string>;

struct Answers {
  Answer<Rules, "rules"> rules;
  Answer<Number, "angle"> angle;
  Answer<std::vector<std::string>, "strings"> strings;
  Answer<Number, "copies"> copies;
  Answer<Number, "scale"> scale;
  Answer<Number, "dimension"> dimension;
  std::vector<Warning> warnings;
  /// Not an answer: the working shows it. See Similarity.
  std::vector<Rational> recurrence;
};

/// N copies at the scale σ, and their dimension.
struct Similarity {
  Number copies;
  Number scale;
  Number dimension;
  bool overlaps = false;  // Whether the dimension exceeds 2.
  /// From some generation on, an L-system's segment counts obey s(n) = c₁ s(n − 1) + c₂ s(n − 2) +
  /// ...; these are the c. Empty if that is too long to show, or holds only every few generations.
  std::vector<Rational> recurrence;
};

/// D = log N / log(1/σ), for N at least 1.
Similarity similarity(const Number& copies, const Ratio& scale);
/// An L-system's N, σ and D in the limit, found without rewriting any string. The angle must be
/// rational. Throws Error if the system has no dimension.
Similarity find_growth(const LSystem& system);
/// None if the problem's copies differ in size.
std::optional<Similarity> similarity_of(const Instance& instance);

/// The position of the first ratio that differs from the one at the front.
std::optional<std::size_t> first_unequal(const Ratios& ratios);
/// r^exponent.
Number raised(const Ratio& ratio, const Number& exponent);
/// The length of each segment, divided by the length of the chord.
Ratios segment_ratios(const Motif& motif);
/// The subject must be Ratios or a Motif.
Ratios ratios_of(const Instance& instance);

/// The rules that draw a motif whose segments are equal, if all its turns are multiples of one
/// angle. They start and end heading along the chord if possible, and otherwise along the first
/// segment.
std::optional<Derivation> derive_rules(const Motif& motif);
Rules rules_of(const LSystem& system);

/// `vector` turned and stretched as (1, 0) is when it becomes `by`: their complex product.
template <class Scalar>
Vector2<Scalar> turned(const Vector2<Scalar>& vector, const Vector2<Scalar>& by) {
  return {vector.x * by.x - vector.y * by.y, vector.x * by.y + vector.y * by.x};
}

/// The diameters of generations 0 to `last`, in steps; 0 where nothing is drawn. The angle must be
/// rational. They are only for the working: the farthest pair of points is picked in floating
/// point, and then measured as exactly as Number can.
std::vector<Number> diameters(const LSystem& system, std::size_t last);

/// `word`, cut after each symbol that draws.
std::vector<Word> by_segment(const LSystem& system, const Word& word);

/// A segment to draw. It is in floating point, and decides no answer.
struct Dash {
  Spot from;
  Spot to;
  /// The side of its tick, seen by the turtle. None if the curve has only one type of segment.
  std::optional<Side> side;
};

/// In the order that they are drawn.
using Tracing = std::vector<Dash>;

/// The symbols whose ticks are on the left and on the right; empty unless exactly two symbols draw.
Word ticked_symbols(const LSystem& system);

/// The turtle starts at the origin, heading along the x-axis.
Tracing trace(const LSystem& system, const Word& word);

inline constexpr std::size_t most_segments_drawn = 1'000;

/// Generation 0 onward: as many as are worth drawing, which may be none. Some may draw nothing.
std::vector<Tracing> trace_generations(const LSystem& system);

/// The same, but always with the chord and the generator. It needs no rules.
std::vector<Tracing> trace_generations(const Motif& motif);

// A figure is none if there is nothing to show, or too much.

/// For the question: only what is given.
std::optional<Figure> given_figure(const Instance& instance);
/// The first generations, side by side.
std::optional<Figure> generations_figure(const Instance& instance);
/// What each rule draws, with the commands at each turn.
std::optional<Figure> rules_figure(const Derivation& derivation);

Answers solve(const Instance& instance);
void explain(const Instance& instance, const Answers& answers, Steps& steps);
Question question(const Instance& instance, const Asked& asked);
void marking(const Instance& instance, Rubric& rubric);
void mistakes(const Instance& instance, Mistakes<Answers>& found);
Generator generator();
Declaration declare();

}  // namespace showwork::fractal_dim
