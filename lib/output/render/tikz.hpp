#pragma once

#include "output/figure/picture.hpp"
#include "output/render/latex_text.hpp"

namespace showwork {

/// A `tikzpicture` of the last frame. It needs no TikZ library.
std::string tikz_picture(const Picture& picture, Typesetter& typesetter);

}  // namespace showwork
