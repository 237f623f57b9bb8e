#pragma once

#include "kinds/framework/problem.hpp"
#include "marking/marker/rubric.hpp"

// What these return refers to the problem's instance, which must outlive it.

namespace showwork {

/// What the problem asks. Nothing is solved.
Rubric rubric_of(const Problem& problem);

/// The question for the answers that it asks.
Question question_of(const Problem& problem);

/// Solves it, by the right method and by each wrong one.
AnswerKey answer_key_of(const Problem& problem);

}  // namespace showwork
