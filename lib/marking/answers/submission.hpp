#pragma once

#include "core/base/error.hpp"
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
  /// The other ways to read it.
  std::vector<Alternative> others;
};

/// The answers on a text sheet or in JSON. One that is not asked for is listed, but not read. A
/// fault in one answer does not affect the others. Throws Error only for JSON that is broken, or a
/// sheet past the limit.
std::vector<Entry> read_submission(const Source& sheet, const SheetForm& form);

}  // namespace showwork
