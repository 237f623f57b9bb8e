#pragma once

#include <string>
#include <vector>

#include "output/solution/value.hpp"

namespace showwork::quiz {

enum class Sort { choose_one, choose_all, true_false, matching, short_answer, number, prose };

/// A line of a list that a student picks from: "(b) the medial axis".
struct Option {
  std::string label;
  std::string text;
};

struct Instance {
  Sort sort = Sort::prose;
  std::string question;
  std::string explanation;
  /// In the order that they are shown.
  std::vector<Option> choices;
  /// What the choices are matched to.
  std::vector<Option> items;
  /// With labels for choices and items. Empty text for prose that has no model answer.
  Value answer;
  /// For a short answer: every wording that is right.
  std::vector<std::string> wordings;
};

/// The name of the one answer that a question of this sort has.
const char* answer_name(Sort sort);

}  // namespace showwork::quiz
