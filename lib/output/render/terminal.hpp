#pragma once

#include "output/render/options.hpp"

namespace showwork {

/// The parameters of a terminal's "select graphic rendition" sequence.
namespace ink {
inline constexpr std::string_view heading = "1";       // Bold.
inline constexpr std::string_view highlight = "1;36";  // Bold cyan.
inline constexpr std::string_view warning = "1;33";    // Bold yellow.
}  // namespace ink

/// `text` in that ink, if the options allow colour.
inline std::string inked(std::string_view text, std::string_view ink,
                         const RenderOptions& options) {
  if (!options.color || text.empty()) return std::string(text);
  return "\x1b[" + std::string(ink) + 'm' + std::string(text) + "\x1b[0m";
}

}  // namespace showwork
