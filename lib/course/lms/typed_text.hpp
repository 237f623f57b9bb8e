#pragma once

#include <string>
#include <string_view>

namespace showwork {

/// What a student typed into an LMS's editor, from the web page that the download makes of it.
std::string typed_text(std::string_view page);

}  // namespace showwork
