#pragma once

#include <optional>
#include <string_view>

#include "marking/answers/field.hpp"

// Separates a student's remarks from their answer. Doubtful text counts as part of the answer, so
// it is reported as unreadable instead of being dropped.

namespace showwork {

/// Whether a line below a field's label is prose.
bool is_remark(std::string_view line, const Field& field);

/// The remark at the end of a line: `# ...`, `// ...`, or words in brackets. It may be empty.
std::string_view trailing_remark(std::string_view line, const Field& field);

/// Another answer that a remark on this line offers: the 8 of `9 (no wait, 8)`. `read_answer` can
/// read it.
std::optional<std::string_view> second_thought(std::string_view line, const Field& field);

}  // namespace showwork
