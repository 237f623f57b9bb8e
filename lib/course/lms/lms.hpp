#pragma once

#include "course/lms/roster.hpp"

namespace showwork {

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
  std::function<std::string_view(const Enrolled&)> refusal;
  /// The student's folder in a zip of feedback files. Null if the LMS takes no such zip.
  std::function<std::string(const Enrolled&)> feedback_folder;
  std::vector<std::string> warnings;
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

/// The last component of a path.
std::string_view leaf_of(std::string_view path);

/// A number that has no leading zero. No LMS pads its numbers, but a date does.
std::optional<std::uint64_t> serial_number(std::string_view digits);

/// By whichever system names its files so.
std::optional<DownloadName> read_download_name(std::string_view path);

/// Whether `b` was uploaded after `a` and replaces it.
bool is_replaced_by(const DownloadName& a, const DownloadName& b);

}  // namespace showwork
