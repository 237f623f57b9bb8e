#pragma once

#include "kinds/framework/toolkit.hpp"

namespace showwork::quiz {

enum class Sort { choose_one, choose_all, true_false, matching, short_answer, number, prose };

/// A line of a list that a student picks from: "(b) the medial axis".
struct Option {
  std::string label;
  std::string text;
  /// The text as it is set.
  Steps shown;
};

/// A question has exactly one of these. Choices and items are given by their labels.
struct Answers {
  Answer<std::string, "choice"> choice;
  Answer<Names, "choices"> choices;
  Answer<bool, "truth"> truth;
  Answer<ByName<std::string>, "matches"> matches;
  Answer<std::string, "text"> text;
  Answer<Number, "number"> number;
  /// Empty if there is no model answer.
  Answer<std::string, "prose"> prose;
  std::vector<Warning> warnings;
};

struct Instance {
  Sort sort = Sort::prose;
  Steps question;
  Steps explanation;
  /// The model answer to a prose question, as it is set.
  Steps model;
  /// In the order that they are shown.
  std::vector<Option> choices;
  /// What the choices are matched to.
  std::vector<Option> items;
  /// The author gives the answer, so there is nothing to solve.
  Answers key;
  /// For a short answer: every wording that is right.
  Names wordings;
};

// The author gives the key, and no wrong method is known.
inline Answers solve(const Instance& instance) { return instance.key; }
inline void mistakes(const Instance& /*instance*/, Mistakes<Answers>& /*found*/) {}
void explain(const Instance& instance, const Answers& answers, Steps& steps);
Question question(const Instance& instance, const Asked& asked);
void marking(const Instance& instance, Rubric& rubric);
Declaration declare();

}  // namespace showwork::quiz
