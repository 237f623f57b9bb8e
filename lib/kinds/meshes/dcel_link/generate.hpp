#pragma once

#include "problem/kind.hpp"

namespace showwork::dcel_link {

Generator generator();

}  // namespace showwork::dcel_link
