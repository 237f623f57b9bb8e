#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "mesh/build.hpp"
#include "solution/steps.hpp"

// What the questions of every kind that takes a mesh have in common.

namespace showwork {

/// The vertices, the faces or the edges as they were given, and the labels.
void state_mesh(const BuiltMesh& mesh, Steps& steps);

bool is_asked(const std::vector<std::string>& asked, std::string_view answer);

/// A paragraph for one demand, and a list for several.
void state_demands(std::vector<Text> demands, Steps& steps);

}  // namespace showwork
