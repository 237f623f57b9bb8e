#pragma once

#include "marking/procedures/script.hpp"

// The grammar's rules. Each takes what it reads, and throws Unclear if that is not next. One that
// returns an optional takes nothing, and gives nothing, if it does not apply.

namespace showwork::procedures {

inline constexpr int deepest_nesting = 40;
inline constexpr std::string_view modifiers =
    "public private static const final unsigned struct inline half";

template <class... Operands>
Expression make(Op op, Operands... operands) {
  Expression made{op};
  (made.operands.push_back(std::move(operands)), ...);
  return made;
}

inline Expression constant(Op op, int number) { return {op, {}, number}; }

/// Calls `visit` with each expression, and its statement, from the outside in.
template <class Visit>
void each_expression(Expression& expression, Statement& statement, const Visit& visit) {
  visit(expression, statement);
  for (Expression& operand : expression.operands) each_expression(operand, statement, visit);
}

template <class Visit>
void each_expression(Block& block, const Visit& visit) {
  for (Statement& statement : block) {
    each_expression(statement.value, statement, visit);
    each_expression(statement.target, statement, visit);
    each_expression(statement.body, visit);
    each_expression(statement.otherwise, visit);
  }
}

template <class Visit>
void each_expression(Program& program, const Visit& visit) {
  each_expression(program.top, visit);
  for (Function& function : program.functions) each_expression(function.body, visit);
}

// expressions.cpp

/// Where `and` may begin the next statement.
Expression read_value(Code& in);
Expression read_test(Code& in);
/// Without comparisons, so that it ends before the `in` of "put e in L".
Expression read_sum(Code& in);
Expression read_variable(Code& in);
/// `(h =>`. Gives the variable.
Expression read_lambda_header(Code& in);
/// The "edge" of "edge h".
void skip_noun(Code& in);

// actions.cpp

/// Adds the assignments, calls or English commands that are next: "add e to L".
void read_action(Code& in, Block& block);
/// The part of a loop after `for`, if it is not C's: `each edge h in f`, `i = 1 to n`.
Statement read_each(Code& in);
/// `return`, `break`, `continue` or `go to`.
std::optional<Statement> read_transfer(Code& in, bool is_in_loop);

// headers.cpp

/// All of a function's header, if it is followed by a body.
std::optional<Function> read_header(Code& in, bool is_at_top, bool is_first);

// statements.cpp

/// Its names are not looked up yet.
Program read_statements(Script& script);

// cues.cpp

bool is_sentence(std::span<const Token> line);
bool is_about_time(std::span<const Token> line);
/// Whether it may be a step of the procedure, and not only a remark on it.
bool may_be_step(std::span<const Token> line);
bool is_order(const Token& word);
/// Whether the word that is next is used as a variable: `done = true`.
bool is_variable(const Code& in);
bool at_end_word(const Code& in);
bool has_end_words(const Script& script);
bool calls_for_each(const Code& in);
/// Whether what follows `for` is only a test, or nothing: `for h != e {`.
bool is_bare_test(std::span<const Token> header);
/// Whether the line goes on past a semicolon, and nothing on it closes a body.
bool is_open_ended(const Code& in);
bool has_body_below(const Code& in);
bool begins_class(const Code& in);
/// Takes the `do` or `then` that a textbook puts on the line below its header.
bool take_marker_below(Code& in);
/// Whether the `while` that is next has no body of its own.
bool closes_repeat(const Code& in);

// dialects.cpp

/// Finds the other ways in which a program may be meant, once its names are looked up.
void find_doubts(Program& program, const Script& script);

// vocabulary.cpp

/// What a field, a method or a function of this name does.
std::optional<Op> operation_named(std::string_view name);
/// Op::copy, Op::set or Op::queue, if it is the name of such a type: `ArrayList`, `new_set`.
std::optional<Op> collection_named(std::string_view name);
/// C++ names a list by `L.begin(), L.end()`, and one of its ends by either.
void drop_iterators(Expression& call);
/// Makes `any(…)`, `all(…)` or `find(…) == L.end()` a test of what a list contains.
void rewrite_search(Expression& one);
bool is_type(std::string_view name);
/// Whether it cannot be a variable.
bool is_reserved(const Token& word);
/// Whether it says what sort of thing the next word is.
bool is_noun(const Token& word);
/// Whether it begins a statement.
bool is_command(const Token& word);

}  // namespace showwork::procedures
