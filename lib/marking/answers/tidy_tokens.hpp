#pragma once

#include "core/base/tokens.hpp"

namespace showwork {

/// The tokens without empty lines, rules or what is struck out, and with each line that was too
/// long joined up. Dashes that begin several lines are bullets.
std::vector<Token> tidy_tokens(std::string_view text, bool starts_line);

}  // namespace showwork
