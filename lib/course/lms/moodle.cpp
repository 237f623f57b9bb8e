#include "course/lms/lms.hpp"

namespace showwork {
namespace {

constexpr std::string_view submission_mark = "_assignsubmission_";

/// The column that contains "Participant 123".
std::size_t participant_column(const CsvTable& table) {
  return has_column(table, "identifier") ? table.column("identifier") : 0;
}

bool is_address(std::string_view cell) { return has(cell, '@') && !has(cell, ' '); }

/// A worksheet's columns. In English they are found by their titles. In another language they are
/// found by their places, which are the same in all:
///
///     participant, name, address, status, [group], grade, maximum or scale, can be changed,
///     last modified (submission), [online text], last modified (grade), [comments]
struct WorksheetColumns {
  explicit WorksheetColumns(const Roster& roster, std::size_t named_grade = no_column)
      : english(roster.column("identifier") != no_column && roster.column("grade") != no_column),
        status(roster.column("status")),
        group(roster.column("group")),
        grade(named_grade != no_column ? named_grade : roster.column("grade")),
        maximum(std::min(roster.column("maximumgrade"), roster.column("scale"))),
        changeable(roster.column("gradecanbechanged")),
        submitted(roster.column("lastmodifiedsubmission")),
        graded(roster.column("lastmodifiedgrade")),
        comments(roster.column("feedbackcomments")) {
    const auto twins = twin_titles_in(roster.header);
    if (!twins || english) return;
    std::tie(submitted, graded) = *twins;
    const std::string_view title = roster.header[graded];
    if (grade == no_column) grade = roster.column(title_key(title.substr(title.find(" ("))));
    if (graded + 1 < roster.header.cells.size()) comments = graded + 1;
    if (grade == no_column || grade > submitted) return;
    if (grade + 1 < submitted) maximum = grade + 1;
    if (grade + 2 < submitted) changeable = submitted - 1;
    const CsvRow& first = roster.students.front().row;
    for (std::size_t i = 1; i < grade; ++i) {
      if (status == no_column && is_address(first[i - 1])) status = i;
      if (title_key(roster.header[i]).starts_with("gr") && i > status) group = i;
    }
  }

  bool english;
  std::size_t status, group, grade, maximum, changeable, submitted, graded, comments;
};

/// "Submitted for grading", of "Submitted for grading - 3 hours late".
std::string_view stage_of(std::string_view status) { return status.substr(0, status.find(" - ")); }

bool is_draft(std::string_view status) {
  constexpr std::string_view words = "draft entwurf brouillon borrador bozza rascunho concept";
  const std::string folded = fold_case(status);
  return any_of(split_words(words), [&](auto word) { return folded.starts_with(word); });
}

/// How the worksheet says that work is handed in. In another language, that is the commonest status
/// of those who have saved any work.
std::string_view handed_in_stage(const Roster& roster, const WorksheetColumns& columns) {
  if (columns.english) return "Submitted";
  std::map<std::string_view, std::size_t> counts;
  for (const Enrolled& student : roster.students) {
    const std::string_view status = student.row[columns.status];
    if (student.row[columns.submitted].size() > 1 && !is_draft(status)) ++counts[stage_of(status)];
  }
  const auto commonest = std::ranges::max_element(counts, {}, [](auto& one) { return one.second; });
  return commonest == counts.end() ? "" : commonest->first;
}

Arrival arrival_in(const CsvRow& row, const WorksheetColumns& columns, std::size_t own_due) {
  const std::string_view status = row[columns.status];
  if (!columns.english) {
    return {.said = stage_of(status) == status ? Timeliness::on_time : Timeliness::perhaps_late};
  }
  Arrival arrival{.time = read_time(row[columns.submitted]), .extension = read_time(row[own_due])};
  if (status.starts_with("Submitted")) arrival.said = Timeliness::on_time;
  if (has(split_words(status), "late")) arrival.said = Timeliness::late;
  constexpr std::string_view granted = "Extension granted until";
  const std::size_t at = status.find(granted);
  if (at != nowhere) arrival.extension = read_time(stage_of(status.substr(at + granted.size())));
  return arrival;
}

std::string_view refusal_of(const CsvRow& row, const WorksheetColumns& columns) {
  const bool is_scale = !is_numeric(row[columns.maximum]);
  if (is_scale) return "the assignment is graded on a scale, and not in points";
  const std::string changeable = fold_case(row[columns.changeable]);
  const bool locked = changeable.starts_with('n') || changeable.starts_with("н");
  return locked ? "their grade is locked, or is overridden in the gradebook" : "";
}

std::string feedback_folder_of(const Enrolled& student) {
  std::string name = student.name.empty() ? student.alias : student.name;
  std::ranges::replace_if(name, [](char c) { return c == '_' || c == '/' || c == '\\'; }, ' ');
  return fmt::format("{}_{}{}file", printable(name), student.account, submission_mark);
}

class Moodle : public Lms {
 public:
  std::string_view name() const override { return "Moodle"; }

