#pragma once

#include "course/assignment/variant.hpp"

// What an author needs to know of a solution before the sheet goes out.

namespace showwork {

struct Unmet {
  Place place;
  std::string reason;
};

/// Solves the problem, and notes in it the warnings that are intended. `require` must fit
/// RequireKeys. Released variants depend on this, so it may use only answers and warnings' ids.
std::optional<Unmet> check_requirement(Node require, AssignedProblem& assigned);

/// Whether it matters for any answer that is asked.
bool concerns(const Warning& warning, const Rubric& rubric);

struct Surprise {
  /// The id of the problem or part.
  std::string problem;
  Warning warning;
};

/// The warnings of the key that the author has not required.
std::vector<Surprise> surprises_in(const Variant& variant);

}  // namespace showwork
