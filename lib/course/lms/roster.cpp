#include <unordered_map>

#include "core/base/files.hpp"
#include "core/base/names.hpp"
#include "core/documents/transcript.hpp"
#include "course/lms/lms.hpp"

namespace showwork {
namespace {

/// The titles of the columns that hold IDs, with the one to prefer first.
constexpr std::string_view id_titles =
    "sisloginid username login loginid netid userid user studentid sid sisuserid idnumber "
    "studentnumber studentno id email emailaddress mail integrationid identifier "
    "orgdefinedid";
constexpr std::string_view name_titles =
    "fullname name studentname student firstname givenname lastname surname familyname";

bool is_all_digits(std::string_view text) { return !text.empty() && all_of(text, is_digit); }

/// The 123 of "123.0", as a program writes an ID that it took for a number.
std::string_view without_point(std::string_view id) {
  const std::string_view whole = id.substr(0, id.rfind('.'));
  return is_all_digits(whole) && id.substr(whole.size()) == ".0" ? whole : id;
}

/// Sid is a name too. As a row's only title, it must be in capitals or be in the file's first line.
bool is_student_named_sid(const CsvRow& row) {
  const auto is_sid = [](auto& cell) { return trim(cell) == "Sid" || trim(cell) == "sid"; };
  const auto titles = count_if(row.cells, is_roster_title, title_key);
  return row.offset > 0 && titles == count_if(row.cells, is_sid);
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
             all_of(rest, [&](const CsvRow& row) { return test(row[0]); });
    };
    const bool heads = twin_titles_in(rows.front()) || stands_out(is_all_digits) ||
                       stands_out([](std::string_view id) { return !has(id, ' '); });
    if (!heads) return;
    table.header = std::move(rows.front());
    rows.erase(rows.begin());
  }
}

/// A column of single words that differ from row to row holds IDs; one with spaces, names.
void guess_columns(const CsvTable& table, RosterColumns& columns) {
  const CsvRow& first = table.rows.front();
  const CsvRow& last = table.rows.back();
  for (std::size_t i = 0; i < first.cells.size(); ++i) {
    if (first[i].empty() || (&first != &last && first[i] == last[i])) continue;
    if (has(first[i], ' ') || has(last[i], ' ')) {
      if (columns.name.empty()) columns.name = {i};
    } else if (columns.ids.empty() || has(first[i], '@')) {
      if (!has(columns.name, i)) columns.ids.push_back(i);
    }
  }
  if (columns.ids.empty()) columns.ids = {0};
}

std::vector<std::size_t> name_columns(const CsvTable& table) {
  std::vector<std::size_t> pieces;
  for (const std::string_view key : split_words(name_titles)) {
    const std::size_t column = table.column(key);
    if (column == no_column) continue;
    if (key == "fullname" || key == "name" || key.starts_with("student")) return {column};
    pieces.push_back(column);
  }
  return pieces;
}

RosterColumns columns_of(const CsvTable& table, const Lms* lms) {
  RosterColumns columns{.name = name_columns(table),
                        .section = std::min({table.column("section"), table.column("sections"),
                                             table.column("childcourseid")})};
  for (const std::string_view key : split_words(id_titles)) {
    if (has_column(table, key)) columns.ids.push_back(table.column(key));
  }
  if (lms != nullptr) {
    lms->place_columns(table, columns);
    return columns;
  }
  // In a plain list, "student" holds IDs unless it holds names.
  const std::size_t student = table.column("student");
  const auto holds_name = [&](const CsvRow& row) { return has(row[student], ' '); };
  const bool holds_ids = student != no_column && none_of(table.rows, holds_name);
  if (holds_ids) columns.ids.insert(columns.ids.begin(), student);
  if (columns.ids.empty() && !table.rows.empty()) guess_columns(table, columns);
  return columns;
}

std::string id_in(const CsvRow& row, std::size_t column, const RosterColumns& columns) {
  std::string_view id = without_point(row[column]);
  if (column == columns.account && columns.numbered) return std::string(last_digits(id));
  if (id.starts_with(columns.id_prefix)) id.remove_prefix(columns.id_prefix.size());
  return tidy_student(id);
}

/// With `id_is_certain`, a later column is not used when the first is empty.
Enrolled read_student(CsvRow row, const RosterColumns& columns, bool id_is_certain) {
  Enrolled student{.section = std::string(row[columns.section]),
                   .account = id_in(row, columns.account, columns)};
  for (const std::size_t column : columns.ids) {
    const std::string id = id_in(row, column, columns);
    if (id.empty() && id_is_certain && student.id.empty()) break;
    if (student.email.empty() && has(id, '@')) student.email = id;
    if (student.id.empty()) student.id = id;
    if (!id.empty() && id != student.id) student.other_ids.push_back(id);
  }
  if (student.id.empty()) throw Error("this student has no ID");
  // Sheets may have been made from the cell as it stands.
  const std::string prefix(columns.id_prefix);
  if (!prefix.empty()) student.other_ids.push_back(prefix + student.id);
  for (const std::size_t column : columns.name) {
    student.name.append(student.name.empty() ? "" : " ").append(row[column]);
  }
  if (student.name == student.id) student.name.clear();
  student.row = std::move(row);
  return student;
}

