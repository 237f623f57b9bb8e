#pragma once

#include "marking/answers/submission.hpp"
#include "marking/marker/assessment.hpp"
#include "output/solution/steps.hpp"

namespace showwork {

/// A hint says where to look and names the mistake, but shows no right value.
/// `reading` shows only how each answer was read, and marks nothing.
enum class Disclosure { full, hint, reading };

/// Where the first error is, what was written, what follows instead and why.
Steps explain(const Assessment& assessment, const Part& part, const Rubric& rubric,
              Disclosure disclosure);

/// The line, a caret and an example of the expected form.
Steps explain_unreadable(const Entry& entry, const Part& part, const Source& sheet);

/// Says which lines within an answer were not read as part of it.
void mention_remarks(Steps& feedback, const Entry& entry, const Source& sheet);

}  // namespace showwork
