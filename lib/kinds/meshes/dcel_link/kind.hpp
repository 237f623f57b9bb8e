#pragma once

#include "kinds/framework/legacy.hpp"

namespace showwork::dcel_link {

Kind kind();

}  // namespace showwork::dcel_link
