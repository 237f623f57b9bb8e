#pragma once

#include "marking/answers/field.hpp"

// Rules for Notation::read, for sorts of list that several kinds have.

namespace showwork {

/// For a list of all the cases, between which one of `signs` may stand: `(1, 2) or (3, 4)`.
Rule list_joined_by(std::string_view signs);

/// For a list with an item for each of `points`. Each item may follow its point: `(1, 2): 3`.
Rule one_for_each(List points);

/// The same, for a yes or no. `yes` and `no` are more words for those, separated by spaces.
Rule verdicts_on(List points, std::string_view yes, std::string_view no);

}  // namespace showwork
