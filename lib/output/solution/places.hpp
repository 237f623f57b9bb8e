#pragma once

#include "core/number/linear.hpp"
#include "output/solution/text.hpp"
#include "output/solution/value.hpp"

// Places that may have only one coordinate, which is then written as a bare number.

namespace showwork {

/// "(1, 2)", or "1".
Text spelled(const Vector& place);
/// For a problem file: `[1, 2]`, or `1`.
Value place_value(const Vector& place);

/// The ways that students write a function's value there, as labels: "p(1/4, 1)", "p(0.25,1)".
std::vector<std::string> calls_of(std::string_view function, const Vector& place);

}  // namespace showwork
