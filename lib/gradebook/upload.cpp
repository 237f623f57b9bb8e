#include "gradebook/upload.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "base/names.hpp"
#include "base/strings.hpp"

namespace showwork {
namespace {

/// "Homework 2", of Canvas's "Homework 2 (4711)".
std::string_view without_number(std::string_view title) {
  const std::size_t open = title.find_last_not_of("0123456789", title.size() - 2);
  const bool numbered =
      title.ends_with(')') && open != std::string_view::npos && title[open] == '(';
  return numbered ? title.substr(0, open) : title;
}

/// The column of that title, with its number or without. Throws Error if several have it.
std::size_t find_score_column(const CsvRow& header, std::size_t first, std::string_view title) {
  std::vector<std::size_t> found;
  for (std::size_t i = first; i < header.cells.size(); ++i) {
    if (header[i] == title) return i;
    if (title_key(without_number(header[i])) == title_key(title)) found.push_back(i);
  }
  if (found.size() > 1) {
    throw Error(fmt::format("the roster has both {} and {}; name one with --column",
                            in_quotes(header[found[0]]), in_quotes(header[found[1]])));
  }
  return found.empty() ? no_column : found.front();
}

[[noreturn]] void refuse_column(const CsvRow& header, std::string_view title) {
  throw Error(fmt::format("the roster has no column {}{}; name that of the scores with --column",
                          in_quotes(title), did_you_mean(title, header.cells)));
}

std::vector<std::string> first_cells(const CsvRow& row, std::size_t width) {
  std::vector<std::string> cells = row.cells;
  cells.resize(width);
  return cells;
}

/// "10" for "10,00".
std::string plain_decimal(std::string_view text) {
  std::string decimal = replace_all(text, ",", ".");
  if (decimal.find('.') != std::string::npos) decimal.erase(decimal.find_last_not_of('0') + 1);
  if (decimal.ends_with('.')) decimal.pop_back();
  return decimal;
}

}  // namespace

Upload::Upload(const Roster& roster, std::string_view column, std::string_view title,
               const std::string& max_score)
    : lms_(roster.lms) {
  if (lms_ == Lms::canvas) {
    lay_out_canvas(roster, column, title, max_score);
  } else {
    lay_out_moodle(roster, column, max_score);
  }
}

void Upload::lay_out_canvas(const Roster& roster, std::string_view column, std::string_view title,
                            const std::string& max_score) {
  // Canvas knows the columns up to this one by their places.
  score_column_ = CsvTable{roster.header}.column("section") + 1;
  width_ = score_column_ + 1;
  const std::size_t found =
      find_score_column(roster.header, score_column_, column.empty() ? title : column);
  if (found == no_column && !column.empty()) refuse_column(roster.header, column);

  std::vector<std::string> titles = first_cells(roster.header, width_);
  titles.back() = found == no_column ? title : roster.header[found];
  head_ = csv_line(titles);
  if (found != no_column) return compare_maxima(roster.points_possible[found], max_score);

  // This row sets an assignment's points, so only a new one gets it.
  std::vector<std::string> points(width_);
  points.front() = "    Points Possible";
  points.back() = max_score;
  head_ += csv_line(points);
  warnings_.push_back(fmt::format(
      "The roster has no column {}, so Canvas will take the scores for a new assignment's. For "
      "one that it has, give --column.",
      in_quotes(title)));
}

void Upload::lay_out_moodle(const Roster& roster, std::string_view column,
                            const std::string& max_score) {
  if (column.empty()) column = "Grade";
  score_column_ = find_score_column(roster.header, 1, column);
  if (score_column_ == no_column) refuse_column(roster.header, column);
  width_ = roster.header.cells.size();
  head_ = csv_line(roster.header.cells);
  compare_maxima(roster.students.front().row[CsvTable{roster.header}.column("maximumgrade")],
                 max_score);
}

void Upload::compare_maxima(std::string_view theirs, const std::string& ours) {
  if (theirs.empty() || plain_decimal(theirs) == ours) return;
  warnings_.push_back(fmt::format(
      "The assignment is worth {} points, but {} in the roster. The scores are not scaled, so "
      "make the two agree before you upload them.",
      ours, in_quotes(theirs)));
}

std::string Upload::file_name() const {
  return lms_ == Lms::canvas ? "canvas-upload.csv" : "moodle-upload.csv";
}

std::string Upload::line(const Enrolled& student, const std::string& score) const {
  std::vector<std::string> cells = first_cells(student.row, width_);
  cells[score_column_] = score;
  return csv_line(cells);
}

}  // namespace showwork
