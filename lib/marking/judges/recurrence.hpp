#pragma once

#include "marking/judges/judgement.hpp"

namespace showwork {

/// Is given each of a student's rows in turn, and returns the row that the method puts after it, if
/// any. It may throw Error for a row that it cannot go on from.
using NextRow = std::function<std::optional<Value>(const Value& row)>;

/// For Convention::translate: the rows after the first, if that is `start`.
std::optional<Value> after_start(const Value& start, const Value& rows);

namespace judge {

/// As `steps`, for a list in which each row is worked out from those before it. `start` is called
/// once for each answer, with the right rows.
Judge recurrence(const char* noun, std::function<NextRow(const List& right)> start);

}  // namespace judge
}  // namespace showwork
