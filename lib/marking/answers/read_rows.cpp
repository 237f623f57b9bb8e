#include <algorithm>
#include <iterator>

#include <fmt/core.h>

#include "core/base/strings.hpp"
#include "marking/answers/line_numbers.hpp"
#include "marking/answers/read_shapes.hpp"
#include "marking/answers/read_value.hpp"
#include "marking/answers/scan.hpp"

namespace showwork {
namespace {

using Form = Shape::Form;

/// Cells are read by position, so a header must not give them another order.
void refuse_other_order(const Pieces& header, const Shape& record) {
  const Shape* previous = nullptr;
  for (const std::string_view cell : header) {
    const Shape* field = find_field(record.members, cell);
    if (field == nullptr) continue;
    if (previous != nullptr && field < previous) {
      throw Misreading(cell, fmt::format("put the column {} before {}", in_quotes(field->key),
                                         in_quotes(previous->key)));
    }
    previous = field;
  }
}

/// A row of a table with a column for each field; none if it is the header.
std::optional<Record> read_cells(const Pieces& cells, const Shape& record, const Lexicon& lexicon) {
  const auto is_key = [&](std::string_view cell) {
    return cell.size() > 1 && find_field(record.members, cell) != nullptr;
  };
  if (std::ranges::any_of(cells, is_key) && lexicon.names.find(cells.front()) == nullptr) {
    refuse_other_order(cells, record);
    return std::nullopt;
  }
  Record row;
  for (const Shape& field : record.members) {
    if (row.size() == cells.size() && field.optional) break;
    if (row.size() == cells.size() || cells.size() > record.members.size()) {
      throw Misreading(cells.front(),
                       fmt::format("this row has {}, but needs {}", counted(cells.size(), "cell"),
                                   record.members.size()));
    }
    row.push_back({std::string(field.key), read_value(cells[row.size()], field, lexicon)});
  }
  return row;
}

/// A row's label, and the rest of it.
Keyed split_row(std::string_view line, const Shape& label, const Lexicon& lexicon) {
  const Vocabulary& names = lexicon.names;
  const Vocabulary& whole_labels = label.nameable ? lexicon.labels : names;
  const std::string_view unnumbered = without_line_number(line);
  const bool numbered = whole_labels.find(first_word(line)) == nullptr ||
                        find_loose(unnumbered, ":") < find_loose(unnumbered, "=");
  if (numbered && !unnumbered.empty()) line = unnumbered;

  std::size_t end = find_loose(line, ":");
  if (end == nowhere || find_loose(line, "=") < end) {
    end = std::min(find_loose(line, " \t="), line.size());
  }
  std::string_view key = trim(line.substr(0, end));
  // A note may follow a name: `a (f = 7): b=5`.
  if (label.form == Form::name && names.find(key) == nullptr && key.find('(', 1) != nowhere) {
    key = trim(key.substr(0, key.find('(', 1)));
  }
  std::string_view rest = trim(line.substr(end));
  for (const std::string_view marker : {":", "=", "->", ">"}) {
    if (rest.starts_with(marker)) rest.remove_prefix(marker.size());
  }
  return {key, trim(rest)};
}

std::optional<Record> read_row(std::string_view line, const Shape& record, const Lexicon& lexicon) {
  if (is_rule(line) || strip(line, "|").empty()) return std::nullopt;
  const auto rest_fields = std::span(record.members).subspan(1);
  const bool tabbed = find_loose(line, "\t") < find_loose(line, ":") && rest_fields.size() > 1;
  if (tabbed || find_loose(line, "|") != nowhere) {
    return read_cells(split_loose(line, "|\t"), record, lexicon);
  }

  const Shape& label = record.members.front();
  const auto [key, rest] = split_row(line, label, lexicon);
  Record row{{std::string(label.key), read_value(key, label, lexicon)}};
  if (rest_fields.size() == 1) {
    row.push_back({std::string(rest_fields[0].key), read_value(rest, rest_fields[0], lexicon)});
  } else if (says_nothing(rest)) {
    return std::nullopt;  // `(a, c): none` says that this has no row.
  } else {
    std::ranges::move(read_record(rest, rest_fields, lexicon), std::back_inserter(row));
  }
  return row;
}

/// The lines, and within them each part after a `;` that begins with a label of its own.
Pieces split_rows(std::string_view text) {
  Pieces rows;
  for (const std::string_view line : split_loose(text, "\n")) {
    const std::size_t first = rows.size();
    for (const std::string_view piece : split_loose(line, ";")) {
      const bool labelled =
          find_loose(piece, ":") < find_loose(piece, "=") && line.find_first_of("=(") != nowhere;
      // As in `ac [0.2, 0.7]; bc [0.1, 0.5]`.
      const bool bracketed =
          piece.ends_with(']') && !piece.starts_with('[') && piece.find('=') == nowhere;
      if (rows.size() == first || labelled || bracketed) {
        rows.push_back(piece);
      } else {
        rows.back() = spanning(rows.back(), piece);
      }
    }
  }
  return rows;
}

}  // namespace

List read_rows(std::string_view text, const Shape& record, const Lexicon& lexicon) {
  List rows;
  Pieces markers;
  for (const std::string_view line : split_rows(text)) {
    if (auto row = read_row(line, record, lexicon)) rows.emplace_back(*std::move(row));
    markers.push_back(before(split_row(line, record.members.front(), lexicon).key, line));
  }
  require_in_order(markers);
  return rows;
}

}  // namespace showwork
