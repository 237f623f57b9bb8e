#include "core/base/csv.hpp"

namespace showwork {
namespace {

/// This many rows are searched for the header and the separator.
constexpr std::size_t sampled_rows = 30;
constexpr std::size_t most_columns = 20'000;

/// Leading apostrophes are skipped, so that a guard can be told apart from one in the text.
bool needs_guard(std::string_view text) {
  text = trim(text.substr(std::min(text.find_first_not_of("' \t\n"), text.size())));
  if (text.find_first_of("=+-@") != 0) return false;
  const bool is_negative_number =
      text.starts_with('-') && text.find_first_not_of("0123456789.", 1) == nowhere;
  return !is_negative_number;
}

class RowReader {
 public:
  RowReader(const Source& source, char separator)
      : source_(source), rest_(source.text), separator_(separator) {
    // Excel's own way to name the separator.
    if (rest_.starts_with("sep=") && rest_.find('\n') == 5) rest_.remove_prefix(6);
  }

  /// The next that is not empty. Throws LocatedError.
  std::optional<CsvRow> next() {
    for (CsvRow row; !rest_.empty(); row.cells.clear()) {
      row.offset = offset();
      do {
        if (row.cells.size() == most_columns) {
          source_.fail(offset(), "this row is longer than the limit of {} cells",
                       grouped(most_columns));
        }
        row.cells.push_back(take_cell());
      } while (take_bytes(rest_, 1).starts_with(separator_));
      if (any_of(row.cells, [](const auto& cell) { return !trim(cell).empty(); })) return row;
    }
    return std::nullopt;
  }

  std::size_t offset() const { return source_.offset_of(rest_); }

 private:
  std::string take_cell() {
    const std::size_t start = rest_.find_first_not_of(' ');
    std::string cell = start != nowhere && rest_[start] == '"' ? take_quoted(start) : "";
    cell += take_run(rest_, [&](char c) { return c != separator_ && c != '\n'; });
    return cell;
  }

  std::string take_quoted(std::size_t open) {
    constexpr std::string_view doubled = R"("")";
    std::size_t close = rest_.find('"', open + 1);
    while (close != nowhere && rest_.substr(close, 2) == doubled) {
      close = rest_.find('"', close + 2);
    }
    if (close == nowhere) source_.fail(offset() + open, "this quotation mark is never closed");
    const std::string_view whole = take_bytes(rest_, close + 1);
    return replace_all(whole.substr(open + 1, close - open - 1), doubled, "\"");
  }

  const Source& source_;
  std::string_view rest_;
  char separator_;
};

/// How well a separator fits.
struct Dialect {
  char separator = ',';
  std::size_t titles = 0;
  std::size_t header_row = 0;
  /// The largest number of rows that have the same number of cells, and that number of cells.
  std::size_t regular_rows = 0;
  std::size_t width = 0;

  auto merit() const { return std::tie(titles, regular_rows, width); }
};

Dialect try_dialect(const Source& source, char separator,
                    const Callback<bool(std::string_view)>& known) {
  Dialect dialect{separator};
  std::map<std::size_t, std::size_t> rows_of_width;
  RowReader reader(source, separator);
  try {
    for (std::size_t i = 0; i < sampled_rows; ++i) {
      const auto row = reader.next();
      if (!row) break;
      const std::size_t titles = count_if(row->cells, known, title_key);
      if (titles > dialect.titles) {
        dialect.titles = titles;
        dialect.header_row = i;
      }
      const std::size_t width = row->cells.size();
      if (width > 1 && ++rows_of_width[width] > dialect.regular_rows) {
        dialect.regular_rows = rows_of_width[width];
        dialect.width = width;
      }
    }
  } catch (const Error&) {
    return dialect;  // If it is still the best, `read_csv` reports the error.
  }
  return dialect;
}

std::string csv_cell(std::string_view text) {
  const auto is_plain = [](char c) {
    return c >= ' ' && c <= '~' && c != '"' && c != ',' && c != ';';
  };
  if (!needs_guard(text) && all_of(text, is_plain)) return std::string(text);
  std::string cell = join(mapped(split(replace_all(text, "\t", " "), '\n'), printable), "\n");
  if (needs_guard(cell)) cell.insert(0, 1, '\'');
  if (cell.find_first_of(",;\"\n") == nowhere) return cell;
  return '"' + replace_all(cell, "\"", "\"\"") + '"';
}

}  // namespace

std::string_view CsvRow::operator[](std::size_t column) const {
  const std::string_view cell = column < cells.size() ? trim(cells[column]) : "";
  return cell.starts_with('\'') && needs_guard(cell) ? trim(cell.substr(1)) : cell;
}

std::size_t CsvTable::column(std::string_view key) const {
  return header ? position_of(header->cells, key, title_key).value_or(no_column) : no_column;
}

std::string title_key(std::string_view title) {
  constexpr std::size_t longest_read = 300;
  const std::string folded = fold_case(title.substr(0, character_start(title, longest_read)));
  std::string key;
  for (std::string_view rest = folded; !rest.empty();) {
    const char32_t character = take_character(rest);
    if (character != '_' && is_word_character(character)) append_character(key, character);
  }
  return key;
}

CsvTable read_csv(const Source& source, const Callback<bool(std::string_view key)>& known) {
  Dialect best;
  for (const char separator : {',', ';', '\t', '|'}) {
    const Dialect dialect = try_dialect(source, separator, known);
    if (dialect.merit() > best.merit()) best = dialect;
  }
  RowReader reader(source, best.separator);
  CsvTable table;
  for (std::size_t i = 0; best.titles > 0 && i <= best.header_row; ++i) {
    table.header = reader.next();
  }
  std::size_t cells = 0;
  while (auto row = reader.next()) {
    cells += row->cells.size();
    if (cells > limits::csv_cells || table.rows.size() == limits::csv_rows) {
      source.fail(reader.offset(), "the table is larger than the limit of {} rows or {} cells",
                  grouped(limits::csv_rows), grouped(limits::csv_cells));
    }
    table.rows.push_back(*std::move(row));
  }
  return table;
}

std::string csv_line(const std::vector<std::string>& cells) {
  return join(mapped(cells, csv_cell), ",") + '\n';
}

}  // namespace showwork
