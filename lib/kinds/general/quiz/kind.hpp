#pragma once

#include "kinds/framework/legacy.hpp"

namespace showwork::quiz {

Kind kind();

}  // namespace showwork::quiz
