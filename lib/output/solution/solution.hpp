#pragma once

#include "output/solution/shape.hpp"
#include "output/solution/steps.hpp"
#include "output/solution/value.hpp"

namespace showwork {

/// The version of the JSON that is read and written.
inline constexpr int format_version = 1;

struct Warning {
  std::string id;  // For scripts: "not-shortest".
  Text text;
  /// The answers that it matters for, unless it matters for all.
  std::vector<AnswerName> concerns;
};

/// Adds to `answers.warnings`. The other arguments are as for `compose`.
template <class... Arguments>
Warning& warn(auto& answers, std::string id, Pattern<sizeof...(Arguments)> pattern,
              const Arguments&... arguments) {
  return answers.warnings.emplace_back(Warning{std::move(id), compose(pattern, arguments...)});
}

/// What an author wrote, and how it is set.
struct Wording {
  std::string source;
  Steps steps;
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
  Wording statement;
  Steps steps;
  std::vector<Warning> warnings;
  std::vector<Answer> answers;
  /// Whether the problem was written in decimals, so that its working should be too.
  bool decimals = false;
};

}  // namespace showwork
