#pragma once

#include "core/number/number.hpp"

// Which drafts a generator keeps depends on these, so their results must never change.

namespace showwork {

/// The value of one unit in a decimal place: 1/100 for place 2.
Rational unit_at(int place);

/// The decimal place of the first significant digit: 1 for 0.5, and 0 for 5.
int first_place(const Number& value);

/// Whether `given` is `right`, rounded or cut to `fewest_places` decimal places or more. A half may
/// be rounded either way.
bool is_rounding_from(const Number& given, const Number& right, int fewest_places);

}  // namespace showwork
