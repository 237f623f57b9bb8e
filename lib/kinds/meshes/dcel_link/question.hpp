#pragma once

#include "kinds/framework/legacy.hpp"
#include "kinds/meshes/dcel_link/read.hpp"

namespace showwork::dcel_link {

Question question(const Instance& instance, const Asked& asked);

}  // namespace showwork::dcel_link
