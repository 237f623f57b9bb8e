#pragma once

#include "problem/kind.hpp"

namespace showwork::dcel_link {

Kind kind();

}  // namespace showwork::dcel_link
