#pragma once

#include <string_view>

#include "marking/answers/field.hpp"

// Telling a student's remarks from their answer. When in doubt these say that it is the answer,
// which is then reported as unreadable, and not dropped.

namespace showwork {

/// Whether a line below a field's label is prose.
bool is_remark(std::string_view line, const Field& field);

/// The remark at the end of a line: `# ...`, `// ...`, or words in brackets. It may be empty.
std::string_view trailing_remark(std::string_view line, const Field& field);

}  // namespace showwork
