#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "core/base/error.hpp"
#include "marking/answers/field.hpp"
#include "marking/answers/sheet_table.hpp"
#include "output/solution/value.hpp"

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
};

/// A table that a kind reads itself, because it answers several parts at once.
struct TableForm {
  /// The answers that it may give.
  std::vector<std::string> answers;
  std::function<bool(const Pieces& cells)> is_header;
  /// Throws Misreading.
  std::function<std::vector<Entry>(const SheetTable&)> read;
};

/// What a sheet may hold.
struct SheetForm {
  std::vector<Field> fields;
  std::optional<TableForm> table;
};

/// The answers to the fields that are asked, from a text sheet or from JSON. A fault in one answer
/// does not affect the others. Throws Error only for JSON that is broken, or a sheet past the
/// limit.
std::vector<Entry> read_submission(const Source& sheet, const SheetForm& form);

}  // namespace showwork
