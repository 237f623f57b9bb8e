#pragma once

#include "core/base/prelude.hpp"

// A student's pseudocode as a tree, whatever style it was written in.

namespace showwork::procedures {

/// Thrown for what cannot be read, or run, with certainty. Lines are counted from 1.
struct Unclear {
  std::size_t line = 0;
  /// It starts in lower case, and has no full stop.
  std::string why;
};

// clang-format off
enum class Op {
  // These have no operands, and a `number`.
  number, truth, nothing, mesh, given, variable,
  /// A field, method or function, until its name is looked up: `e.next` and `next(e)` are one.
  named,
  // These decide for themselves which operands to evaluate.
  helper, assign, declare, increase, both, either, choice, collect, list,
  negate, equal, less, minus, times, remainder,
  // The mesh.
  org, dest, twin, next, prev, left, right, onext, oprev, incident, is_obstacle, cross,
  vertices, half_edges, faces,
  // Reading a list.
  plus, unite, copy, set, queue, range, item, slice, first, head, last, top, size, is_empty,
  contains, reversed,
  // Changing one. `push` does not say at which end, and nor does `pop`.
  add, add_first, push, extend, remove, remove_first, remove_last, pop, clear, reverse, output,
};
// clang-format on

/// For any after Op::list.
inline constexpr std::size_t most_operands = 4;

constexpr bool adds(Op op) { return op >= Op::add && op <= Op::extend; }

struct Expression {
  Op op = Op::nothing;
  std::vector<Expression> operands;
  /// A constant, or the position of a variable, a helper or a given value. For `both` and `either`,
  /// 1 outside a test, where they may join two lists: `L1 | L2`.
  int number = 0;
  /// In lower case and without underscores, except that a variable keeps a capital first letter.
  std::string name;
  /// As it was typed.
  std::string spelling;
  /// Whether it follows a dot, so that a helper of the same name does not hide it.
  bool is_member = false;
};

struct Statement;
using Block = std::vector<Statement>;

struct Statement {
  enum class Sort { evaluate, branch, loop, each, give, leave, skip, jump };
  /// `either` is for `repeat until` above its body, which students use in both senses.
  enum class Test { before, after, either };

  Sort sort = Sort::evaluate;
  std::size_t line = 0;
  /// What is evaluated, tested, gone through or returned; for a jump, the number of the step.
  Expression value;
  Block body;
  /// The `else` of a branch, or the third part of a C `for`.
  Block otherwise;
  /// The variable of `each`.
  Expression target;
  Test test = Test::before;
  /// Whether `value` is the negation of what was written.
  bool is_until = false;
  /// Where a loop's test is written.
  std::size_t test_line = line;
  /// The number that the student gave its line, or 0.
  int step = 0;
};

struct Function {
  struct Parameter {
    Expression variable;
    /// The words of its type, run together.
    std::string type;
    std::optional<Expression> fallback;
    /// Whether it is marked as the caller's own variable: `Edge*& e`, `ref e`, `int* n`.
    bool is_reference = false;
  };

  std::string name;
  std::size_t line = 0;
  std::vector<Parameter> parameters;
  Block body;
};

/// A way to settle what pseudocode leaves open.
struct Dialect {
  bool counts_from_one = false;
  bool pushes_in_front = false;
  /// Whether a helper that assigns a variable of the main code changes that one.
  bool shares_variables = false;
  bool tests_after = false;
  /// Whether `0..2` leaves out 2.
  bool stops_short = false;
};

struct Program {
  /// Without comments and line numbers.
  std::vector<std::string> lines;
  Block top;
  std::vector<Function> functions;
  /// The call of the function that answers the question, if `top` does not.
  std::optional<Expression> entry;
  /// The variable that holds the answer if none is returned.
  std::optional<int> result;
  bool has_output = false;
  std::size_t variables = 0;
  /// Each differs from the default in a way that the student may have meant, at that line.
  std::vector<std::pair<Dialect, Unclear>> other_dialects;
  /// Words that were passed over, and that may hold a step which the code lacks.
  std::optional<Unclear> aside;
};

/// `given` are the names of the procedure's inputs: `v`; or `a`, `b`, `fa` and `fb`.
/// Throws Unclear.
Program read_program(std::string_view text, std::span<const std::string_view> given);

/// The lines of `text` as a Program numbers them.
std::vector<std::string_view> lines_of_code(std::string_view text);

}  // namespace showwork::procedures
