#include "course/lms/upload.hpp"

#include "core/base/names.hpp"
#include "core/base/strings.hpp"
#include "core/base/unicode.hpp"

namespace showwork {
namespace {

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

/// "10" for "10,00". Anything but a number stays as it is.
std::string plain_decimal(std::string_view text) {
  if (text.find_first_not_of("0123456789.,") != std::string_view::npos) return std::string(text);
  std::string decimal = replace_all(text, ",", ".");
  if (decimal.find('.') != std::string::npos) decimal.erase(decimal.find_last_not_of('0') + 1);
  if (decimal.ends_with('.')) decimal.pop_back();
  return decimal;
}

}  // namespace

std::size_t find_score_column(const CsvRow& header, const UploadTarget& target,
                              std::string_view (*bare)(std::string_view title)) {
  const std::string& title = target.column.empty() ? target.title : target.column;
  std::vector<std::size_t> found;
  for (std::size_t i = 0; i < header.cells.size(); ++i) {
    if (is_roster_title(title_key(header[i]))) continue;
    if (header[i] == title) return i;
    if (same_title(bare(header[i]), title)) found.push_back(i);
  }
  if (found.size() > 1) {
    throw Error("the roster has both {} and {}; name one with --column",
                in_quotes(header[found[0]]), in_quotes(header[found[1]]));
  }
  if (found.empty() && !target.column.empty()) {
    throw Error("the roster has no column {}{}; name the score column with --column",
                in_quotes(title), did_you_mean(title, header.cells));
  }
  return found.empty() ? no_column : found.front();
}

UploadForm form_with(const Roster& roster, std::span<const std::string_view> titles,
                     std::size_t score, std::string_view new_title) {
  UploadForm form;
  for (const std::string_view title : titles) {
    const std::size_t column = roster.column(title_key(title));
    if (column == no_column) continue;
    form.columns.push_back(column);
    form.titles.emplace_back(title);
  }
  form.score_place = form.columns.size();
  form.columns.push_back(score);
  form.titles.emplace_back(score == no_column ? new_title : roster.header[score]);
  return form;
}

Upload::Upload(const Roster& roster, const UploadTarget& target)
    : roster_(&roster), form_(roster.lms->upload_form(roster, target)) {
  if (form_.columns[form_.score_place] == no_column) {
    form_.warnings.push_back(
        fmt::format("The roster has no column {}, so {} will create a new assignment for these "
                    "scores. To use an existing assignment, give --column.",
                    in_quotes(target.title), roster.lms->name()));
  }
  if (!form_.max_score.empty() && plain_decimal(form_.max_score) != target.max_score) {
    form_.warnings.push_back(fmt::format(
        "The assignment is worth {} points, but {} in the roster. The scores are not scaled, so "
        "make the two agree before you upload them.",
        target.max_score, in_quotes(form_.max_score)));
  }
}

std::string Upload::file_name(std::string_view ending) const {
  return fmt::format("{}-{}", fold_case(roster_->lms->name()), ending);
}

std::string Upload::head(bool with_comments) const {
  std::vector<std::string> titles = form_.titles;
  if (with_comments) titles.emplace_back(roster_->header[form_.comments]);
  return csv_line(titles) + (form_.second_line.empty() ? "" : csv_line(form_.second_line));
}

std::vector<std::string> Upload::cells_of(const Enrolled& student, const std::string& score) const {
  std::vector<std::string> cells;
  cells.reserve(form_.columns.size());
  for (const std::size_t column : form_.columns) cells.emplace_back(student.row[column]);
  cells[form_.score_place] = score;
  return cells;
}

std::string Upload::line(const Enrolled& student, const std::string& score) const {
  return csv_line(cells_of(student, score));
}

std::string Upload::line(const Enrolled& student, const std::string& score,
                         const std::string& comment) const {
  std::vector<std::string> cells = cells_of(student, score);
  cells.push_back(comment);
  return csv_line(cells);
}

std::string Upload::present_score(const Enrolled& student) const {
  const std::string_view cell = student.row[form_.columns[form_.score_place]];
  return cell == "-" || cell == form_.unscored ? "" : plain_decimal(cell);
}

}  // namespace showwork
