#pragma once

#include "core/base/prelude.hpp"

namespace showwork {

/// The ID as sheets print it: in normal form C, with no space around it and single spaces within.
/// It may be empty. Throws Error if it is too long or has a control character.
std::string tidy_student(std::string_view id);

/// The ID for a sheet that will be read back. With `ascii`, it has escapes, and so keeps its
/// accents.
std::string spell_student(std::string_view id, bool ascii);

/// What all the tidy IDs of one student have in common.
std::string student_key(std::string_view id);

/// Whether two tidy IDs have the same variant. The case of the letters A to Z makes no difference.
bool same_student(std::string_view a, std::string_view b);

/// The seed of a student's version of a problem. The ID is tidy, or empty for the default variant.
std::uint64_t variant_seed(std::int64_t seed, std::string_view problem, std::string_view student);

}  // namespace showwork
