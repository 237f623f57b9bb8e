#pragma once

#include <optional>
#include <string_view>

#include "marking/answers/field.hpp"

namespace showwork {

/// Another answer that a remark on this line offers: the 8 of `9 (no wait, 8)`. `read_answer` can
/// read it.
std::optional<std::string_view> second_thought(std::string_view line, const Field& field);

}  // namespace showwork
