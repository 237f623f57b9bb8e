#pragma once

#include <string>

#include "render/options.hpp"
#include "solution/page.hpp"
#include "solution/solution.hpp"

namespace showwork {

/// The working, any warnings, and then the answers as a filled-in answer sheet.
std::string render_text(const Solution& solution, const RenderOptions& options = {});

/// Without its figures.
std::string render_text(const Page& page, const RenderOptions& options = {});

}  // namespace showwork
