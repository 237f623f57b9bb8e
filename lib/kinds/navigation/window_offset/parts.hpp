#pragma once

#include "kinds/navigation/window_offset/reference.hpp"

namespace showwork::window_offset {

/// It refers to `reference`.
Questionnaire questionnaire(const Reference& reference);

}  // namespace showwork::window_offset
