#pragma once

#include "core/base/json_writer.hpp"
#include "core/number/spelling.hpp"
#include "marking/marker/report.hpp"
#include "output/render/options.hpp"
#include "output/solution/page.hpp"

namespace showwork {

/// "6 of 8". A lower score is never rounded up to full marks.
Text score_text(const Rational& score, const Rational& max_score);

/// A line for each paragraph.
std::string plain_feedback(const PartReport& part, const NumberStyle& style = {});

/// The name, the score and the verdict, for a row of a table.
std::vector<Cell> score_cells(const PartReport& part);

/// An item for each part that was read, with `prefix` before its name.
void add_readings(Steps& steps, const Report& report, const Text& prefix = {});

/// A sentence on the report's `unasked`, which must not be empty.
Text unasked_notice(const Report& report);

/// The part's feedback, and then its figure if that is wanted.
Steps feedback_steps(const PartReport& part, Steps::Figures figures);

/// The scores in a table, then the feedback.
Page report_page(const Report& report, Steps::Figures figures = Steps::Figures::unwanted);

std::string report_text(const Report& report, const RenderOptions& options = {});
std::string report_json(const Report& report, const RenderOptions& options = {});
/// Writes its `score`, `max_score` and `parts` into the object that is open.
void write_report(JsonWriter& json, const Report& report, const RenderOptions& options);

}  // namespace showwork
