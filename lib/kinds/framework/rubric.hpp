#pragma once

#include "kinds/framework/problem.hpp"

// What these return refers to the problem's instance, which must outlive it.

namespace showwork {

/// What the problem asks. Nothing is solved.
Rubric rubric_of(const Problem& problem);

/// The question for the answers that it asks.
Question question_of(const Problem& problem);

/// The same, with only the kind's conventions in its task. `asked` need not have its names.
Question bare_question_of(const Problem& problem, Asked asked);

/// What a paper calls the answer: "Shortest cost".
Text label_of(const Part& part);

/// Solves it, by the right method and by each wrong one.
AnswerKey answer_key_of(const Problem& problem);

}  // namespace showwork
