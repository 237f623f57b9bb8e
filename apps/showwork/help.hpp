#pragma once

#include "commands.hpp"

namespace showwork::cli {

/// For a first run, with no arguments.
std::string way_in(std::span<const Command> commands);
/// Every command, by group.
std::string overview(std::span<const Command> commands);
std::string help(const Command& command);

}  // namespace showwork::cli
