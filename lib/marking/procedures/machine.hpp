#pragma once

#include <deque>

#include "marking/procedures/run.hpp"

namespace showwork::procedures {

/// The state of a run, and the operations on its values. run.cpp walks the tree.
class Machine {
 protected:
  using Kind = Datum::Sort;
  using Operands = std::span<const Datum>;

  /// Thrown when a run passes a cap.
  struct Stopped {};

  struct List {
    Op sort = Op::copy;  // Or Op::set, or Op::queue.
    Data items;
    /// If it is used as a table: a value for each item.
    Data values;
    int first_index = 0;
  };

  Machine(const Input& input, const Settings& settings, Run& run)
      : input_(input), mesh_(*input.mesh), settings_(settings), run_(run) {}

  void spend(std::size_t steps) {
    run_.steps += steps;
    if (run_.steps > settings_.most_steps) throw Stopped();
  }
  [[noreturn]] void fail(std::string why) const { throw Unclear{run_.line, std::move(why)}; }
  /// Fails because `value` is not `wanted`: "a list".
  [[noreturn]] void refuse(Datum value, std::string_view wanted) const;

  /// For any operation after Op::list, except Op::output.
  Datum apply(Op op, Operands operands);
  bool is_true(Datum value);
  Datum new_list(Data items = {}, Op sort = Op::copy);
  List& list(Datum value);
  /// A list, or the sides of a face.
  Datum sequence(Datum value);
  /// Adds `item`, or each of its items if it is a list.
  void extend(Datum to, Datum item);
  void set_item(Datum table, Datum key, Datum value);
  /// Notes the row that is putting it in a list.
  Datum stamped(Datum item) const;

  const Input& input_;
  const Dcel& mesh_;
  const Settings& settings_;
  Run& run_;

 private:
  int as(Datum::Sort sort, Datum value) const;
  Datum only(Operands operands) const;
  std::pair<Datum, Datum> both(Operands operands) const;
  bool are_equal(Datum a, Datum b);
  Datum calculate(Op op, Operands operands);

  Datum field(Op op, Datum owner);
  HalfEdge incident(Datum owner);
  bool crosses(Operands operands);
  Datum elements(Op op, Datum owner);

  Datum build(Op op, Operands operands);
  Datum read(Op op, Operands operands);
  Datum change(Op op, Operands operands);
  Datum insert(Op op, Operands operands);
  Datum difference(Datum whole, Datum part);
  Datum range(Operands operands);
  Datum slice(Operands operands);
  Datum item(Datum table, Datum key);
  Data::iterator find(List& in, Datum wanted);
  bool holds(List& in, Datum wanted) { return find(in, wanted) != in.items.end(); }
  Data::iterator at(List& in, int index) const;

  std::deque<List> lists_;
  /// Its vertices, half-edges and faces, once they are wanted.
  std::array<Datum, 3> whole_mesh_;
  /// The number of ways to choose the first `incident` that was asked for.
  std::size_t first_choices_ = 1;
};

inline constexpr Datum nothing{Datum::Sort::nothing};
inline Datum truth(bool holds) { return {Datum::Sort::truth, 0, holds ? 1 : 0}; }
inline Datum number(std::int64_t n) { return {Datum::Sort::number, 0, static_cast<int>(n)}; }

}  // namespace showwork::procedures
