#pragma once

#include "marking/judges/judgement.hpp"

// Whether what a student wrote is a given value.

namespace showwork {

/// Equal, with numbers to the standard's precision. An optional field may be left out, and so may
/// an entry of a map whose value is "none".
bool same(const Value& given, const Value& right, const Standard& standard);

/// Whether two items are the same, as `same` is or more leniently: an edge either way round.
using Same = std::function<bool(const Value& given, const Value& right, const Standard&)>;

/// With no allowance for rounding.
bool identical(const Value& given, const Value& right, const Standard& standard);

enum class Factor { sign, positive, nonzero };

/// For vectors: the same once `right` is multiplied by ±1, by a positive number, or by any but 0.
Same same_up_to(Factor allowed);

}  // namespace showwork
