#pragma once

#include "kinds/framework/legacy.hpp"

namespace showwork::dcel_link {

LegacyGenerator generator();

}  // namespace showwork::dcel_link
