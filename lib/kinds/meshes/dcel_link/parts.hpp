#pragma once

#include "kinds/meshes/dcel_link/read.hpp"
#include "marking/part.hpp"

namespace showwork::dcel_link {

/// It refers to `instance`.
Questionnaire questionnaire(const Instance& instance);

}  // namespace showwork::dcel_link
