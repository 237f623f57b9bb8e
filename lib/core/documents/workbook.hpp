#pragma once

#include "core/base/prelude.hpp"

namespace showwork {

struct Worksheet {
  std::string name;
  /// Its cells as a spreadsheet shows them, with each row on the line of its number.
  std::string csv;
};

/// The sheets of an .xlsx file that are neither hidden nor empty. Throws Error.
std::vector<Worksheet> read_workbook(std::string bytes);

}  // namespace showwork
