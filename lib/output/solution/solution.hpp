#pragma once

#include <string>
#include <vector>

#include "output/solution/shape.hpp"
#include "output/solution/steps.hpp"
#include "output/solution/text.hpp"
#include "output/solution/value.hpp"

namespace showwork {

/// The version of the JSON that is read and written.
inline constexpr int format_version = 1;

struct Warning {
  std::string id;  // For scripts: "not-shortest".
  Text text;
};

/// All that a renderer needs. Nothing in it depends on a kind or on an output format.
struct Solution {
  struct Answer {
    std::string name;
    Shape shape;
    Value value;
  };

  std::string kind;
  std::string title;
  std::string statement;
  Steps steps;
  std::vector<Warning> warnings;
  std::vector<Answer> answers;
  /// Whether the problem was written in decimals, so that its working should be too.
  bool decimals = false;
};

}  // namespace showwork
