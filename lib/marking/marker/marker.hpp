#pragma once

#include "marking/marker/assessment.hpp"

namespace showwork {

/// A hint says where to look and names the mistake, but shows no right value.
/// `reading` shows only how each answer was read, and marks nothing. `none` explains no score.
enum class Disclosure { full, hint, reading, none };

/// Marks one student's sheet, text or JSON. Throws Error only if the file as a whole cannot be
/// read. An answer that takes too much work is unreadable, or is left to a person.
Report mark(const AnswerKey& key, const Source& sheet, Disclosure disclosure = Disclosure::full);

/// The same for answers that have been found in `sheet` already.
Report mark(const AnswerKey& key, const std::vector<Entry>& found, const Source& sheet,
            Disclosure disclosure);

}  // namespace showwork
