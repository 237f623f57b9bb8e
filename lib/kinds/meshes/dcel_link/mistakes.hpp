#pragma once

#include <vector>

#include "kinds/meshes/dcel_link/read.hpp"
#include "marking/marker/part.hpp"

namespace showwork::dcel_link {

std::vector<Mistake> mistakes(const Instance& instance);

}  // namespace showwork::dcel_link
