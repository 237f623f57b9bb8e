#pragma once

#include <string>

#include "output/solution/page.hpp"

namespace showwork {

/// One file that needs no other. A reader can step through each table that has frames, and the
/// figures that follow it; without scripts, and in print, it shows the last frame.
std::string render_html(const Page& page);

}  // namespace showwork
