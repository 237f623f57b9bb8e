#pragma once

#include "output/render/latex.hpp"

namespace showwork {

/// Adds the page's body to `latex`, and to `missing` the characters for which it sets a stand-in.
void write_latex_body(const Page& page, Latex::Form form, Latex& latex,
                      std::set<char32_t>& missing);

}  // namespace showwork
