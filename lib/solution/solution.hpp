#pragma once

#include <string>
#include <vector>

#include "solution/output_limit.hpp"
#include "solution/shape.hpp"
#include "solution/steps.hpp"
#include "solution/text.hpp"
#include "solution/value.hpp"

namespace showwork {

/// The version of the JSON that is read and written.
inline constexpr int format_version = 1;

struct Answer {
  std::string name;
  Shape shape;
  Value value;
};

struct Warning {
  std::string id;  // For scripts: "not-shortest".
  Text text;
};

/// All that a renderer needs. Nothing in it depends on a kind or on an output format.
struct Solution {
  std::string kind;
  std::string title;
  std::string statement;
  Steps steps;
  std::vector<Warning> warnings;
  std::vector<Answer> answers;
  /// Whether the problem was written in decimals, so that its working should be too.
  bool decimals = false;
  OutputLimit output_limit;
};

}  // namespace showwork
