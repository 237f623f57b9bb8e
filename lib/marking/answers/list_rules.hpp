#pragma once

#include <string_view>

#include "marking/answers/field.hpp"

// Rules for Notation::read, for sorts of list that several kinds have.

namespace showwork {

/// For a list of all the cases, between which one of `signs` may stand: `(1, 2) or (3, 4)`.
Rule list_joined_by(std::string_view signs);

/// For a yes or no about each of `points`, in their order or after the point: `(1, 2): no`.
/// `yes` and `no` are more words for those, separated by spaces.
Rule verdicts_on(List points, std::string_view yes, std::string_view no);

}  // namespace showwork
