#pragma once

#include "core/base/prelude.hpp"

// The one lexer for what people type: numbers in a problem file, and students' answers.

namespace showwork {

struct Token {
  enum class Sort { number, word, quoted, sign, end };

  Sort sort = Sort::end;
  /// Whether white space comes before it.
  bool spaced = true;
  /// One spelling for all the ways to type it. A word is in lower case, and has no digits. A sign
  /// is as a keyboard has it: `→` and `\to` are `->`. The end of a line is the sign `\n`, and text
  /// that is struck out is the sign `~~`. Quoted text is without its quotes and escapes.
  std::string text;
  std::string_view typed;

  bool is(std::string_view spelling) const { return sort != Sort::quoted && text == spelling; }
  bool is_any(std::string_view spellings) const;
  bool is_quoted() const { return sort == Sort::quoted; }
  bool is_word() const { return sort == Sort::word; }
  bool is_one_letter() const { return is_word() && text.size() == 1; }
  bool is_number() const { return sort == Sort::number; }
  bool is_alphanumeric() const { return is_word() || is_number(); }
  bool is_whole() const { return is_number() && text.find_first_of("./e") == std::string::npos; }
  bool opens() const { return is("(") || is("[") || is("{"); }
  bool closes() const { return is(")") || is("]") || is("}"); }
};

/// The first token is an extra `\n`. What only sets the look of the text is left out: colour codes,
/// Markdown's bold, and LaTeX's `$`, spacing and fonts. So is each comment line but the first line.
std::vector<Token> tokens_of(std::string_view text);

/// Whether the line begins with `//`, or with a `#` that is not part of `#1` or `#V`.
bool is_comment(std::string_view line);

/// `text` with the character for each `\u00e9`.
std::string unescaped(std::string_view text);

/// A place in a run of tokens. It is cheap to copy, which is how a parser goes back.
class Cursor {
 public:
  /// At the second of `tokens`, so that there is always a previous one.
  explicit Cursor(std::span<const Token> tokens)
      : at_(tokens.data() + 1), end_(tokens.data() + tokens.size()) {}

  bool done() const { return at_ == end_; }
  std::size_t size() const { return rest().size(); }
  const Token* position() const { return at_; }
  std::span<const Token> rest() const { return {at_, end_}; }
  /// Past the last token, one whose sort is `end`.
  const Token& peek(std::size_t ahead = 0) const {
    static const Token end;
    return ahead < size() ? at_[ahead] : end;
  }
  const Token& previous() const { return at_[-1]; }
  /// Whether the next tokens are one of each of these spellings in turn: `at("x y", "=")`.
  bool at(const auto&... spellings) const {
    std::size_t ahead = 0;
    return (peek(ahead++).is_any(spellings) && ...);
  }
  bool follows(std::string_view spellings) const { return previous().is_any(spellings); }
  /// Whether any token that is left is one of them.
  bool contains(std::string_view spellings) const;
  /// How many tokens the bracket that is next takes, with its content; 0 if it is never closed.
  std::size_t group_size() const;
  /// What was typed from `start` to here.
  std::string_view typed_since(const Token* start) const;

  void move_to(const Token* position) { at_ = position; }
  void end_at(const Token* position) { end_ = position; }
  void skip(std::size_t count = 1) { at_ += std::min(count, size()); }
  /// Skips one token, or a whole bracket.
  void skip_unit() { skip(std::max<std::size_t>(group_size(), 1)); }
  void skip_any(std::string_view spellings);
  /// Takes whatever is next, if anything is.
  bool take_next(std::size_t count = 1) { return count <= size() && advance(count); }
  bool take(std::string_view spelling) { return peek().is(spelling) && advance(1); }
  bool take_any(const auto&... spellings) {
    return at(spellings...) && advance(sizeof...(spellings));
  }
  /// Takes the tokens that spell `phrase`, whose spaces do not matter: "not admissible", "^(-1)".
  bool take_phrase(std::string_view phrase);
  /// Takes the first that is next of `phrases`, which are separated by `|`.
  bool take_any_phrase(std::string_view phrases);

 private:
  bool advance(std::size_t count) {
    at_ += count;
    return true;
  }

  const Token* at_;
  const Token* end_;
};

}  // namespace showwork
