#pragma once

#include "core/base/csv.hpp"
#include "course/assignment/late_policy.hpp"

// A class's roster, the names of its downloaded files, and the file that uploads its scores.

namespace showwork {

class Lms;

struct Enrolled {
  /// The ID that selects their variant and names their row.
  std::string id;
  /// Their other IDs in the roster.
  std::vector<std::string> other_ids;
  std::string name;
  std::string email;
  std::string section;
  /// The LMS's number or login for them in the name of a downloaded file.
  std::string account;
  /// What such a name calls them while the LMS hides who they are: "Participant".
  std::string alias;
  /// The group that hands in for them, if the assignment is group work.
  std::string group;
  Arrival arrival;
  /// A sentence that says why their files in a download may not be handed in yet; or nothing.
  std::string hold;
  CsvRow row;
};

struct Roster {
  /// The LMS that exported it; null for a plain list.
  const Lms* lms = nullptr;
  CsvRow header;
  /// The rows of an LMS's file that are not students.
  std::vector<CsvRow> other_rows;
  /// No two have the same `id`, whatever the case of the letters A to Z.
  std::vector<Enrolled> students;
  /// Whether the column of the IDs was named, so that no other ID can have selected a variant.
  bool id_is_certain = false;

  /// As CsvTable::column.
  std::size_t column(std::string_view key) const { return CsvTable{header}.column(key); }
};

/// Whether a column of a roster may have this title, as `title_key` spells it.
bool is_roster_title(std::string_view key);

/// Reads an LMS's gradebook or a plain list. A student's `id` is in `id_column`, or by default the
/// first that they have of a login, a student number, an e-mail address and the LMS's own number.
/// Throws Error.
Roster read_roster(const Source& source, std::string_view id_column = "");

/// The text of a CSV file, or of a sheet of an .xlsx file as CSV. Of several sheets, it is the one
/// with the most titles that are `known` (see `read_csv`). Throws Error.
Source read_table_file(const std::string& path, const Encoding& encoding,
                       const Callback<bool(std::string_view key)>& known);

/// The information in the name that an LMS gives to a file in a bulk download.
struct DownloadName {
  enum class Role { file, link, receipt };
  /// Which rosters have the `account`.
  enum class Listed { in_any_roster, in_own_roster, in_no_roster };

  const Lms* lms = nullptr;
  /// The student's or the group's name, as the LMS spells it; empty if the LMS hides it.
  std::string name;
  /// The LMS's number or login for them.
  std::string account;
  Listed listed = Listed::in_any_roster;
  /// Whether the LMS numbers its groups as it does its students.
  bool may_be_group = false;
  Timeliness timeliness = Timeliness::unknown;
  std::optional<LocalTime> time;
  /// It grows with each upload; 0 if there is no such number.
  std::uint64_t upload = 0;
  /// What the student called it.
  std::string original;
  Role role = Role::file;
};

/// The last component of a path.
std::string_view leaf_of(std::string_view path);

/// A number that has no leading zero. No LMS pads its numbers, but a date does.
std::optional<std::uint64_t> serial_number(std::string_view digits);

/// By whichever system names its files so.
std::optional<DownloadName> read_download_name(std::string_view path);

/// Whether `b` was uploaded after `a` and replaces it.
bool is_replaced_by(const DownloadName& a, const DownloadName& b);

/// What a student typed beside their files.
struct Receipt {
  /// In HTML.
  std::string answers;
  std::string comment;
};

/// Where an assignment's scores are to go.
struct UploadTarget {
  /// The title of a column of the roster, if a person has named one.
  std::string column;
  std::string title;
  std::string max_score;
};

/// The layout of the file that an LMS imports.
struct UploadForm {
  /// The roster's columns that each line has, with their titles.
  std::vector<std::size_t> columns;
  std::vector<std::string> titles;
  /// Which of them has the score. Its column is `no_column` if the upload adds it.
  std::size_t score_place = 0;
  /// A line between the titles and the students, if one is needed.
  std::vector<std::string> second_line;
  /// What the assignment is worth in the LMS, if the roster says.
  std::string max_score;
  /// What the score's cell holds for no score, if it is not just empty.
  std::string_view unscored;
  /// What it holds for an excused student, if the LMS imports that.
  std::string_view excused;
  bool takes_more_than_maximum = true;
  /// The roster's column of comments to the student, if the LMS imports them.
  std::size_t comments = no_column;
  /// Why the LMS would ignore this student's line, to follow "because"; or nothing. It may be null.
  Callback<std::string_view(const Enrolled&)> refusal;
  /// The student's folder in a zip of feedback files. Null if the LMS takes no such zip.
  Callback<std::string(const Enrolled&)> feedback_folder;
  std::vector<std::string> warnings;
};

/// The file that gives an assignment's scores to the LMS that a roster came from.
class Upload {
 public:
  /// The roster must be an LMS's, and must outlive this. Throws Error if it lacks the column.
  Upload(const Roster& roster, const UploadTarget& target);

