#include "marking/answers/submission.hpp"

#include "core/base/strings.hpp"
#include "core/base/unicode.hpp"
#include "core/base/work.hpp"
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
  throw Error("{} is larger than the limit of {} MiB for a sheet", printable(sheet.name),
              most_sheet_bytes >> 20);
}

std::vector<Entry> read_within_limit(const SheetForm& form, std::size_t offset,
                                     const std::function<std::vector<Entry>()>& read) {
  try {
    return metered(read);
  } catch (const TooMuchWork&) {
    const Unreadable fault{
        "the answers to this problem take too much work to read; make them shorter or simpler"};
    std::vector<Entry> entries;
    for (const Field& field : form.fields) {
      if (field.asked) entries.push_back({field.name, fault, offset});
    }
    return entries;
  }
}

std::vector<Entry> read_submission(const Source& sheet, const SheetForm& form) {
  check_sheet_size(sheet);
  if (!is_json(sheet.text)) {
    return read_within_limit(form, 0, [&] { return read_text_answers(sheet.text, form); });
  }
  const Document document = Document::parse(sheet);
  const Node answers = document.root().member("answers").value_or(document.root());
  return read_within_limit(form, answers.offset(),
                           [&] { return read_json_answers(answers, form); });
}

}  // namespace showwork
