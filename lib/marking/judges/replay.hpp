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

namespace judge {

/// The rows weigh the same, over the longer table. A row earns its share if it is the right row at
/// that place, and the follow-through share of that if it follows from the rows before it.
Judge steps(const char* noun, StartReplay start);

}  // namespace judge
}  // namespace showwork
