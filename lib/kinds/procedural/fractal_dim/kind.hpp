#pragma once

#include "kinds/framework/toolkit.hpp"
#include "kinds/procedural/fractal_dim/solve.hpp"
#include "kinds/shared/lsystems/words.hpp"

namespace showwork::fractal_dim {

struct EqualCopies {
  Number copies;
  Ratio scale;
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
  /// Not an answer: the working shows it. See Growth.
  std::vector<Rational> recurrence;
};

Rules rules_of(const LSystem& system);
/// The problem's N, σ and D; none if its copies differ in size.
std::optional<Similarity> similarity_of(const Instance& instance);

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
