#pragma once

#include "core/base/error.hpp"
#include "marking/marker/feedback.hpp"
#include "marking/marker/report.hpp"
#include "marking/marker/rubric.hpp"

namespace showwork {

/// Marks one student's sheet, text or JSON. Throws Error only if the file as a whole cannot be
/// read. An answer that takes too much work is unreadable, or is left to a person.
Report mark(const AnswerKey& key, const Source& sheet, Disclosure disclosure = Disclosure::full);

/// The same for answers that have been found in `sheet` already.
Report mark(const AnswerKey& key, const std::vector<Entry>& found, const Source& sheet,
            Disclosure disclosure);

}  // namespace showwork
