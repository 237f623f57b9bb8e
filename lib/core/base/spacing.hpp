#pragma once

#include "core/base/prelude.hpp"

// The unusual spaces and line breaks, and the unseen marks, that come with text that is copied
// from a word processor, a PDF or a web page.

namespace showwork {

struct OddSpace {
  std::string_view typed;
  /// " ", "\n", or nothing for a mark that takes no room.
  std::string_view plain;
};

/// The one that `text` begins with.
std::optional<OddSpace> leading_odd_space(std::string_view text);

/// `text` with each made plain, but for those in double quotes, which may be part of a name.
std::string with_plain_spaces(std::string_view text);

}  // namespace showwork
