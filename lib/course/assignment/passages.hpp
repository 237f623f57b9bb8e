#pragma once

#include "output/solution/steps.hpp"

// Our own wording of a problem, cut into pieces so that none is printed twice.

namespace showwork {

/// A paragraph with the tables and lists that it introduces.
struct DataPassage {
  Steps steps;
  /// As it is printed, to compare it by.
  std::string text;

  bool operator==(const DataPassage& other) const { return text == other.text; }
};

using Passages = std::vector<DataPassage>;

Passages cut_into_passages(const Steps& steps);

/// Takes out of each of `parts` the passages that all of them have, and returns those.
Passages take_common(std::span<Passages* const> parts);

/// Removes each passage that only lists points, if the author's `words` list them all.
void remove_given(Passages& passages, const Steps& words);

/// Adds the step. A paragraph joins the one before it, if that is short.
void run_on(Steps& steps, const Step& step);
void add_passages(Steps& steps, const Passages& passages);

}  // namespace showwork
