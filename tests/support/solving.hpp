#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "kinds/framework/problem.hpp"

// Solving a problem of one kind, as the program does.

namespace showwork::testing {

class Solved {
 public:
  /// `json` is read as the file "problem.json".
  Solved(const Kind& kind, std::string_view json, Detail detail = Detail::working);

  const Value& operator[](std::string_view answer) const;
  bool has(std::string_view answer) const;
  /// The answer as a sheet has it, on one line: "s → a → t".
  std::string shown(std::string_view answer) const;
  /// The ids of the warnings, in order.
  std::vector<std::string> warnings() const;
  /// The whole text output.
  std::string text() const;
  /// The same with every run of white space made one space, to look for a sentence in.
  std::string prose() const;

 private:
  const Solution::Answer& find(std::string_view answer) const;

  Solution solution_;
};

/// The message with which reading or solving `json` is refused; empty if it is not.
std::string refusal(const Kind& kind, std::string_view json);

/// The message of the Error that `work` throws; empty if it throws none.
template <class Work>
std::string error_of(Work work) {
  try {
    work();
  } catch (const Error& error) {
    return error.what();
  }
  return "";
}

}  // namespace showwork::testing
