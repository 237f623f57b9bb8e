#pragma once

#include "marking/answers/field.hpp"
#include "marking/judges/judgement.hpp"

// For answers that are indices, counted from 0.

namespace showwork {

/// The index that a student's number is, if it is whole and below `count`.
std::optional<std::size_t> as_index(const Value& number, std::size_t count);

/// An index, or lists of them, as one who counts from 1 writes it.
Value counted_from_one(const Value& indices);

/// Lets names be written for indices, where the shape is `shape::number().or_named()`. Copies
/// share their data.
class Numbering {
 public:
  /// A name for each index. None may be the digits of another index.
  explicit Numbering(const std::vector<std::string>& names);

  std::shared_ptr<const Lexicon> lexicon() const { return lexicon_; }
  /// For Part::tidy: with its index in place of each name, at any depth.
  Value resolved(const Value& answer) const;

 private:
  std::shared_ptr<const std::map<std::string, std::size_t>> indices_;
  std::shared_ptr<const Lexicon> lexicon_;
};

// For a list of numbers that each belong to an item of another answer. A student may label them
// with those items, `a=7, s=5`, and need not then keep to their order.

/// For Notation::read: a record in the order written, if every number is labelled with a name.
std::optional<Value> read_labelled_numbers(Reader& in);

/// For Part::arrange: the numbers, in the first of `orders` that has all their labels. They stay as
/// they are written if that keeps to any of `orders`, or if none has all.
List arranged(Record labelled, std::span<const List> orders);

namespace judge {

/// `inner`, with no allowance for rounding, whatever the problem's tolerance.
Judge exactly(Judge inner);

}  // namespace judge
}  // namespace showwork
