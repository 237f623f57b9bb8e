#pragma once

#include <string>
#include <string_view>

namespace showwork::testing {

/// A path within the source tree.
std::string source_path(std::string_view relative);

}  // namespace showwork::testing
