#pragma once

#include <string>
#include <string_view>

namespace showwork {

/// An expression as a keyboard would have it, in lower case: `2√5 × 10⁻³` is `2sqrt 5 * 10^(-3)`.
///
/// A decimal comma becomes a point. Throws Error at `1,500`, which could be fifteen hundred.
std::string in_plain_signs(std::string_view typed);

}  // namespace showwork
