#include "course/grading/overrides.hpp"

#include "core/number/parse.hpp"

namespace showwork::grading {
namespace {

constexpr auto mark_line_titles = std::to_array<std::string_view>(
    {"student", "problem", "part", "score", "comment", "file", "out_of", "reason", "answer",
     "model_answer", "same_answer", "section", "student_note"});

/// In the order of `mark_line_titles`.
constexpr std::array mark_line_members{
    &MarkLine::student,     &MarkLine::problem,      &MarkLine::part,        &MarkLine::score,
    &MarkLine::comment,     &MarkLine::file,         &MarkLine::out_of,      &MarkLine::reason,
    &MarkLine::answer,      &MarkLine::model_answer, &MarkLine::same_answer, &MarkLine::section,
    &MarkLine::student_note};

/// A spreadsheet may have written it as 2.5E+00.
bool is_plain_number(std::string_view text) {
  const std::size_t exponent = std::min(text.find("E+"), text.find("E-"));
  const bool has_exponent = exponent != nowhere && whole_number(text.substr(exponent + 2));
  if (has_exponent) text = text.substr(0, exponent);
  return any_of(text, is_digit) && is_numeric(text);
}

/// In the order of Ruling.
constexpr auto ruling_words = std::to_array<std::string_view>({"", "use", "force", "skip"});

/// These are words, because a spreadsheet would save +2 as 2, which is a total.
std::optional<Adjustment> adjustment_in(std::string_view cell) {
  using Sort = Adjustment::Sort;
  const std::string text = fold_case(cell);
  const std::string_view word(text.begin(), std::ranges::find_if_not(text, is_letter));
  const std::string_view rest = strip(std::string_view(text).substr(word.size()), ":");
  if (text == "excused" || text == "ex") return Adjustment{Sort::excuse};
  if (text == "on time") return Adjustment{Sort::lateness};
  const auto refuse = [&](std::string_view example) {
    return Error("{} cannot be read; write it like {}", in_quotes(cell), example);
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
  return Adjustment{Sort::extension, 0, until, duration.value_or(Minutes(0))};
}

/// Not 3/5 or 80%, which a person means as a share of the points.
void read_score(Override& typed) {
  const MarkLine& line = typed.line;
  typed.ruling = static_cast<Ruling>(position_of(ruling_words, fold_case(line.score)).value_or(0));
  if (typed.ruling != Ruling::none) {
    if (line.problem.empty() && !line.file.empty()) return;
    throw Error("{} is allowed only on a line that has a file and no problem",
                in_quotes(line.score));
  }
  typed.adjustment = adjustment_in(line.score);
  if (typed.adjustment) {
    if (line.problem.empty()) return;
    throw Error("{} is allowed only on a line with no problem", in_quotes(line.score));
  }
  if (!is_plain_number(line.score)) {
    const char* words =
        ", and does not begin with use, force, skip, bonus, deduct, excused, extension, late or on "
        "time";
    throw Error("the score {} is not a number of points, such as 2.5{}", in_quotes(line.score),
                line.problem.empty() ? words : "");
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

bool is_mark_title(std::string_view key) { return has(mark_line_titles, key, title_key); }

Overrides read_overrides(Source source, bool in_place) {
  const auto shared = std::make_shared<const Source>(std::move(source));
  const CsvTable table = read_csv(*shared, is_mark_title);
  const auto columns =
      mapped(mark_line_titles, [&](auto title) { return table.column(title_key(title)); });
  for (const std::string_view title : {"student", "problem", "score"}) {
    if (has_column(table, title)) continue;
    throw Error(
        "{} has no column {}; its first line should be student,problem,part,score,comment,file",
        printable(shared->name), in_quotes(title));
  }

  Overrides overrides;
  std::size_t width = table.header->cells.size();
  for (const CsvRow& row : table.rows) width = std::max(width, row.cells.size());
  std::vector<std::size_t> others = mapped_up_to(width, std::identity());
  std::erase_if(others, [&](std::size_t i) { return has(columns, i); });
  for (const std::size_t i : others) overrides.other_titles.emplace_back((*table.header)[i]);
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

std::string to_mark_text(std::vector<MarkLine> lines,
                         const std::vector<std::string>& other_titles) {
  std::map<std::string, std::vector<std::size_t>> equal_answers;
  std::vector<std::tuple<std::string, std::string, std::size_t, std::size_t>> order;
  for (std::size_t i = 0; const MarkLine& line : lines) {
    std::vector<std::size_t>& equal = equal_answers[line.same_answer];
    equal.push_back(i);
    const std::size_t first = line.same_answer.empty() ? i : equal.front();
    order.emplace_back(line.part.empty() ? "" : line.problem, line.part, first, i++);
  }
  std::ranges::sort(order);

  std::vector<std::string> titles(mark_line_titles.begin(), mark_line_titles.end());
  append(titles, other_titles);
  // Without the byte-order mark, Excel shows accents wrongly, and saves them so.
  std::string text = "\uFEFF" + csv_line(titles);
  for (const auto& place : order) {
    MarkLine& line = lines[std::get<3>(place)];
    if (line.score.empty() && equal_answers[line.same_answer].size() == 1) line.same_answer.clear();
    auto cells = mapped(mark_line_members, [&](auto member) { return line.*member; });
    append(cells, line.others);
    text += csv_line(cells);
  }
  return text;
}

void refuse_second(const Override& typed, const Override& earlier, std::string_view subject) {
  typed.place.fail("line {} of {} disagrees with this line about {}; keep only one of them",
                   line_number(*earlier.place.source, earlier.place.offset),
                   printable(earlier.place.source->name), subject);
}

}  // namespace showwork::grading
