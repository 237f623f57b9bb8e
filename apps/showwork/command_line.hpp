#pragma once

#include "commands.hpp"
#include "request.hpp"

namespace showwork::cli {

struct Invocation {
  const Command* command;
  Request request;
};

struct OptionHelp {
  /// "-o" and "--output"; the long one is last.
  std::vector<std::string> names;
  /// "FILE"; empty for a flag.
  std::string value;
  std::string description;
  /// The words that the value may be, if it is one of a few.
  std::vector<std::string> choices;
};

std::vector<OptionHelp> options_of(const Command& command);

/// A command to run, or text to print in its place: the help or the version.
using Parsed = std::variant<Invocation, std::string>;

/// `arguments` are those after the program's name. Throws Error for bad usage.
Parsed parse_command_line(std::vector<std::string> arguments, std::span<const Command> commands,
                          const std::string& version);

}  // namespace showwork::cli
