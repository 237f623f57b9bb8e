#include "core/base/csv.hpp"

#include "core/base/strings.hpp"
#include "core/base/unicode.hpp"

namespace showwork {
namespace {

constexpr std::string_view separators = ",;\t|";
/// This many rows are searched for the header and the separator.
constexpr std::size_t sampled_rows = 30;
constexpr std::size_t most_columns = 20'000;

/// Leading apostrophes are skipped, so that a guard can be told apart from one in the text.
bool needs_guard(std::string_view text) {
  text = trim(text.substr(std::min(text.find_first_not_of("' \t\n"), text.size())));
  if (text.find_first_of("=+-@") != 0) return false;
  const bool negative_number = text.find_first_not_of("0123456789.", 1) == std::string_view::npos;
  return !text.starts_with('-') || !negative_number;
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
    CsvRow row;
    while (!rest_.empty()) {
      row.offset = source_.offset_of(rest_);
      row.cells.clear();
      do {
        if (row.cells.size() == most_columns) {
          fail(fmt::format("this row is longer than the limit of {} cells", grouped(most_columns)));
        }
        row.cells.push_back(take_cell());
      } while (take_separator());
      if (any_of(row.cells, [](const auto& cell) { return !trim(cell).empty(); })) {
        return row;
      }
    }
    return std::nullopt;
  }

  [[noreturn]] void fail(std::string_view message) const {
    throw LocatedError(source_, source_.offset_of(rest_), message);
  }

 private:
  std::string take_cell() {
    std::string cell;
    const std::size_t start = std::min(rest_.find_first_not_of(' '), rest_.size());
    if (rest_.substr(start).starts_with('"')) {
      rest_.remove_prefix(start);
      cell = take_quoted();
    }
    const std::size_t size =
        std::ranges::find_if(rest_, [&](char c) { return c == separator_ || c == '\n'; }) -
        rest_.begin();
    cell += rest_.substr(0, size);
    rest_.remove_prefix(size);
    return cell;
  }

  std::string take_quoted() {
    std::size_t close = 0;
    while (true) {
      close = rest_.find('"', close + 1);
      if (close == std::string_view::npos) fail("this quotation mark is never closed");
      if (!rest_.substr(close + 1).starts_with('"')) break;
      ++close;
    }
    std::string cell = replace_all(rest_.substr(1, close - 1), "\"\"", "\"");
    rest_.remove_prefix(close + 1);
    return cell;
  }

  /// Also consumes the end of a line, but then returns false.
  bool take_separator() {
    const bool found = rest_.starts_with(separator_);
    rest_.remove_prefix(rest_.empty() ? 0 : 1);
    return found;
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
                    const std::function<bool(std::string_view)>& known) {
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
  std::string cell;
  for (const std::string_view line : split(text, '\n')) {
    cell.append(printable(replace_all(line, "\t", " "))) += '\n';
  }
  cell.pop_back();
  if (needs_guard(cell)) cell.insert(0, 1, '\'');
  if (cell.find_first_of(",;\"\n") == std::string::npos) return cell;
  return '"' + replace_all(cell, "\"", "\"\"") + '"';
}

}  // namespace

std::string_view CsvRow::operator[](std::size_t column) const {
  const std::string_view cell = column < cells.size() ? trim(cells[column]) : "";
  return cell.starts_with('\'') && needs_guard(cell) ? trim(cell.substr(1)) : cell;
}

std::size_t CsvTable::column(std::string_view key) const {
  if (!header) return no_column;
  const auto found = std::ranges::find(header->cells, key, title_key);
  return found == header->cells.end() ? no_column : found - header->cells.begin();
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

CsvTable read_csv(const Source& source, const std::function<bool(std::string_view key)>& known) {
  Dialect best;
  for (const char separator : separators) {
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
      reader.fail(fmt::format("the table is larger than the limit of {} rows or {} cells",
                              grouped(limits::csv_rows), grouped(limits::csv_cells)));
    }
    table.rows.push_back(*std::move(row));
  }
  return table;
}

std::string csv_line(const std::vector<std::string>& cells) {
  std::string line;
  for (const std::string& cell : cells) {
    if (&cell != &cells.front()) line += ',';
    line += csv_cell(cell);
  }
  return line += '\n';
}

}  // namespace showwork
