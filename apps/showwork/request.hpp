#pragma once

#include <optional>
#include <string>
#include <vector>

namespace showwork::cli {

/// What the command line asks of a command.
struct Request {
  std::vector<std::string> operands;
  std::optional<std::string> output;
  std::string format;
  std::string color = "auto";
  std::vector<std::string> overrides;
  bool answers_only = false;
  bool hint = false;
  bool ascii = false;
};

}  // namespace showwork::cli
