#pragma once

#include "core/base/strings.hpp"
#include "core/base/tokens.hpp"
#include "marking/procedures/program.hpp"

namespace showwork::procedures {

/// `spellings` are separated by spaces.
bool has_any(std::span<const Token> tokens, std::string_view spellings);

/// The tokens of pseudocode: those of an answer, with names and operators put together again.
struct Script {
  struct Position {
    std::size_t line = 0;
    int indent = 0;
    /// The number that the student gave the line, or 0.
    int step = 0;
  };

  /// Throws Unclear if it is too long.
  explicit Script(std::string_view text);
  Script(const Script&) = delete;
  Script& operator=(const Script&) = delete;

  bool has(std::string_view spellings) const { return has_any(tokens, spellings); }

  /// Without comments. The tokens point into them.
  std::vector<std::string> lines;
  /// The same, from the first token on.
  std::vector<std::string> statements;
  /// They begin and end with `\n`. There is none inside round or square brackets.
  std::vector<Token> tokens;
  std::vector<Position> positions;
  /// The line of a comment that stands in for code: "the same for the other end".
  std::optional<std::size_t> elision;
  /// The line of a remark that may change it: "(unless it is v)".
  std::optional<std::size_t> proviso;
};

/// A place in a Script.
class Code : public Cursor {
 public:
  explicit Code(const Script& script) : Cursor(script.tokens), script_(&script) {}

  const Script& script() const { return *script_; }
  /// That of the next token.
  const Script::Position& place() const;
  bool starts_line() const { return previous().is("\n"); }
  /// The tokens from here to the end of the line.
  std::span<const Token> rest_of_line() const;
  /// Whether the token so far ahead is `=`, `:=` or `←`.
  bool assigns(std::size_t ahead = 0) const { return peek(ahead).is_any("= := <-"); }

  /// Takes the next token, whatever it is.
  const Token& next() { return take_next() ? previous() : peek(); }
  /// Takes `<Edge*>`, if that is next.
  bool take_type_arguments();
  /// Takes the `<Edge>*&` or `[]` after the name of a type. Returns whether there was any.
  bool take_type_signs();
  void expect(std::string_view spellings) {
    if (!take_any(spellings)) refuse();
  }

  [[noreturn]] void fail(std::string why) const { throw Unclear{place().line, std::move(why)}; }
  /// Fails because of the next token.
  [[noreturn]] void refuse() const;

 private:
  const Script* script_;
};

// The grammar's rules. Each takes what it reads, and throws Unclear if that is not next. One that
// returns an optional takes nothing, and gives nothing, if it does not apply.

inline constexpr std::string_view end_words =
    "end endif endwhile endfor endforeach endloop endrepeat endfunction endprocedure fi od done "
    "wend";
inline constexpr int deepest_nesting = 40;
inline constexpr std::string_view modifiers =
    "public private static const final unsigned struct inline half";

Expression make(Op op, auto... operands) {
  Expression made{op};
  (made.operands.push_back(std::move(operands)), ...);
  return made;
}

inline Expression constant(Op op, int number) { return {op, {}, number}; }

inline Expression negated_if(bool is_negated, Expression test) {
  return is_negated ? make(Op::negate, std::move(test)) : std::move(test);
}

/// Its operand, if it has only one.
inline Expression unwrapped(Expression list) {
  return list.operands.size() == 1 ? std::move(list.operands[0]) : std::move(list);
}

/// Calls `visit` with each expression, and its statement, from the outside in.
void each_expression(Expression& expression, Statement& statement, const auto& visit) {
  visit(expression, statement);
  for (Expression& operand : expression.operands) each_expression(operand, statement, visit);
}

void each_expression(Block& block, const auto& visit) {
  for (Statement& statement : block) {
    each_expression(statement.value, statement, visit);
    each_expression(statement.target, statement, visit);
    each_expression(statement.body, visit);
    each_expression(statement.otherwise, visit);
  }
}

void each_expression(Program& program, const auto& visit) {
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

/// All of a function's header, if it is followed by a body.
std::optional<Function> read_header(Code& in, bool is_at_top, bool is_first);

// statements.cpp

/// Its names are not looked up yet.
Program read_statements(Script& script);

// vocabulary.cpp

bool is_sentence(std::span<const Token> line);
bool is_about_time(std::span<const Token> line);
/// Whether it may be a step of the procedure, and not only a remark on it.
bool may_be_step(std::span<const Token> line);
bool is_order(const Token& word);
/// Whether the word that is next is used as a variable: `done = true`.
bool is_variable(const Code& in);
bool at_end_word(const Code& in);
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

// dialects.cpp

/// Finds the other ways in which a program may be meant, once its names are looked up.
void find_doubts(Program& program, const Script& script);

}  // namespace showwork::procedures
