#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/base/csv.hpp"
#include "core/base/error.hpp"

namespace showwork {

enum class Lms { none, canvas, moodle };

struct Enrolled {
  /// The ID that selects their variant and names their row.
  std::string id;
  /// Their other IDs in the roster.
  std::vector<std::string> other_ids;
  std::string name;
  std::string email;
  /// What the LMS calls them in the name of a downloaded file.
  std::string account;
  bool late = false;
  CsvRow row;
};

struct Roster {
  /// The LMS that exported it; `none` for a plain list.
  Lms lms = Lms::none;
  CsvRow header;
  /// Canvas's row of what each assignment is worth.
  CsvRow points_possible;
  /// No two have the same `id`, whatever the case of the letters A to Z.
  std::vector<Enrolled> students;
  /// Whether the column of the IDs was named, so that no other ID can have selected a variant.
  bool id_is_certain = false;
};

/// Reads a Canvas gradebook export, a Moodle grading worksheet or a plain list. A student's `id` is
/// in `id_column`, or by default the first that they have of a login, a student number, an e-mail
/// address and the LMS's own number. Throws Error.
Roster read_roster(const Source& source, std::string_view id_column = "");

}  // namespace showwork
