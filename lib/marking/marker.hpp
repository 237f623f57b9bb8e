#pragma once

#include "base/error.hpp"
#include "marking/feedback.hpp"
#include "marking/paper.hpp"
#include "marking/report.hpp"

namespace showwork {

/// Marks one student's sheet, text or JSON. Throws Error only if the file as a whole cannot be
/// read.
Report mark(const Scheme& scheme, const Source& sheet, Disclosure disclosure = Disclosure::full);

/// The same for answers that have been found in `sheet` already.
Report mark(const Scheme& scheme, const std::vector<Entry>& found, const Source& sheet,
            Disclosure disclosure);

}  // namespace showwork
