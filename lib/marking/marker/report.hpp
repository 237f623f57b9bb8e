#pragma once

#include "core/base/json_writer.hpp"
#include "output/render/plain.hpp"
#include "output/solution/page.hpp"

namespace showwork {

enum class Verdict { correct, follow_through, partial, incorrect, missing, unreadable, manual };

constexpr bool is_wrong(Verdict verdict) {
  return verdict == Verdict::partial || verdict == Verdict::incorrect;
}

/// "follow-through".
std::string_view keyword_of(Verdict verdict);

struct PartReport {
  std::string name;
  Verdict verdict = Verdict::missing;
  Rational score;
  Rational max_score;
  std::optional<std::size_t> first_error;
  std::optional<std::string> mistake;
  /// Paragraphs, listings and tables.
  Steps feedback;
  /// The answer as it was read: prose that is left to a person, or a wrong answer on one line, the
  /// same however it was typed. Otherwise empty.
  std::string quote;
  /// How the answer was read, in the usual notation and on one line. Empty if it was not.
  std::string read_as;
  /// Whether it is code. `read_as` then keeps its lines.
  bool is_code = false;
  /// If it is unreadable: why, and where in the sheet.
  std::string why_unreadable;
  std::size_t offset = 0;
  /// Draws the answer, if it can be drawn. This is put off, because few reports show figures.
  Callback<std::optional<Figure>()> figure;
};

struct Report {
  std::string title;
  std::vector<PartReport> parts;
  bool decimals = false;
  /// The answers on the sheet that the problem does not ask for.
  std::vector<std::string> unasked;
  /// Whether nothing was marked. Each part that could be read is then `manual`.
  bool is_reading_only = false;

  Rational score() const;
  Rational max_score() const;
  bool has_full_marks() const { return score() == max_score(); }
  /// Whether every part was found and read.
  bool is_all_read() const;
};

/// The score as every report and gradebook shows it: to two places, but never rounded up to full
/// marks.
Rational reported_score(const Rational& score, const Rational& max_score);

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

std::string report_json(const Report& report, const RenderOptions& options = {});
/// Writes its `score`, `max_score` and `parts` into the object that is open.
void write_report(JsonWriter& json, const Report& report, const RenderOptions& options);

}  // namespace showwork
