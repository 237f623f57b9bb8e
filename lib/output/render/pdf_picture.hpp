#pragma once

#include "output/figure/picture.hpp"
#include "output/render/latex_text.hpp"

namespace showwork {

/// LaTeX that draws the last frame in PDF's own operators, which is many times quicker than TikZ.
std::string pdf_picture(const Picture& picture, Typesetter& typesetter);

}  // namespace showwork
