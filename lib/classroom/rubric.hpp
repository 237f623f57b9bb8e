#pragma once

#include "marking/paper.hpp"
#include "solution/steps.hpp"

namespace showwork {

/// How the problem is marked, for a person who marks it on paper: the points of each answer, the
/// precision, what follows through, and the mistakes that show on this very problem.
Steps rubric_of(const Scheme& scheme);

}  // namespace showwork
