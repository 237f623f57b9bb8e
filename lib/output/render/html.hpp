#pragma once

#include "core/number/spelling.hpp"
#include "output/solution/page.hpp"

namespace showwork {

/// One file that needs no other. A reader can step through each table that has frames, and the
/// figures that follow it; without scripts, and in print, it shows the last frame.
///
/// `form` is the JSON of the fields to answer in, if it is to have any (see assets/types.d.ts).
std::string render_html(const Page& page, std::string_view form = {});

/// Only its content, for a page that has the assets already. Its figures can be clicked on.
std::string html_content(const Page& page);

/// Words and mathematics as inline elements, for assets/page.css to set.
std::string html_text(const Text& text, const NumberStyle& style);

}  // namespace showwork