  bool exported(const CsvTable& table) const override {
    const bool titled = has_column(table, "identifier") && has_column(table, "grade");
    const auto is_participant = [column = participant_column(table)](const CsvRow& row) {
      return !last_digits(row[column]).empty() && last_digits(row[column]) != row[column];
    };
    return (titled || twin_titles_in(*table.header)) && any_of(table.rows, is_participant);
  }

  void place_columns(const CsvTable& table, RosterColumns& columns) const override {
    constexpr std::size_t last_for_address = 4;
    columns.account = participant_column(table);
    columns.numbered = true;
    const CsvRow& first = *std::ranges::find_if(
        table.rows, [&](const CsvRow& row) { return !last_digits(row[columns.account]).empty(); });
    // While names are hidden, the status comes second.
    const bool has_names = has(first[1], ' ') && table.column("status") != 1;
    if (columns.name.empty() && has_names) columns.name = {1};
    std::erase(columns.ids, columns.account);
    for (std::size_t i = 1; i <= last_for_address; ++i) {
      if (is_address(first[i]) && !has(columns.ids, i)) columns.ids.push_back(i);
    }
    columns.ids.push_back(columns.account);
  }

  void read_states(Roster& roster) const override {
    const WorksheetColumns columns(roster);
    const std::string_view handed_in = handed_in_stage(roster, columns);
    const std::size_t participant = participant_column({roster.header});
    const std::size_t own_due = roster.column("duedate");
    for (Enrolled& student : roster.students) {
      const std::string_view identifier = student.row[participant];
      student.alias = trim(text_before(last_digits(identifier), identifier));
      student.group = student.row[columns.group];
      student.arrival = arrival_in(student.row, columns, own_due);
      const std::string_view stage = stage_of(student.row[columns.status]);
      if (stage.empty() || (stage.starts_with(handed_in) && !is_draft(stage))) continue;
      student.hold = fmt::format(
          "The worksheet says {}, so this may not be their final work. If it is out of date, "
          "download it again.",
          in_quotes(stage));
    }
  }

  /// `Ann Ash_123_assignsubmission_file/answers.txt`.
  std::optional<DownloadName> read_name(std::string_view path) const override {
    const std::size_t at = path.find(submission_mark);
    if (at == nowhere) return std::nullopt;
    const std::string_view owner = leaf_of(path.substr(0, at));
    const std::size_t cut = owner.rfind('_');
    if (cut == nowhere || !serial_number(owner.substr(cut + 1))) return std::nullopt;
    const std::string_view rest = path.substr(at + submission_mark.size());
    return DownloadName{.lms = this,
                        .name = std::string(owner.substr(0, cut)),
                        .account = std::string(owner.substr(cut + 1)),
                        .listed = DownloadName::Listed::in_own_roster,
                        .may_be_group = true,
                        .original = std::string(rest.substr(rest.find_first_of("_/") + 1))};
  }

  UploadForm upload_form(const Roster& roster, const UploadTarget& target) const override {
    const auto whole = [](std::string_view title) { return title; };
    const std::size_t named =
        target.column.empty() ? no_column : find_score_column(roster.header, target, whole);
    const WorksheetColumns columns(roster, named);
    if (columns.grade == no_column) {
      throw Error("the worksheet has no column \"Grade\"; name the score column with --column");
    }
    UploadForm form{.takes_more_than_maximum = false, .comments = columns.comments};
    // Moodle exports a comment without its formatting, so even an unchanged cell would replace it.
    for (std::size_t i = 0; i < roster.header.cells.size(); ++i) {
      if (i == columns.comments && i != columns.grade) continue;
      if (i == columns.grade) form.score_place = form.columns.size();
      form.columns.push_back(i);
      form.titles.emplace_back(roster.header[i]);
    }
    form.refusal = [columns](const Enrolled& student) { return refusal_of(student.row, columns); };
    const std::string_view maximum = roster.students.front().row[columns.maximum];
    if (is_numeric(maximum)) form.max_score = maximum;
    // For group work, Moodle would take a participant's number for a group's.
    if (columns.group == no_column) form.feedback_folder = feedback_folder_of;
    const auto was_graded = [&](const Enrolled& one) { return one.row[columns.graded].size() > 1; };
    if (!columns.english && any_of(roster.students, was_graded)) {
      form.warnings.emplace_back(
          "Moodle cannot read dates in this language, so it will skip the students who already "
          "have a grade, unless you tell it to ignore modification dates.");
    }
    return form;
  }
};

}  // namespace

const Lms& moodle() {
  static const Moodle system;
  return system;
}

}  // namespace showwork
