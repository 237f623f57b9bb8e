#pragma once

#include "core/spec/document.hpp"
#include "marking/answers/field.hpp"

namespace showwork {

/// A sheet is not read if it is larger than this.
inline constexpr std::size_t most_sheet_bytes = std::size_t{2} << 20;

struct Unreadable {
  std::string why;
};

/// An answer as it was found. One sheet may give the same answer more than once.
struct Entry {
  std::string name;
  std::variant<Value, Unreadable> content;
  /// In the sheet: where it begins, or where it cannot be read.
  std::size_t offset = 0;
  /// Worked out from something else that was written, so any outright answer comes first.
  bool implied = false;
  /// Where each remark begins that was passed over within it.
  std::vector<std::size_t> remarks;

  struct Alternative {
    Value value;
    /// Readings with the same number are equally good conventions, and the best of them counts.
    /// `content` has the number 0.
    std::size_t guess = 0;
  };
  /// The other ways to read it. If it is unreadable, these are lenient, and count only if right.
  std::vector<Alternative> others;
};

/// The answers on a text sheet or in JSON. One that is not asked for is listed, but not read. A
/// fault in one answer does not affect the others. Throws Error only for JSON that is broken, or a
/// sheet past the limit.
std::vector<Entry> read_submission(const Source& sheet, const SheetForm& form);

/// Finds each answer on a text sheet and reads it. If the sheet has a section headed "Answers" and
/// underlined, as a solution does, nothing before that is read.
std::vector<Entry> read_text_answers(std::string_view sheet, const SheetForm& form);

/// The same for the text of one answer, with no label.
std::vector<Entry> read_answer_text(std::string_view text, const Field& field,
                                    const SheetForm& form);

/// Reads an object of answers, shaped as a solution's are. Any value may be a string in the
/// notation of a text sheet instead, and an empty string is no answer.
std::vector<Entry> read_json_answers(Node answers, const SheetForm& form);

/// Puts every entry at `node`, for answers that were read from a string in JSON.
std::vector<Entry> placed_at(Node node, std::vector<Entry> entries);

/// Throws Error if the sheet is larger than `most_sheet_bytes`.
void check_sheet_size(const Source& sheet);

/// Returns `read()`, which reads the answers to one problem under a work meter. If the meter runs
/// out, every answer that is asked is unreadable, at `offset` in the sheet.
std::vector<Entry> read_within_limit(const SheetForm& form, std::size_t offset,
                                     const Callback<std::vector<Entry>()>& read);

}  // namespace showwork
