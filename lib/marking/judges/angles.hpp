#pragma once

#include "marking/judges/judgement.hpp"

namespace showwork {

/// As `same`, for a direction in degrees or a tuple of them: whole turns make no difference.
bool same_direction(const Value& given, const Value& right, const Standard& standard);

}  // namespace showwork
