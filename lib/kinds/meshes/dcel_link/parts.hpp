#pragma once

#include "kinds/framework/legacy.hpp"
#include "kinds/meshes/dcel_link/read.hpp"

namespace showwork::dcel_link {

/// It refers to `instance`.
Questionnaire questionnaire(const Instance& instance);

}  // namespace showwork::dcel_link
