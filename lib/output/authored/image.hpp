#pragma once

#include "output/solution/steps.hpp"

namespace showwork {

/// The PNG or JPEG file that `path`, written at `place`, names. Any error is reported there.
Image image_at(std::string_view path, const Place& place);

}  // namespace showwork
