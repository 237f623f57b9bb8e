#pragma once

#include "core/base/csv.hpp"
#include "core/base/error.hpp"
#include "course/assignment/late_policy.hpp"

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

/// Whether a column of a roster may have this title, as `title_key` spells it.
bool is_roster_title(std::string_view key);

/// Reads an LMS's gradebook or a plain list. A student's `id` is in `id_column`, or by default the
/// first that they have of a login, a student number, an e-mail address and the LMS's own number.
/// Throws Error.
Roster read_roster(const Source& source, std::string_view id_column = "");

/// The 123 of "Participant 123".
std::string_view last_digits(std::string_view text);

/// In any language, Moodle's worksheet has two titles such as "Last modified (submission)" and
/// "Last modified (grade)". These are their columns, if the row has them.
std::optional<std::pair<std::size_t, std::size_t>> twin_titles_in(const CsvRow& row);

}  // namespace showwork
