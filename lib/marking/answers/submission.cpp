#include "marking/answers/submission.hpp"

#include <fmt/core.h>

#include "core/base/strings.hpp"
#include "core/base/unicode.hpp"
#include "core/spec/json_cleanup.hpp"
#include "marking/answers/read_answers.hpp"

namespace showwork {
namespace {

/// Whether an object's first key follows, after any comments. A set, `{a, b}`, is not JSON.
bool is_json(std::string_view text) {
  text = after_padding(text);
  if (!text.starts_with('{')) return false;
  text = after_padding(text.substr(1));
  return text.empty() || text.find_first_of("\"}/#") == 0 || text.starts_with("“") ||
         text.starts_with("„") || text.substr(0, 12).find("answers") != nowhere;
}

}  // namespace

void check_sheet_size(const Source& sheet) {
  if (sheet.text.size() <= most_sheet_bytes) return;
  throw Error(fmt::format("{} is larger than the limit of {} MiB for a sheet",
                          printable(sheet.name), most_sheet_bytes >> 20));
}

std::vector<Entry> read_submission(const Source& sheet, const SheetForm& form) {
  check_sheet_size(sheet);
  if (!is_json(sheet.text)) return read_text_answers(sheet.text, form);
  const Document document = Document::parse(sheet);
  return read_json_answers(document.root().member("answers").value_or(document.root()), form);
}

}  // namespace showwork
