#pragma once

#include <cstdint>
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
  /// Each a `KEY=VALUE`: for a problem, or for a generator.
  std::vector<std::string> overrides;
  std::optional<std::string> student;
  std::optional<std::uint64_t> seed;
  bool answers_only = false;
  bool hint = false;
  bool ascii = false;
  bool fragment = false;
};

}  // namespace showwork::cli
