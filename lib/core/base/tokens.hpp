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
  /// `spellings` are separated by spaces.
  bool is_any(std::string_view spellings) const;
  bool is_word() const { return sort == Sort::word; }
  bool is_number() const { return sort == Sort::number; }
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
  const Token* position() const { return at_; }
  std::span<const Token> rest() const { return {at_, end_}; }
  /// Past the last token, one whose sort is `end`.
  const Token& peek(std::size_t ahead = 0) const {
    static const Token end;
    return ahead < rest().size() ? at_[ahead] : end;
  }
  const Token& previous() const { return at_[-1]; }
  /// How many tokens the bracket that is next takes, with its content; 0 if it is never closed.
  std::size_t group_size() const;
  /// What was typed from `start` to here.
  std::string_view typed_since(const Token* start) const;

  void move_to(const Token* position) { at_ = position; }
  void end_at(const Token* position) { end_ = position; }
  void skip(std::size_t count = 1) { at_ += std::min(count, rest().size()); }
  /// Skips one token, or a whole bracket.
  void skip_unit() { skip(std::max<std::size_t>(group_size(), 1)); }
  /// Takes whatever is next, if anything is.
  bool take_next() { return !done() && advance(); }
  bool take(std::string_view spelling) { return peek().is(spelling) && advance(); }
  bool take_any(std::string_view spellings) { return peek().is_any(spellings) && advance(); }
  /// Takes the tokens that spell `phrase`, whose spaces do not matter: "not admissible", "^(-1)".
  bool take_phrase(std::string_view phrase);

 private:
  bool advance() {
    ++at_;
    return true;
  }

  const Token* at_;
  const Token* end_;
};

}  // namespace showwork
