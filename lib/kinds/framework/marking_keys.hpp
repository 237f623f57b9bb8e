#pragma once

#include "kinds/framework/kind.hpp"
#include "marking/judges/judgement.hpp"

namespace showwork {

/// The keys `ask` and `marking`.
struct Marking {
  /// The points of each answer that is asked. Empty if the kind's own choice stands.
  std::map<std::string, Rational> ask;
  Precision precision;
  Rational follow_through = 1;
  bool fixed_conventions = false;
};

/// Adds an error for each name in `ask` that the kind does not have.
void check_asked_names(Node file, const Kind& kind, ErrorList& errors);

/// The names must have been checked.
Marking read_marking(Node file, const AnyInstance& problem);

}  // namespace showwork
