#pragma once

#include "kinds/meshes/dcel_link/read.hpp"
#include "problem/kind.hpp"

namespace showwork::dcel_link {

Question question(const Instance& instance, const Asked& asked);

}  // namespace showwork::dcel_link
