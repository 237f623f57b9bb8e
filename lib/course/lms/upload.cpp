#include "course/lms/upload.hpp"

#include <algorithm>
#include <array>
#include <numeric>

#include <fmt/core.h>

#include "core/base/names.hpp"
#include "core/base/strings.hpp"

namespace showwork {
namespace {

/// Canvas knows these by their places, and by these very titles.
constexpr auto canvas_titles =
    std::to_array<std::string_view>({"Student", "LastName", "FirstName", "ID", "SIS User ID",
                                     "SIS Login ID", "Integration ID", "Root Account", "Section"});

/// "Homework 2", of Canvas's "Homework 2 (4711)".
std::string_view without_number(std::string_view title) {
  const std::size_t open = title.find_last_not_of("0123456789", title.size() - 2);
  const bool numbered =
      title.ends_with(')') && open != std::string_view::npos && title[open] == '(';
  return numbered ? title.substr(0, open) : title;
}

/// Whether they differ only in case, spaces and signs. "HW 1.1" is not "HW 11".
bool same_title(std::string_view a, std::string_view b) {
  const auto numbers_in = [](std::string_view title) {
    std::string digits(title);
    std::ranges::replace_if(digits, [](char c) { return !is_digit(c); }, ' ');
    const std::vector<std::string_view> numbers = split_words(digits);
    return std::vector<std::string>(numbers.begin(), numbers.end());
  };
  return title_key(a) == title_key(b) && numbers_in(a) == numbers_in(b);
}

/// The column of that title, with its number or without. Throws Error if several have it.
std::size_t find_score_column(const CsvRow& header, std::string_view title) {
  std::vector<std::size_t> found;
  for (std::size_t i = 0; i < header.cells.size(); ++i) {
    if (header[i] == title) return i;
    if (same_title(without_number(header[i]), title)) found.push_back(i);
  }
  if (found.size() > 1) {
    throw Error(fmt::format("the roster has both {} and {}; name one with --column",
                            in_quotes(header[found[0]]), in_quotes(header[found[1]])));
  }
  return found.empty() ? no_column : found.front();
}

[[noreturn]] void refuse_column(const CsvRow& header, std::string_view title) {
  throw Error(fmt::format("the roster has no column {}{}; name the score column with --column",
                          in_quotes(title), did_you_mean(title, header.cells)));
}

std::vector<std::string> cells_under(const CsvRow& row, const std::vector<std::size_t>& columns) {
  std::vector<std::string> cells(columns.size());
  std::ranges::transform(columns, cells.begin(), [&](std::size_t column) { return row[column]; });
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
  const CsvTable table{roster.header};
  std::vector<std::string> titles;
  for (const std::string_view known : canvas_titles) {
    const std::size_t place = table.column(title_key(known));
    if (place == no_column) continue;
    titles.emplace_back(known);
    columns_.push_back(place);
  }
  std::size_t found = find_score_column(roster.header, column.empty() ? title : column);
  if (std::ranges::count(columns_, found) > 0) found = no_column;
  if (found == no_column && !column.empty()) refuse_column(roster.header, column);

  score_place_ = columns_.size();
  columns_.push_back(found);
  titles.emplace_back(found == no_column ? title : roster.header[found]);
  head_ = csv_line(titles);
  if (found != no_column) return compare_maxima(roster.points_possible[found], max_score);

  // This row sets an assignment's points, so only a new one gets it.
  std::vector<std::string> points(columns_.size());
  points.front() = "    Points Possible";
  points.back() = max_score;
  head_ += csv_line(points);
  warnings_.push_back(
      fmt::format("The roster has no column {}, so Canvas will create a new assignment for these "
                  "scores. To use an existing assignment, give --column.",
                  in_quotes(title)));
}

void Upload::lay_out_moodle(const Roster& roster, std::string_view column,
                            const std::string& max_score) {
  if (column.empty()) column = "Grade";
  score_place_ = find_score_column(roster.header, column);
  if (score_place_ == no_column) refuse_column(roster.header, column);
  columns_.resize(roster.header.cells.size());
  std::iota(columns_.begin(), columns_.end(), 0);
  head_ = csv_line(cells_under(roster.header, columns_));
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
  std::vector<std::string> cells = cells_under(student.row, columns_);
  cells[score_place_] = score;
  return csv_line(cells);
}

}  // namespace showwork
