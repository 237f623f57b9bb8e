#pragma once

#include <string>

#include "marking/report.hpp"
#include "number/spelling.hpp"
#include "render/options.hpp"
#include "solution/page.hpp"

namespace showwork {

/// A line for each paragraph.
std::string plain_feedback(const PartReport& part, const NumberStyle& style = {});

/// The scores in a table, then the feedback, in a form that any renderer can set.
Steps report_steps(const Report& report);
Page report_page(const Report& report);

std::string report_text(const Report& report, const RenderOptions& options = {});
std::string report_json(const Report& report, const RenderOptions& options = {});

}  // namespace showwork
