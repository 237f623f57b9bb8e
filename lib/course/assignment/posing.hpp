#pragma once

#include "course/assignment/variant.hpp"

// The questions, as a sheet and a key both print them.

namespace showwork {

enum class Medium {
  /// Problems are numbered, and parts run into their text.
  paper,
  /// There are no figures. Problems have their ids as headings, since answers are typed under
  /// those.
  terminal,
};

/// One that is marked under an id of its own.
struct PosedProblem {
  const AssignedProblem* assigned = nullptr;
  const ProblemGroup* group = nullptr;
  /// "(b)" on paper, and otherwise its id.
  std::string called;
  /// For the first part of a problem, this begins with the problem's heading, data and figure.
  Steps question;
  Steps room;
  /// Closes the part, and the problem if this is its last part.
  Steps ending;
  /// The level of its heading on a terminal; 0 for a lone problem, which has none.
  int level = 1;
  /// The kind's own question, before the author's choices.
  Question whole;
};

/// Its figures are not numbered yet.
std::vector<PosedProblem> pose(const Variant& variant, Medium medium);

/// "Problem p1: Title (10 points)".
Text heading_of(std::string_view word, std::string_view id, std::string_view title,
                const Text& worth);

/// With the labels of choices in capitals, as paper has them.
Steps with_capital_labels(Steps steps);

}  // namespace showwork
