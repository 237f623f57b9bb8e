#pragma once

#include "output/render/options.hpp"
#include "output/solution/page.hpp"
#include "output/solution/solution.hpp"

namespace showwork {

/// The working, any warnings, and then the answers as a filled-in answer sheet.
std::string render_text(const Solution& solution, const RenderOptions& options = {});

/// Without its figures.
std::string render_text(const Page& page, const RenderOptions& options = {});

}  // namespace showwork
