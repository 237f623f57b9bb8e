#pragma once

#include "marking/judges/judgement.hpp"

namespace showwork {

/// A method that fills in a table, run on the student's own rows, however wrong they are.
class Replay {
 public:
  virtual ~Replay() = default;

  /// Why `row` is not what the method does next; nothing if it is. The place is left empty.
  virtual std::optional<Fault> check(const Value& row) const = 0;
  /// Goes on as if `row` were right.
  virtual void take(const Value& row) = 0;
  /// What is left to do, for a table that ends too soon.
  virtual Text remainder() const = 0;
};

using StartReplay = std::function<std::unique_ptr<Replay>(const Precision&)>;

/// Is given each of a student's rows in turn, and returns the row that the method puts after it, if
/// any. It may throw Error for a row that it cannot go on from.
using NextRow = std::function<std::optional<Value>(const Value& row)>;

/// For Convention::translate: the rows after the first, if that is `start`.
std::optional<Value> after_start(const Value& start, const Value& rows);

namespace judge {

/// The rows weigh the same, over the longer table. A row earns its share if it is the right row at
/// that place, and the follow-through share of that if it follows from the rows before it.
Judge steps(const char* noun, StartReplay start);

/// As `steps`, for a list in which each row is worked out from those before it. `start` is called
/// once for each answer, with the right rows.
Judge recurrence(const char* noun, std::function<NextRow(const List& right)> start);

}  // namespace judge
}  // namespace showwork
