#pragma once

#include "output/authored/tex.hpp"
#include "output/solution/steps.hpp"

namespace showwork {

/// Reads CommonMark with tables, `$mathematics$` and `{{quoted values}}`. Raw HTML stays text.
/// Throws LocatedError.
Steps read_markdown(std::string_view source, const Surroundings& surroundings);

/// The PNG or JPEG file that `path`, written at `place`, names. Any error is reported there.
Image image_at(std::string_view path, const Place& place);

}  // namespace showwork
