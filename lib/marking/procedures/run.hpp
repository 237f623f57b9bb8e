#pragma once

#include "marking/procedures/program.hpp"
#include "math/mesh/dcel.hpp"

// The interpreter. It reaches nothing but the mesh, which it cannot change.

namespace showwork::procedures {

/// A value in a running procedure.
struct Datum {
  /// The first two are states of a variable: `borrowed` stands for that of the main code.
  enum class Sort : std::uint8_t {
    unset,
    borrowed,
    nothing,
    truth,
    number,
    vertex,
    half_edge,
    face,
    point,
    mesh,
    list
  };

  Sort sort = Sort::unset;
  /// For an item of a list: the row of the trace that put it there.
  std::uint16_t row = 0;
  int value = 0;

  static Datum of(Vertex v) { return {Sort::vertex, 0, static_cast<int>(v.value())}; }
  static Datum of(HalfEdge e) { return {Sort::half_edge, 0, static_cast<int>(e.value())}; }
  static Datum of(Face f) { return {Sort::face, 0, static_cast<int>(f.value())}; }

  bool operator==(const Datum& other) const { return sort == other.sort && value == other.value; }
};

using Data = std::vector<Datum>;

struct Input {
  const Dcel* mesh = nullptr;
  /// In the order of the names that the program was read with.
  Data given;
  /// For each half-edge, whether the given segment crosses it.
  std::vector<bool> crossed;
};

struct Settings {
  Dialect dialect;
  /// Decides which half-edge each `incident` is (see Run::rounds).
  std::size_t round = 0;
  /// A step is one operation, or one item of a list that is copied. So this caps memory too.
  std::size_t most_steps = 100'000;
  /// Of the trace.
  std::size_t most_rows = 0;
};

/// One thing that a run did.
struct Row {
  enum class Sort { assigned, tested, returned };

  Sort sort;
  std::size_t line = 0;
  /// Of the variable.
  std::string name;
  Datum value;
  /// If the value is a list.
  Data items;
};

struct Run {
  bool has_ended = false;
  Data result;
  /// Whether the result is a set, which has no order.
  bool is_unordered = false;
  std::size_t steps = 0;
  /// What it cost: its steps, and the work of stopping it.
  std::size_t work = 0;
  /// Where it was when it ended or was stopped.
  std::size_t line = 0;
  /// Rounds 0 to `rounds` - 1 try every `incident` of each vertex or face that it asked about, and
  /// every pair for the first two.
  std::size_t rounds = 1;
  /// Each of those, with its half-edge.
  std::vector<std::pair<Datum, HalfEdge>> incidents;
  /// The line of a loop whose body never ran, or 0.
  std::size_t idle_loop = 0;
  /// The line where it went through a face's sides without saying where to begin, or 0.
  std::size_t lists_sides = 0;
  std::vector<Row> rows;
};

/// Throws Unclear if an operation does not fit its values, as a misreading may be the cause.
Run run(const Program& program, const Input& input, const Settings& settings);

}  // namespace showwork::procedures
