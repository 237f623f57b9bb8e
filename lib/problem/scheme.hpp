#pragma once

#include "marking/paper.hpp"
#include "problem/exercise.hpp"

// What these return refers to the exercise's Problem, which must outlive it.

namespace showwork {

/// What the exercise asks. Nothing is solved.
Paper paper_of(const Exercise& exercise);

/// The question for the answers that it asks.
Question question_of(const Exercise& exercise);

/// Solves it, rightly and by each wrong method.
Scheme scheme_of(const Exercise& exercise);

}  // namespace showwork
