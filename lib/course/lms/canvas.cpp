#include "course/lms/lms.hpp"

namespace showwork {
namespace {

using NameParts = std::vector<std::string_view>;

/// Canvas knows these by their places, and by these very titles.
constexpr auto canvas_titles =
    std::to_array<std::string_view>({"Student", "LastName", "FirstName", "ID", "SIS User ID",
                                     "SIS Login ID", "Integration ID", "Root Account", "Section"});

/// Its import drops a column whose title has one of these in it.
constexpr auto titles_of_totals = std::to_array<std::string_view>(
    {"Current Score", "Current Points", "Current Grade", "Final Score", "Final Points",
     "Final Grade", "Override Score", "Override Grade", "Override Status"});

bool is_points_row(const CsvRow& row) {
  return any_of(row.cells, [](auto& cell) { return fold_case(trim(cell)) == "points possible"; });
}

/// "Homework 2", of "Homework 2 (4711)".
std::string_view without_number(std::string_view title) {
  for (const auto& [open, close] : {std::pair("(", ")"), {"（", "）"}}) {
    const std::size_t at = title.rfind(open);
    if (at == nowhere || !title.ends_with(close)) continue;
    const std::string_view number = strip(title.substr(at), std::string(open) + close);
    if (whole_number(number)) return title.substr(0, at);
  }
  return title;
}

bool is_lower_case(std::string_view name) {
  return all_of(name, [](char c) { return to_lower(c) == c; });
}

/// Whether word `i` is the code in `anon_aB3xy` or `LATE_anon_aB3xy`.
bool is_anonymous_at(const NameParts& words, std::size_t i) {
  return words[i - 1] == "anon" && (i == 1 || (i == 2 && words[0] == "LATE"));
}

/// `ash_ann101_question_7_5001_answers.txt`, where word `i` is "question".
std::optional<DownloadName> read_quiz_name(std::string_view file, const NameParts& words,
                                           std::size_t i) {
  if (words[i] != "question" || i + 3 >= words.size()) return std::nullopt;
  const std::string_view account = last_digits(words[i - 1]);
  const std::string_view name(file.begin(), account.begin());
  const auto upload = serial_number(words[i + 2]);
  const bool is_numbered = serial_number(account) && serial_number(words[i + 1]) && upload;
  if (!is_numbered || !is_lower_case(name)) return std::nullopt;
  return DownloadName{.lms = &canvas(),
                      .name = std::string(name),
                      .account = std::string(account),
                      .upload = *upload,
                      .original = std::string(words[i + 3].begin(), file.end())};
}

/// `ashann_LATE_101_5001_answers.txt`, where word `i` is the 101.
std::optional<DownloadName> read_assignment_name(std::string_view file, const NameParts& words,
                                                 std::size_t i) {
  using Listed = DownloadName::Listed;
  const bool anonymous = is_anonymous_at(words, i);
  const auto upload = i + 2 < words.size() ? serial_number(words[i + 1]) : std::nullopt;
  const std::string_view original(words[upload ? i + 2 : i + 1].begin(), file.end());
  if (!upload && original != "text.html" && original != "link.html") return std::nullopt;

  const bool late = i > 1 && (words[i - 1] == "LATE" || words[i - 1] == "late" || anonymous);
  const std::string_view name(file.begin(),
                              anonymous ? file.begin() : words[late ? i - 2 : i - 1].end());
  // That is a quiz's file whose owner cannot be read, and the number is the question's.
  if (!is_lower_case(name) || name.ends_with("_question")) return std::nullopt;
  const bool link = !upload && original == "link.html";
  return DownloadName{.lms = &canvas(),
                      .name = std::string(name),
                      .account = (anonymous ? "anon_" : "") + std::string(words[i]),
                      .listed = anonymous ? Listed::in_no_roster : Listed::in_any_roster,
                      .timeliness = late ? Timeliness::late : Timeliness::on_time,
                      .upload = upload.value_or(0),
                      .original = std::string(original),
                      .role = link ? DownloadName::Role::link : DownloadName::Role::file};
}

class Canvas : public Lms {
 public:
  std::string_view name() const override { return "Canvas"; }

  bool exported(const CsvTable& table) const override {
    const auto has_title = std::bind_front(has_column, std::cref(table));
    const bool named = has_title("student") || (has_title("lastname") && has_title("firstname"));
    const bool as_exported = table.column("student") == 0 && table.column("id") == 1;
    return named && has_title("id") && has_title("section") &&
           (as_exported || has_title("sisloginid") || any_of(table.rows, is_points_row));
  }

  void place_columns(const CsvTable& table, RosterColumns& columns) const override {
    columns.account = table.column("id");
    columns.numbered = true;
  }

  std::optional<DownloadName> read_name(std::string_view path) const override {
    const std::string_view file = leaf_of(path);
    const NameParts words = split(file, '_');
    for (std::size_t i = 1; i + 1 < words.size(); ++i) {
      if (auto quiz = read_quiz_name(file, words, i)) return quiz;
      const bool is_account = is_anonymous_at(words, i) || serial_number(words[i]);
      if (is_account) return read_assignment_name(file, words, i);
    }
    return std::nullopt;
  }

  UploadForm upload_form(const Roster& roster, const UploadTarget& target) const override {
    const std::size_t score = find_score_column(roster.header, target, without_number);
    auto form = form_with(roster, mapped(canvas_titles, std::identity()), score, target.title);
    form.excused = "EX";
    if (score == no_column) {
      // This row sets an assignment's points, so only a new one gets it.
      form.second_line.resize(form.columns.size());
      form.second_line.front() = "    Points Possible";
      form.second_line.back() = target.max_score;
    }
    for (const CsvRow& row : roster.other_rows) {
      if (is_points_row(row)) form.max_score = row[score];
      if (row[score].find("hidden from instructors") == nowhere) continue;
      form.warnings.emplace_back(
          "Canvas will reject every score, because the assignment is anonymous and not posted. "
          "Post its grades, or turn off anonymous grading, and export the gradebook again.");
    }
    const std::string& title = form.titles.back();
    const auto is_in_title = [&](std::string_view one) { return title.find(one) < title.size(); };
    if (any_of(titles_of_totals, is_in_title) || has(canvas_titles, title)) {
      form.warnings.push_back(
          fmt::format("Canvas will drop the column {}, because its title is reserved. Rename the "
                      "assignment in Canvas, and export the gradebook again.",
                      in_quotes(title)));
    }
    return form;
  }
};

}  // namespace

const Lms& canvas() {
  static const Canvas system;
  return system;
}

}  // namespace showwork
