#pragma once

#include "problem/kind.hpp"

namespace showwork::quiz {

Kind kind();

}  // namespace showwork::quiz
