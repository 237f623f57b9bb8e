#pragma once

#include <string>

#include "output/solution/solution.hpp"
#include "output/solution/steps.hpp"

namespace showwork {

/// Anything that is printed for a reader: a solution, a sheet, a key, a report.
struct Page {
  std::string title;
  Steps steps;
  /// As in a Solution.
  bool decimals = false;
};

/// A user's own text, as a paragraph for each of its lines.
void add_statement(Steps& steps, std::string_view statement);

/// The working, the warnings, and the answers under a heading; not the title or the statement.
Steps steps_of(const Solution& solution);

Page page_of(const Solution& solution);

}  // namespace showwork
