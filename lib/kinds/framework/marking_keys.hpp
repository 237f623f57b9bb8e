#pragma once

#include <map>
#include <string>

#include "kinds/framework/kind.hpp"
#include "marking/judges/precision.hpp"

namespace showwork {

/// The keys `ask` and `marking`.
struct Marking {
  /// The points of each answer that is asked. Empty if the kind's own choice stands.
  std::map<std::string, Rational> ask;
  Precision precision;
  Rational follow_through = 1;
};

Marking read_marking(Node file, const Kind& kind, const AnyInstance& problem);

}  // namespace showwork
