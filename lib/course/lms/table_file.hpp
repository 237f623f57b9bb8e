#pragma once

#include "core/base/error.hpp"

namespace showwork {

/// The text of a CSV file, or of a sheet of an .xlsx file as CSV. Of several sheets, it is the one
/// with the most titles that are `known` (see `read_csv`). Throws Error.
Source read_table_file(const std::string& path, const Encoding& encoding,
                       const std::function<bool(std::string_view key)>& known);

}  // namespace showwork
