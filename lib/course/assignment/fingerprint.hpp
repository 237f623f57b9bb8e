#pragma once

#include "course/assignment/variant.hpp"

// A fingerprint tells whether a sheet answers these very questions. It is taken from the problems'
// own keys and never from our wording, so that it is the same in every release.

namespace showwork {

/// Covers the problem's data, any data file that it names, and which answers are asked. It does not
/// cover points, marking, the title, the statement or the author's own answer.
std::uint64_t digest_of(Node written, const Problem& problem);

/// "3f9a-07c2-be41". The order of the problems makes no difference.
std::string fingerprint_of(const Variant& variant);

/// Whether they differ in no more than letter case, hyphens and spaces.
bool same_fingerprint(std::string_view a, std::string_view b);

}  // namespace showwork
