#pragma once

#include "kinds/framework/kind.hpp"

namespace showwork {

/// Every kind, in the order that `showwork --help` lists them.
std::span<const Kind> catalog();

/// The example.json of that kind, or of "assignment", which cmake/Assets.cmake compiles in.
std::string_view example_of(std::string_view kind);

}  // namespace showwork
