#pragma once

#include <string>
#include <string_view>

#include "render/options.hpp"

namespace showwork {

enum class Ink { heading, highlight, warning };

/// `text` in that ink, if the options allow colour.
inline std::string inked(std::string_view text, Ink ink, const RenderOptions& options) {
  if (!options.color || text.empty()) return std::string(text);
  const auto* code = [&] {
    switch (ink) {
      case Ink::highlight: return "\x1b[1;36m";
      case Ink::warning: return "\x1b[1;33m";
      default: return "\x1b[1m";
    }
  }();
  return code + std::string(text) + "\x1b[0m";
}

}  // namespace showwork
