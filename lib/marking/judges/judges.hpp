#pragma once

#include "marking/judges/judgement.hpp"

// The stock judges. docs/marking.md states the rule of each.

namespace showwork {

/// Why an answer will not do, or nothing if it will. Its numbers may have been rounded.
using Objection = Callback<std::optional<Fault>(const Value& given, const Precision&)>;

/// `judge`, after dealing with "none" on either side.
Judgement apply(const Judge& judge, const Value& given, const Value& right,
                const Standard& standard);

namespace judge {

/// By the shape: `whole` for a scalar or tuple, `sequence`, `path`, `entries` or `fields`.
Judge usual();

/// All or nothing.
Judge whole(Same alike = same);

/// All or nothing, where the key is only one of the right answers: any cycle, any safe path.
Judge any_valid(Objection objection);

// In these, each item that must be added, removed or replaced costs 1/n, where n items are right.
// So does each swap of neighbours, where order matters. `noun` is what feedback calls an item.

Judge sequence(const char* noun = "item", Same alike = same);
/// A sequence from any start.
Judge cycle(const char* noun = "item", Same alike = same);
/// In any order.
Judge set(const char* noun = "item", Same alike = same);
/// A sequence of the steps from each item to the next, so that its two ends earn nothing alone.
Judge path(Same alike = same, const char* noun = "place");

/// Each item against the one in its place, for answers to a numbered list of questions.
Judge positions(const char* noun = "item");
/// As `positions`, but an item that is wrong in two places, or in one of only two, was guessed. It
/// earns nothing where it happens to be right.
Judge worked_positions(const char* noun);

/// The mean over the entries of a map. An entry too many costs one.
Judge entries(Judge each = usual());

/// The mean over the fields of a record. An optional field counts only if it is wrong.
Judge fields(std::vector<std::pair<std::string_view, Judge>> special = {});

}  // namespace judge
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

using StartReplay = Callback<std::unique_ptr<Replay>(const Precision&)>;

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
Judge recurrence(const char* noun, Callback<NextRow(const List& right)> start);

}  // namespace judge
}  // namespace showwork
