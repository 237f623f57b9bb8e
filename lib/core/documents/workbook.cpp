#include <charconv>

#include "core/documents/formats.hpp"

namespace showwork {
namespace {

using documents::Element;

/// A shared or an inline string, without the readings that Japanese text has beside it.
std::string string_in(const Element& item) {
  const auto of_run = [](const Element& run) { return run.name == "r" ? run["t"].all_text() : ""; };
  return replace_all(item["t"].all_text() + total_of(item.children, of_run), "_x000D_", "");
}

/// 0 for "A7", and 26 for "AA7".
std::size_t column_in(std::string_view reference) {
  std::size_t column = 0;
  for (const char letter : reference.substr(0, 3)) {
    if (is_letter(letter)) column = 26 * column + (to_upper(letter) - 'A' + 1);
  }
  return std::max<std::size_t>(column, 1) - 1;
}

/// Only the formats that change a number's meaning are applied: a percentage, and the leading
/// zeros of an ID.
std::string shown_number(std::string_view stored, std::string_view format) {
  double value = 0;
  if (std::from_chars(stored.data(), stored.data() + stored.size(), value).ec != std::errc()) {
    return std::string(stored);
  }
  if (format.ends_with('%')) return fmt::format("{:.15g}%", 100 * value);
  // A spreadsheet keeps 15 digits, and stores 2.3 as 2.2999999999999998.
  std::string digits = fmt::format("{:.15g}", value);
  const bool padded = format.size() <= 30 && strip(format, "0").empty() && whole_number(digits);
  if (padded && format.size() > digits.size()) digits.insert(0, format.size() - digits.size(), '0');
  return digits;
}

class WorkbookReader {
 public:
  explicit WorkbookReader(documents::Package& package) {
    package.xml("xl/sharedStrings.xml").for_each("si", [&](const Element& item) {
      strings_.push_back(string_in(item));
    });
    const Element styles = package.xml("xl/styles.xml");
    std::map<std::string_view, std::string_view> codes{{"9", "0%"}, {"10", "0.00%"}};
    styles["numFmts"].for_each("numFmt", [&](const Element& format) {
      codes[format.attribute("numFmtId")] = format.attribute("formatCode").substr(0, 100);
    });
    styles["cellXfs"].for_each("xf", [&](const Element& style) {
      formats_.emplace_back(codes[style.attribute("numFmtId")]);
    });
  }

  std::string csv_of(const Element& sheet) {
    std::string csv;
    std::size_t line = 1;
    sheet["sheetData"].for_each("row", [&](const Element& row) {
      const std::size_t number = whole_number(row.attribute("r")).value_or(line);
      const std::string cells = line_of(row);
      if (!cells.empty() && number > line) {
        count(number - line);
        csv.append(number - line, '\n');
        line = number;
      }
      csv.append(cells) += '\n';
      ++line;
    });
    return csv;
  }

 private:
  void count(std::size_t bytes) {
    if (bytes > bytes_left_) {
      throw Error("the workbook's cells are larger than the limit of {} MiB",
                  limits::xml_bytes >> 20);
    }
    bytes_left_ -= bytes;
  }

  std::string text_of(const Element& cell) const {
    const std::string_view type = cell.attribute("t");
    std::string value = cell["v"].all_text();
    if (type == "inlineStr") return string_in(cell["is"]);
    if (type == "s") {
      const std::size_t position = whole_number(value).value_or(strings_.size());
      if (position >= strings_.size()) throw Error("the workbook is damaged; save it again");
      return strings_[position];
    }
    // A formula that was never worked out must not pass for an empty cell.
    if (value.empty() && type != "str" && cell["f"].exists()) return '=' + cell["f"].all_text();
    if (type == "b") return value == "1" ? "TRUE" : "FALSE";
    if (!type.empty() && type != "n") return value;
    const std::size_t style = whole_number(cell.attribute("s")).value_or(0);
    return shown_number(value, style < formats_.size() ? formats_[style] : "");
  }

  std::string line_of(const Element& row) {
    std::string line;
    std::size_t commas = 0;
    std::size_t next_column = 0;
    row.for_each("c", [&](const Element& cell) {
      const std::size_t column = std::max(next_column, column_in(cell.attribute("r")));
      next_column = column + 1;
      const std::string text = text_of(cell);
      if (text.empty()) return;
      count(column - commas + text.size());
      line.append(column - commas, ',').append('"' + replace_all(text, "\"", "\"\"") + '"');
      commas = column;
    });
    return line;
  }

  std::vector<std::string> strings_;
  /// Of each style of cell.
  std::vector<std::string> formats_;
  std::size_t bytes_left_ = limits::xml_bytes;
};

}  // namespace

std::vector<Worksheet> read_workbook(std::string bytes) {
  documents::Package package(std::move(bytes));
  const Element workbook = package.xml("xl/workbook.xml");
  if (!workbook.exists()) {
    throw Error(
        "the file is a zip archive, or an office document other than .xlsx; save it as "
        ".xlsx or CSV");
  }
  std::map<std::string, std::string, std::less<>> paths;
  package.xml("xl/_rels/workbook.xml.rels").for_each("Relationship", [&](const Element& link) {
    const std::string target(link.attribute("Target"));
    paths.emplace(link.attribute("Id"),
                  target.starts_with('/') ? target.substr(1) : "xl/" + target);
  });
  WorkbookReader reader(package);
  std::vector<Worksheet> sheets;
  workbook["sheets"].for_each("sheet", [&](const Element& sheet) {
    const std::string* path = lookup(paths, sheet.attribute("id"));
    if (path == nullptr || sheet.attribute("state").ends_with("idden")) return;
    Worksheet read{std::string(sheet.attribute("name"))};
    read.csv = decode_text(reader.csv_of(package.xml(*path)));
    if (!trim(read.csv).empty()) sheets.push_back(std::move(read));
  });
  return sheets;
}

}  // namespace showwork
