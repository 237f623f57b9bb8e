#pragma once

#include "marking/answers/field.hpp"

// For a list of numbers that each belong to an item of another answer. A student may label them
// with those items, `a=7, s=5`, and need not then keep to their order.

namespace showwork {

/// For Notation::read: a record in the order written, if every number is labelled with a name.
std::optional<Value> read_labelled_numbers(Reader& in);

/// For Part::arrange: the numbers, in the first of `orders` that has all their labels. They stay as
/// they are written if that keeps to any of `orders`, or if none has all.
List arranged(Record labelled, std::span<const List> orders);

}  // namespace showwork
