#include "course/lms/lms.hpp"

#include <filesystem>

#include "core/base/names.hpp"

namespace showwork {
namespace {

/// Canvas adds -1, -2 and so on to a name that the student has used before.
std::pair<std::string, std::uint64_t> stem_and_repeat(const std::string& original) {
  const std::string stem = std::filesystem::path(original).stem();
  const std::size_t dash = stem.rfind('-');
  const auto repeat = dash == nowhere ? std::nullopt : serial_number(stem.substr(dash + 1));
  return {repeat ? stem.substr(0, dash) : stem, repeat.value_or(0)};
}

/// Whether they differ only in case, spaces and signs. "HW 1.1" is not "HW 11".
bool same_title(std::string_view a, std::string_view b) {
  const auto numbers_in = [](std::string_view title) {
    std::string digits(title);
    std::ranges::replace_if(digits, [](char c) { return !is_digit(c); }, ' ');
    return mapped(split_words(digits), [](auto number) { return std::string(number); });
  };
  return title_key(a) == title_key(b) && numbers_in(a) == numbers_in(b);
}

/// "10" for "10,00". Anything but a number stays as it is.
std::string plain_decimal(std::string_view text) {
  if (!is_numeric(text)) return std::string(text);
  std::string decimal = replace_all(text, ",", ".");
  if (has(decimal, '.')) decimal.erase(decimal.find_last_not_of('0') + 1);
  if (decimal.ends_with('.')) decimal.pop_back();
  return decimal;
}

}  // namespace

std::span<const Lms* const> known_systems() {
  static const std::array systems{&moodle(), &brightspace(), &blackboard(), &canvas()};
  return systems;
}

std::string_view leaf_of(std::string_view path) { return path.substr(path.rfind('/') + 1); }

std::optional<std::uint64_t> serial_number(std::string_view digits) {
  return digits.starts_with('0') ? std::nullopt : whole_number(digits);
}

std::optional<DownloadName> read_download_name(std::string_view path) {
  // The outermost name counts, so that a student cannot name a file as somebody else's.
  std::optional<DownloadName> outermost;
  for (const Lms* lms : known_systems()) {
    const auto name = lms->read_name(path);
    if (!name || (outermost && name->original.size() <= outermost->original.size())) continue;
    outermost = name;
  }
  if (outermost) outermost->original = std::string(leaf_of(outermost->original));
  return outermost;
}

bool is_replaced_by(const DownloadName& a, const DownloadName& b) {
  if (a.account != b.account) return false;
  if (a.time && b.time) return *a.time < *b.time;
  if (a.upload == 0 || a.upload >= b.upload) return false;
  // Files that were handed in together are late together.
  if (b.timeliness == Timeliness::late && a.timeliness == Timeliness::on_time) return true;
  const auto [first_stem, first_repeat] = stem_and_repeat(a.original);
  const auto [second_stem, second_repeat] = stem_and_repeat(b.original);
  return a.original == b.original || (first_stem == second_stem && first_repeat < second_repeat);
}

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

UploadForm form_with(const Roster& roster, const std::vector<std::string_view>& titles,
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

std::string Upload::line(const Enrolled& student, const std::string& score,
                         const std::optional<std::string>& comment) const {
  auto cells = mapped(form_.columns, [&](std::size_t i) { return std::string(student.row[i]); });
  cells[form_.score_place] = score;
  if (comment) cells.push_back(*comment);
  return csv_line(cells);
}

std::string Upload::present_score(const Enrolled& student) const {
  const std::string_view cell = student.row[form_.columns[form_.score_place]];
  return cell == "-" || cell == form_.unscored ? "" : plain_decimal(cell);
}

}  // namespace showwork
