#pragma once

#include "kinds/procedural/fractal_dim/read.hpp"
#include "marking/part.hpp"

namespace showwork::fractal_dim {

/// `instance` must outlive it.
Questionnaire questionnaire(const Instance& instance);

}  // namespace showwork::fractal_dim
