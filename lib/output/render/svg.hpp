#pragma once

#include "output/figure/picture.hpp"
#include "output/solution/steps.hpp"

namespace showwork {

/// For text and attributes of XML and HTML.
std::string escape_markup(std::string_view text);

enum class Animation {
  /// Only what the last frame shows.
  still,
  /// Everything. What is not always seen has `data-from` and `data-to`, and starts as in the last
  /// frame, by `visibility`.
  frames,
};

/// A `data:` URL that holds the image.
std::string data_url(const Bitmap& bitmap);

/// An `<svg>` element that refers to nothing outside itself. `description` is for screen readers.
std::string svg_element(const Picture& picture, std::string_view description,
                        Animation animation = Animation::still);

}  // namespace showwork
