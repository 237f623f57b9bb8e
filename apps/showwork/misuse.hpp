#pragma once

#include "commands.hpp"

// What to say of a word that the command line does not know, and what may have been meant.

namespace showwork::cli {

std::string explain_unknown_command(std::string_view name, std::span<const Command> commands);

std::string explain_unknown_option(std::string_view argument, const Command& command,
                                   std::span<const Command> commands);

/// As did_you_mean, but a part of one name is enough: "astar" for "astar-trace".
std::string did_you_mean_name(std::string_view word, const std::vector<std::string>& names);

/// The same for options. Their hyphens do not count as a likeness.
std::string did_you_mean_option(std::string_view option, const std::vector<std::string>& names);

}  // namespace showwork::cli
