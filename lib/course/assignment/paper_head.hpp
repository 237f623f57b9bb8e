#pragma once

#include "course/assignment/posing.hpp"

// What a sheet and a key both begin with.

namespace showwork {

/// An empty page on the variant's stationery.
Page headed_page(const Variant& variant, std::string title);

/// The student, the version and the fingerprint. For a terminal, they are as `check` finds them.
void add_identity(Steps& steps, const Variant& variant, Medium medium);

/// The rule for numbers, if all the problems that ask for any have the same one.
std::optional<Text> common_precision(const Variant& variant);

}  // namespace showwork
