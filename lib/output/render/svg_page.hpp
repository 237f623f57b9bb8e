#pragma once

#include "output/solution/page.hpp"

namespace showwork {

bool has_figures(const Page& page);

/// One image of the page's figures, each below its heading and above its caption. A page without
/// figures says so, and shows its text.
std::string render_svg(const Page& page);

}  // namespace showwork
