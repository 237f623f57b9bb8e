#include "course/lms/roster.hpp"

#include <algorithm>
#include <span>
#include <unordered_map>

#include <fmt/core.h>

#include "core/base/names.hpp"
#include "core/base/strings.hpp"
#include "core/base/unicode.hpp"
#include "course/assignment/student.hpp"

namespace showwork {
namespace {

/// The titles of the columns that hold IDs, with the one to prefer first.
constexpr std::string_view id_titles =
    "sisloginid username login loginid netid userid user studentid sid sisuserid idnumber "
    "studentnumber studentno id email emailaddress mail integrationid identifier";
constexpr std::string_view name_titles =
    "fullname name studentname student firstname givenname lastname surname familyname";

bool is_roster_title(std::string_view key) {
  static const std::string all = fmt::format(" {} {} ", id_titles, name_titles);
  return !key.empty() && all.find(fmt::format(" {} ", key)) != std::string::npos;
}

bool has_space(std::string_view text) { return text.find(' ') != std::string_view::npos; }

bool is_all_digits(std::string_view text) {
  return !text.empty() && std::ranges::all_of(text, is_digit);
}

/// The 123 of "Participant 123".
std::string_view last_digits(std::string_view text) {
  return text.substr(text.find_last_not_of("0123456789") + 1);
}

/// The 123 of "123.0", as a program writes an ID that it took for a number.
std::string_view without_point(std::string_view id) {
  const std::string_view whole = id.substr(0, id.rfind('.'));
  return is_all_digits(whole) && id.substr(whole.size()) == ".0" ? whole : id;
}

bool is_points_row(const CsvRow& row) {
  return std::ranges::any_of(
      row.cells, [](std::string_view cell) { return fold_case(trim(cell)) == "points possible"; });
}

/// In any language, it has two titles such as "Last modified (submission)" and "… (grade)".
bool is_worksheet_header(const CsvRow& row) {
  std::vector<std::string_view> stems;
  for (const std::string& title : row.cells) {
    const std::size_t open = title.find(" (");
    if (open == std::string::npos || std::ranges::any_of(title, is_digit)) continue;
    const std::string_view stem = std::string_view(title).substr(0, open);
    if (!stems.empty() && stems.back() == stem) return true;
    stems.push_back(stem);
  }
  return false;
}

bool is_canvas_export(const CsvTable& table) {
  const auto has = [&](std::string_view key) { return table.column(key) != no_column; };
  const bool named = has("student") || (has("lastname") && has("firstname"));
  const bool as_exported = table.column("student") == 0 && table.column("id") == 1;
  return named && has("id") && has("section") &&
         (as_exported || has("sisloginid") || std::ranges::any_of(table.rows, is_points_row));
}

/// The column that contains "Participant 123".
std::size_t participant_column(const CsvTable& table) {
  return table.column("identifier") == no_column ? 0 : table.column("identifier");
}

bool is_worksheet(const CsvTable& table) {
  const bool titled = table.column("identifier") != no_column && table.column("grade") != no_column;
  const auto is_participant = [column = participant_column(table)](const CsvRow& row) {
    return !last_digits(row[column]).empty() && !is_all_digits(row[column]);
  };
  return (titled || is_worksheet_header(*table.header)) &&
         std::ranges::any_of(table.rows, is_participant);
}

Lms lms_of(const CsvTable& table) {
  if (!table.header) return Lms::none;
  if (is_canvas_export(table)) return Lms::canvas;
  return is_worksheet(table) ? Lms::moodle : Lms::none;
}

std::size_t account_column(const CsvTable& table, Lms lms) {
  if (lms == Lms::none) return no_column;
  return lms == Lms::canvas ? table.column("id") : participant_column(table);
}

/// Sid is a name too. As a row's only title, it must be in capitals or be in the file's first line.
bool is_student_named_sid(const CsvRow& row) {
  return row.offset > 0 && std::ranges::count_if(row.cells, is_roster_title, title_key) ==
                               std::ranges::count_if(row.cells, [](std::string_view cell) {
                                 return trim(cell) == "Sid" || trim(cell) == "sid";
                               });
}

/// In a list with no header that we know, a first row that looks unlike the rest is a title or a
/// header.
void take_unknown_headings(CsvTable& table) {
  auto& rows = table.rows;
  std::erase_if(rows, [](const CsvRow& row) { return row[0].starts_with('#'); });
  for (int taken = 0; taken < 3 && rows.size() > 2; ++taken) {
    // The second row may be a header too.
    const auto rest = std::span(rows).subspan(rows.size() > 3 ? 2 : 1);
    const auto stands_out = [&](auto test) {
      return !test(rows.front()[0]) &&
             std::ranges::all_of(rest, [&](const CsvRow& row) { return test(row[0]); });
    };
    const bool heads = is_worksheet_header(rows.front()) || stands_out(is_all_digits) ||
                       stands_out([](std::string_view id) { return !has_space(id); });
    if (!heads) return;
    table.header = std::move(rows.front());
    rows.erase(rows.begin());
  }
}

struct RosterColumns {
  /// The one to prefer first.
  std::vector<std::size_t> ids;
  std::vector<std::size_t> name;
  std::size_t account = no_column;
};

/// A column of single words that differ from row to row holds IDs; one with spaces, names.
void guess_columns(const CsvTable& table, RosterColumns& columns) {
  const CsvRow& first = table.rows.front();
  const CsvRow& last = table.rows.back();
  for (std::size_t i = 0; i < first.cells.size(); ++i) {
    if (first[i].empty() || (&first != &last && first[i] == last[i])) continue;
    if (has_space(first[i]) || has_space(last[i])) {
      if (columns.name.empty()) columns.name = {i};
    } else if (columns.ids.empty() || first[i].find('@') != std::string_view::npos) {
      if (std::ranges::count(columns.name, i) == 0) columns.ids.push_back(i);
    }
  }
  if (columns.ids.empty()) columns.ids = {0};
}

std::vector<std::size_t> name_columns(const CsvTable& table) {
  std::vector<std::size_t> pieces;
  for (const std::string_view key : split_words(name_titles)) {
    if (table.column(key) == no_column) continue;
    if (key == "fullname" || key == "name" || key.starts_with("student")) {
      return {table.column(key)};
    }
    pieces.push_back(table.column(key));
  }
  return pieces;
}

std::size_t named_column(const CsvTable& table, std::string_view title, const Source& source) {
  const std::size_t column = table.column(title_key(title));
  if (column != no_column) return column;
  throw Error(fmt::format("{} has no column {}{}", printable(source.name), in_quotes(title),
                          did_you_mean(title, table.header.value_or(CsvRow()).cells)));
}

/// In any language, a worksheet has the participant, their name, and then their IDs.
void place_worksheet_columns(const CsvRow& first, RosterColumns& columns) {
  constexpr std::size_t last_for_address = 4;
  if (columns.name.empty() && has_space(first[1])) columns.name = {1};
  std::erase(columns.ids, columns.account);
  for (std::size_t i = 1; i <= last_for_address; ++i) {
    const bool is_address = first[i].find('@') != std::string_view::npos && !has_space(first[i]);
    if (is_address && std::ranges::count(columns.ids, i) == 0) columns.ids.push_back(i);
  }
  columns.ids.push_back(columns.account);
}

RosterColumns columns_of(const CsvTable& table, Lms lms) {
  RosterColumns columns{.name = name_columns(table), .account = account_column(table, lms)};
  for (const std::string_view key : split_words(id_titles)) {
    if (table.column(key) != no_column) columns.ids.push_back(table.column(key));
  }
  // In a plain list, "student" holds IDs unless it holds names.
  const std::size_t student = table.column("student");
  if (lms == Lms::none && student != no_column &&
      std::ranges::none_of(table.rows,
                           [&](const CsvRow& row) { return has_space(row[student]); })) {
    columns.ids.insert(columns.ids.begin(), student);
  }
  if (lms == Lms::moodle) place_worksheet_columns(table.rows.front(), columns);
  if (columns.ids.empty()) guess_columns(table, columns);
  return columns;
}

/// With `id_is_certain`, a later column is not used when the first is empty.
Enrolled read_student(CsvRow row, const RosterColumns& columns, bool id_is_certain) {
  Enrolled student{.account = std::string(last_digits(without_point(row[columns.account])))};
  for (const std::size_t column : columns.ids) {
    std::string id =
        column == columns.account ? student.account : tidy_student(without_point(row[column]));
    if (id.empty() && id_is_certain && student.id.empty()) break;
    if (student.email.empty() && id.find('@') != std::string::npos) student.email = id;
    if (student.id.empty()) {
      student.id = std::move(id);
    } else if (!id.empty() && id != student.id) {
      student.other_ids.push_back(std::move(id));
    }
  }
  if (student.id.empty()) throw Error("this student has no ID");
  for (const std::size_t column : columns.name) {
    student.name.append(student.name.empty() ? "" : " ").append(row[column]);
  }
  if (student.name == student.id) student.name.clear();
  student.row = std::move(row);
  return student;
}

/// An LMS gives every student a number. Its other rows describe assignments, or a person has added
/// them.
void keep_only_students(CsvTable& table, Lms lms) {
  const std::size_t account = account_column(table, lms);
  std::erase_if(table.rows, [&](const CsvRow& row) { return last_digits(row[account]).empty(); });
}

}  // namespace

Roster read_roster(const Source& source, std::string_view id_column) {
  CsvTable table = read_csv(source, [&](std::string_view key) {
    return is_roster_title(key) || (!key.empty() && key == title_key(id_column));
  });
  if (table.header && id_column.empty() && is_student_named_sid(*table.header)) {
    table = read_csv(source, [](std::string_view /*key*/) { return false; });
  }
  if (!table.header) take_unknown_headings(table);
  Roster roster{.lms = lms_of(table),
                .header = table.header.value_or(CsvRow()),
                .id_is_certain = !id_column.empty()};
  if (roster.lms == Lms::canvas) {
    const auto points = std::ranges::find_if(table.rows, is_points_row);
    if (points != table.rows.end()) roster.points_possible = *points;
  }
  if (roster.lms != Lms::none) keep_only_students(table, roster.lms);
  if (table.rows.empty()) throw Error(fmt::format("{} lists no student", printable(source.name)));

  RosterColumns columns = columns_of(table, roster.lms);
  if (roster.id_is_certain) {
    columns.ids.insert(columns.ids.begin(), named_column(table, id_column, source));
  }
  const std::size_t status = roster.lms == Lms::moodle ? table.column("status") : no_column;
  std::unordered_map<std::string, std::size_t> seen;
  for (CsvRow& row : table.rows) {
    const std::size_t offset = row.offset;
    try {
      Enrolled student = read_student(std::move(row), columns, roster.id_is_certain);
      student.late = std::ranges::count(split_words(student.row[status]), "late") > 0;
      const auto [first, fresh] = seen.try_emplace(student_key(student.id), roster.students.size());
      if (fresh) {
        roster.students.push_back(std::move(student));
      } else if (const Enrolled& other = roster.students[first->second];
                 other.name != student.name || other.account != student.account) {
        throw Error(fmt::format(
            "the student on line {} also has the ID {}; correct one of them, or give --id-column",
            line_number(source, other.row.offset), in_quotes(student.id)));
      }
    } catch (const Error& error) {
      throw LocatedError(source, offset, error.what());
    }
  }
  return roster;
}

}  // namespace showwork
