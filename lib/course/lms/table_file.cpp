#include "course/lms/table_file.hpp"

#include "core/base/csv.hpp"
#include "core/base/files.hpp"
#include "core/base/strings.hpp"
#include "core/base/unicode.hpp"
#include "core/documents/workbook.hpp"

namespace showwork {
namespace {

std::string best_sheet(const std::vector<Worksheet>& sheets,
                       const std::function<bool(std::string_view)>& known) {
  std::vector<const Worksheet*> best;
  std::ptrdiff_t most_titles = 0;
  for (const Worksheet& sheet : sheets) {
    const CsvTable table = read_csv({sheet.name, sheet.csv}, known);
    const auto titles = count_if(table.header.value_or(CsvRow()).cells, known, title_key);
    if (titles > most_titles) best.clear();
    if (titles >= most_titles) best.push_back(&sheet);
    most_titles = std::max(most_titles, titles);
  }
  if (best.size() > 1) {
    throw Error("the table could be in the sheet {} or in {}; hide or remove one",
                in_quotes(best[0]->name), in_quotes(best[1]->name));
  }
  return best.empty() ? "" : best.front()->csv;
}

}  // namespace

Source read_table_file(const std::string& path, const Encoding& encoding,
                       const std::function<bool(std::string_view key)>& known) {
  return read_source(path, encoding, [&](std::string bytes) {
    if (!bytes.starts_with("PK\x03\x04")) return decode_text(std::move(bytes), encoding);
    return best_sheet(read_workbook(std::move(bytes)), known);
  });
}

}  // namespace showwork
