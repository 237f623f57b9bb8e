#pragma once

#include <initializer_list>
#include <string_view>
#include <vector>

#include "problem/kind.hpp"

// For writing a Question's task.

namespace showwork {

bool is_asked(const Asked& asked, std::string_view answer);
bool is_any_asked(const Asked& asked, std::initializer_list<std::string_view> answers);

/// A paragraph for one demand, and a list for several.
void state_demands(std::vector<Text> demands, Steps& steps);

/// What a question says to do for one answer, in whole sentences.
struct Demand {
  std::string_view answer;
  Text text;
};

/// The demands whose answers are asked.
Steps task_of(const Asked& asked, std::vector<Demand> demands);

}  // namespace showwork
