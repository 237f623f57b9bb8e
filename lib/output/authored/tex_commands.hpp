#pragma once

#include "output/authored/tex.hpp"

namespace showwork {

/// Every command that has no syntax of its own, by its name. Each is a node without its parts.
const std::map<std::string, TexNode, std::less<>>& tex_commands();

}  // namespace showwork