  const UploadForm& form() const { return form_; }
  /// "canvas-upload.csv", for "upload.csv".
  std::string file_name(std::string_view ending) const;

  /// The lines above the students'.
  std::string head(bool with_comments = false) const;
  std::string line(const Enrolled& student, const std::string& score,
                   const std::optional<std::string>& comment = {}) const;

  /// What the LMS has for them now, with a number as we would spell it; empty if it has no score.
  std::string present_score(const Enrolled& student) const;

 private:
  const Roster* roster_;
  UploadForm form_;
};

struct RosterColumns {
  /// The one to prefer first.
  std::vector<std::size_t> ids;
  std::vector<std::size_t> name;
  std::size_t section = no_column;
  std::size_t account = no_column;
  /// Whether the account is the number that its cell ends with.
  bool numbered = false;
  /// What the LMS puts before each ID.
  std::string_view id_prefix;
};

/// A learning management system: all that is particular to its files.
class Lms {
 public:
  virtual ~Lms() = default;

  /// "Canvas".
  virtual std::string_view name() const = 0;

  /// Whether this table, which has a header, is its gradebook.
  virtual bool exported(const CsvTable& table) const = 0;
  /// Corrects the columns that were found by their titles.
  virtual void place_columns(const CsvTable& table, RosterColumns& columns) const = 0;
  /// Adds what the gradebook says about each student's submission.
  virtual void read_states(Roster& /*roster*/) const {}

  /// Nothing unless the path is as it names the files of a download. The `original` is all of the
  /// path that the student chose.
  virtual std::optional<DownloadName> read_name(std::string_view path) const = 0;
  /// Whether a file of this name in its download is nobody's work.
  virtual bool is_own_file(std::string_view /*leaf*/) const { return false; }
  /// The file's account as its own roster spells it.
  virtual std::string account_in(const Roster& /*roster*/, const DownloadName& file) const {
    return file.account;
  }
  virtual Receipt read_receipt(std::string_view /*text*/) const { return {}; }

  /// Throws Error if the roster lacks the column that is named.
  virtual UploadForm upload_form(const Roster& roster, const UploadTarget& target) const = 0;
};

const Lms& canvas();
const Lms& moodle();
const Lms& brightspace();
const Lms& blackboard();

std::span<const Lms* const> known_systems();

// What follows is for each LMS to read its files and make its UploadForm with.

inline bool has_column(const CsvTable& table, std::string_view key) {
  return table.column(key) != no_column;
}

/// Whether it has only digits, points and commas.
inline bool is_numeric(std::string_view text) {
  return text.find_first_not_of("0123456789.,") == nowhere;
}

/// The 123 of "Participant 123".
std::string_view last_digits(std::string_view text);

/// In any language, Moodle's worksheet has two titles such as "Last modified (submission)" and
/// "Last modified (grade)". These are their columns, if the row has them.
std::optional<std::pair<std::size_t, std::size_t>> twin_titles_in(const CsvRow& row);

/// The column that the target names, or else that has its title; `no_column` if none has the title.
/// `bare` gives a title without what the LMS adds to it. Throws Error if no column has the name, or
/// several do.
std::size_t find_score_column(const CsvRow& header, const UploadTarget& target,
                              std::string_view (*bare)(std::string_view title));

/// A form with those of these columns that the roster has, and then the score's, which is added
/// under `new_title` if it is `no_column`.
UploadForm form_with(const Roster& roster, const std::vector<std::string_view>& titles,
                     std::size_t score, std::string_view new_title);

}  // namespace showwork
