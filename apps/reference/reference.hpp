#pragma once

#include "commands.hpp"

namespace showwork::cli {

std::string man_page(std::span<const Command> commands);
std::string bash_completion(std::span<const Command> commands);
std::string zsh_completion(std::span<const Command> commands);

}  // namespace showwork::cli
