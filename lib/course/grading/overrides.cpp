#include "course/grading/overrides.hpp"

#include "core/base/csv.hpp"
#include "core/base/strings.hpp"
#include "core/base/unicode.hpp"
#include "core/number/parse.hpp"

namespace showwork::grading {
namespace {

/// In the order of `mark_line_titles`.
constexpr std::array mark_line_members{
    &MarkLine::student,     &MarkLine::problem,      &MarkLine::part,        &MarkLine::score,
    &MarkLine::comment,     &MarkLine::file,         &MarkLine::out_of,      &MarkLine::reason,
    &MarkLine::answer,      &MarkLine::model_answer, &MarkLine::same_answer, &MarkLine::section,
    &MarkLine::student_note};

/// A spreadsheet may have written it as 2.5E+00.
bool is_plain_number(std::string_view text) {
  const std::size_t exponent = std::min(text.find("E+"), text.find("E-"));
  if (exponent < text.size() && whole_number(text.substr(exponent + 2))) {
    text = text.substr(0, exponent);
  }
  return any_of(text, is_digit) && text.find_first_not_of("0123456789.,") == std::string_view::npos;
}

Ruling ruling_named(std::string_view word) {
  const std::string folded = fold_case(word);
  if (folded == "use") return Ruling::use;
  if (folded == "force") return Ruling::force;
  return folded == "skip" ? Ruling::skip : Ruling::none;
}

/// These are words, because a spreadsheet would save +2 as 2, which is a total.
std::optional<Adjustment> adjustment_in(std::string_view cell) {
  using Sort = Adjustment::Sort;
  const std::string text = fold_case(cell);
  const std::string_view word(text.begin(), std::ranges::find_if_not(text, is_letter));
  const std::string_view rest = strip(std::string_view(text).substr(word.size()), ":");
  if (text == "excused" || text == "ex") return Adjustment{Sort::excuse};
  if (text == "on time") return Adjustment{Sort::lateness};
  const auto refuse = [&](std::string_view example) {
    return Error(fmt::format("{} cannot be read; write it like {}", in_quotes(cell), example));
  };
  if (word == "bonus" || word == "deduct") {
    if (!is_plain_number(rest)) throw refuse(fmt::format(R"("{} 1.5")", word));
    return Adjustment{word == "bonus" ? Sort::bonus : Sort::deduction,
                      parse_number(rest).rational()};
  }
  const auto duration = read_duration(rest);
  if (word == "late") {
    if (!duration) throw refuse(R"("late 2 days" or "late 3 hours")");
    return Adjustment{.sort = Sort::lateness, .duration = *duration};
  }
  if (word != "extension") return std::nullopt;
  const auto until = read_time(rest);
  if (!until && !duration) throw refuse(R"("extension 2 days" or "extension 2027-03-05 23:59")");
  return Adjustment{
      .sort = Sort::extension, .until = until, .duration = duration.value_or(Minutes(0))};
}

/// Not 3/5 or 80%, which a person means as a share of the points.
void read_score(Override& typed) {
  const MarkLine& line = typed.line;
  typed.ruling = ruling_named(line.score);
  if (typed.ruling != Ruling::none) {
    if (line.problem.empty() && !line.file.empty()) return;
    throw Error("{} is allowed only on a line that has a file and no problem",
                in_quotes(line.score));
  }
  typed.adjustment = adjustment_in(line.score);
  if (typed.adjustment && line.problem.empty()) return;
  if (typed.adjustment) {
    throw Error("{} is allowed only on a line with no problem", in_quotes(line.score));
  }
  if (!is_plain_number(line.score)) {
    throw Error("the score {} is not a number of points, such as 2.5{}", in_quotes(line.score),
                line.problem.empty()
                    ? R"(, and does not begin with use, force, skip, bonus, deduct, )"
                      "excused, extension, late or on time"
                    : "");
  }
  typed.score = parse_number(line.score).rational();
}

void check_line(Override& typed) {
  const MarkLine& line = typed.line;
  if (line.student.empty()) throw Error("this line names no student");
  if (line.problem.empty() && !line.part.empty()) throw Error("this line names no problem");
  if (is_plain_number(line.comment)) {
    throw Error(
        "the comment {} is a number; a score goes in its own column, and is written like 2.5",
        in_quotes(line.comment));
  }
  if (!line.score.empty()) read_score(typed);
}

}  // namespace

bool is_mark_title(std::string_view key) {
  return std::ranges::count(mark_line_titles, key, title_key) > 0;
}

std::vector<std::string> MarkLine::cells() const {
  std::vector<std::string> all;
  all.reserve(mark_line_members.size() + others.size());
  for (const auto member : mark_line_members) all.push_back(this->*member);
  all.insert(all.end(), others.begin(), others.end());
  return all;
}

Overrides read_overrides(Source source, bool in_place) {
  const auto shared = std::make_shared<const Source>(std::move(source));
  const CsvTable table = read_csv(*shared, is_mark_title);
  std::array<std::size_t, mark_line_titles.size()> columns{};
  std::ranges::transform(mark_line_titles, columns.begin(),
                         [&](std::string_view title) { return table.column(title_key(title)); });
  for (const std::string_view title : {"student", "problem", "score"}) {
    if (table.column(title) != no_column) continue;
    throw Error(
        "{} has no column {}; its first line should be student,problem,part,score,comment,file",
        printable(shared->name), in_quotes(title));
  }

  Overrides overrides;
  std::size_t width = table.header->cells.size();
  for (const CsvRow& row : table.rows) width = std::max(width, row.cells.size());
  std::vector<std::size_t> others;
  for (std::size_t i = 0; i < width; ++i) {
    if (std::ranges::count(columns, i) > 0) continue;
    others.push_back(i);
    overrides.other_titles.emplace_back((*table.header)[i]);
  }
  for (const CsvRow& row : table.rows) {
    Override typed{.place = {shared, row.offset}, .in_place = in_place};
    MarkLine& line = typed.line;
    for (std::size_t i = 0; i < columns.size(); ++i) line.*mark_line_members[i] = row[columns[i]];
    for (const std::size_t column : others) {
      if (column < row.cells.size()) line.others.emplace_back(row[column]);
    }
    const bool noted = !all_of(line.others, &std::string::empty);
    if (line.score.empty() && line.comment.empty() && !noted) continue;
    typed.place.blame([&] { check_line(typed); });
    overrides.lines.push_back(std::move(typed));
  }
  return overrides;
}

void refuse_second(const Override& typed, const Override& earlier, std::string_view subject) {
  typed.place.fail("line {} of {} disagrees with this line about {}; keep only one of them",
                   line_number(*earlier.place.source, earlier.place.offset),
                   printable(earlier.place.source->name), subject);
}

}  // namespace showwork::grading
