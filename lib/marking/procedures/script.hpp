#pragma once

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

  void skip_any(std::string_view spellings) {
    while (take_any(spellings)) continue;
  }
  /// Takes one of `phrases` (see Cursor::take_phrase), which are separated by commas.
  bool take_one_of(std::string_view phrases);
  /// Takes `<Edge*>`, if that is next.
  bool take_type_arguments();
  /// Takes the `<Edge>*&` or `[]` after the name of a type. Returns whether there was any.
  bool take_type_signs();
  void expect(std::string_view spellings);

  [[noreturn]] void fail(std::string why) const { throw Unclear{place().line, std::move(why)}; }
  /// Fails because of the next token.
  [[noreturn]] void refuse() const;

 private:
  const Script* script_;
};

}  // namespace showwork::procedures