/// An LMS gives every student an ID. Its other rows describe assignments, or a person has added
/// them.
std::vector<CsvRow> take_other_rows(CsvTable& table, const RosterColumns& columns) {
  const auto others = std::ranges::stable_partition(table.rows, [&](const CsvRow& row) {
    if (columns.numbered) return !last_digits(row[columns.account]).empty();
    return any_of(columns.ids, [&](std::size_t id) { return !strip(row[id], "#").empty(); });
  });
  std::vector<CsvRow> taken(others.begin(), others.end());
  table.rows.erase(others.begin(), others.end());
  return taken;
}

std::string best_sheet(const std::vector<Worksheet>& sheets,
                       const Callback<bool(std::string_view)>& known) {
  if (sheets.empty()) return "";
  const auto titles = mapped(sheets, [&](const Worksheet& sheet) {
    const CsvTable table = read_csv({sheet.name, sheet.csv}, known);
    return count_if(table.header.value_or(CsvRow()).cells, known, title_key);
  });
  const auto most = std::ranges::max(titles);
  const auto best = positions_where(titles, [&](auto count) { return count == most; });
  if (best.size() == 1) return sheets[best[0]].csv;
  throw Error("the table could be in the sheet {} or in {}; hide or remove one",
              in_quotes(sheets[best[0]].name), in_quotes(sheets[best[1]].name));
}

}  // namespace

Source read_table_file(const std::string& path, const Encoding& encoding,
                       const Callback<bool(std::string_view key)>& known) {
  return read_source(path, encoding, [&](std::string bytes) {
    if (!bytes.starts_with("PK\x03\x04")) return decode_text(std::move(bytes), encoding);
    return best_sheet(read_workbook(std::move(bytes)), known);
  });
}

bool is_roster_title(std::string_view key) {
  return is_word_in(key, id_titles) || is_word_in(key, name_titles);
}

std::string_view last_digits(std::string_view text) {
  return text.substr(text.find_last_not_of("0123456789") + 1);
}

std::optional<std::pair<std::size_t, std::size_t>> twin_titles_in(const CsvRow& row) {
  std::size_t last = no_column;
  const auto stem_at = [&](std::size_t i) { return row[i].substr(0, row[i].find(" (")); };
  for (std::size_t i = 0; i < row.cells.size(); ++i) {
    if (stem_at(i) == row[i] || any_of(row[i], is_digit)) continue;
    if (last != no_column && stem_at(last) == stem_at(i)) return std::pair(last, i);
    last = i;
  }
  return std::nullopt;
}

Roster read_roster(const Source& source, std::string_view id_column) {
  CsvTable table = read_csv(source, [&](std::string_view key) {
    return is_roster_title(key) || (!key.empty() && key == title_key(id_column));
  });
  if (table.header && id_column.empty() && is_student_named_sid(*table.header)) {
    table = read_csv(source, [](std::string_view /*key*/) { return false; });
  }
  if (!table.header) take_unknown_headings(table);
  Roster roster{.header = table.header.value_or(CsvRow()), .id_is_certain = !id_column.empty()};
  for (const Lms* lms : known_systems()) {
    if (roster.lms == nullptr && table.header && lms->exported(table)) roster.lms = lms;
  }
  RosterColumns columns = columns_of(table, roster.lms);
  if (roster.lms != nullptr) roster.other_rows = take_other_rows(table, columns);
  if (table.rows.empty()) throw Error("{} lists no student", printable(source.name));

  if (roster.id_is_certain) {
    columns.ids.insert(columns.ids.begin(), table.column(title_key(id_column)));
    if (columns.ids.front() == no_column) {
      throw Error("{} has no column {}{}", printable(source.name), in_quotes(id_column),
                  did_you_mean(id_column, roster.header.cells));
    }
  }
  std::unordered_map<std::string, std::size_t> seen;
  for (CsvRow& row : table.rows) {
    const std::size_t offset = row.offset;
    try {
      Enrolled student = read_student(std::move(row), columns, roster.id_is_certain);
      const auto [first, fresh] = seen.try_emplace(student_key(student.id), roster.students.size());
      const Enrolled& other = fresh ? student : roster.students[first->second];
      if (other.name != student.name || other.account != student.account) {
        throw Error(
            "the student on line {} also has the ID {}; correct one of them, or give --id-column",
            line_number(source, other.row.offset), in_quotes(student.id));
      }
      if (fresh) roster.students.push_back(std::move(student));
    } catch (const Error& error) {
      throw LocatedError(source, offset, error.what());
    }
  }
  if (roster.lms != nullptr) roster.lms->read_states(roster);
  return roster;
}

}  // namespace showwork
