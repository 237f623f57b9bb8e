#pragma once

#include "output/figure/picture.hpp"
#include "output/solution/page.hpp"

// SVG, and the markup that HTML and Markdown share with it.

namespace showwork {

/// For text and attributes of XML and HTML.
std::string escape_markup(std::string_view text);

/// An element. Each of the `attributes` begins with a space.
std::string tagged(std::string_view name, std::string_view content,
                   std::string_view attributes = "");

/// A `data:` URL that holds the image.
std::string data_url(const Bitmap& bitmap);

/// An `<svg>` element that refers to nothing outside itself. `description` is for screen readers.
/// What is not seen in every frame has `data-from` and `data-to`, and starts as in the last frame,
/// by `visibility`.
std::string svg_element(const Picture& picture, std::string_view description);

bool has_figures(const Page& page);

/// One image of the page's figures, each below its heading and above its caption. A page without
/// figures says so, and shows its text.
std::string render_svg(const Page& page);

}  // namespace showwork
