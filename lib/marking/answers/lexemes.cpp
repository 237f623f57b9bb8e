#include "marking/answers/lexemes.hpp"

#include "core/base/json_writer.hpp"
#include "core/base/strings.hpp"
#include "core/base/unicode.hpp"
#include "marking/answers/grammar.hpp"

namespace showwork {
namespace {

using SignSpellings = std::span<const SignSpelling>;

/// Takes a sign. The dash of `low-health` and the point of `v1.x` are within a name.
char take_sign(Reader& in, SignSpellings signs) {
  if (in.take("\n")) return '\n';
  const auto is_in_word = [](const Token& token) {
    return token.is_word() || token.is_number() || token.is("_");
  };
  const bool follows_word = !in.peek().spaced && is_in_word(in.previous());
  const bool leads_word = !in.peek(1).spaced && is_in_word(in.peek(1));
  if (in.peek().is_word() ? follows_word || leads_word
                          : in.peek().is_any("- .") && follows_word && leads_word) {
    return 0;
  }
  for (const auto& [typed, sign] : signs) {
    if (in.take_phrase(typed)) return sign;
  }
  return 0;
}

/// Takes a name of the lexicon that holds signs, unless it begins with another name.
bool take_known_name(Reader& in, SignSpellings signs) {
  Reader first = in;
  first.end_at(in.position() + 1);
  const Token* start = in.position();
  if (first.at_name() || in.lexicon().labels.take(in) == nullptr) return false;
  Reader name = in;
  name.move_to(start);
  for (name.end_at(in.position()); !name.done(); name.skip()) {
    if (name.sees(take_sign, signs)) return true;
  }
  return false;
}

bool has_sign(Reader line, SignSpellings signs) {
  for (line = line.up_to("\n"); !line.done(); line.skip()) {
    if (!line.peek().is_any(", . and is but do") && line.sees(take_sign, signs)) return true;
  }
  return false;
}

/// All that is typed on the lines that have a sign.
std::set<std::string_view> words_in_use(Reader in, SignSpellings signs) {
  std::set<std::string_view> used;
  for (; !in.done(); in.skip()) {
    const std::span<const Token> line = in.up_to("\n").rest();
    for (const Token& token : has_sign(in, signs) ? line : line.first(0)) used.insert(token.typed);
    in.skip(line.size());
  }
  return used;
}

/// Takes a line of prose, a bullet or a comment.
bool take_aside(Reader& in, SignSpellings signs, const std::set<std::string_view>& used) {
  if (in.peek().is("#") && in.peek().spaced) {
    if (in.attempt(take_note, Value())) return true;
    throw Misreading(in.here(), "this comment may change the answer");
  }
  if (!in.starts_line()) return false;
  // A line that begins with a name of the student's own is not prose.
  if (!has_sign(in, signs) && !used.contains(in.peek().typed) && in.attempt(take_prose)) {
    return true;
  }
  // "Stage 1" may be a name, and so may the 1 of `1: sit`.
  return !in.peek().is_word() &&
         in.attempt([](Reader& item) { return take_marker(item) && !item.previous().is(":"); });
}

}  // namespace

std::string Lexeme::name() const {
  if (is_quoted()) return tokens_of(typed).back().text;
  const std::vector<std::string_view> words = split_words(typed);
  return normalized(unescaped(join({words.begin(), words.end()}, " ")));
}

std::vector<Lexeme> take_lexemes(Reader& in, SignSpellings signs) {
  std::vector<Lexeme> lexemes;
  bool is_in_name = false;
  const std::set<std::string_view> used = words_in_use(in, signs);
  while (!in.done()) {
    if (take_aside(in, signs, used)) continue;
    const Token* start = in.position();
    const bool is_whole =
        in.peek().sort == Token::Sort::quoted ? in.take_next() : in.attempt(take_known_name, signs);
    const char sign = is_whole ? '\0' : take_sign(in, signs);
    if (in.peek().is("\"") && in.position() == start) {
      throw Misreading(in.here(), "this quote is never closed");
    }
    if (in.position() == start) in.skip();
    if (sign == 0 && is_in_name && !is_whole) {
      lexemes.back().typed = spanning(lexemes.back().typed, in.previous().typed);
    } else {
      lexemes.push_back({sign, in.typed_since(start)});
    }
    is_in_name = sign == 0 && !is_whole;
  }
  return lexemes;
}

Text written_name(const std::string& text, SignSpellings signs) {
  const auto is_plain = [](char c) { return is_letter(c) || is_digit(c) || c == '_'; };
  const bool is_word = !text.empty() && all_of(text, is_plain) &&
                       std::ranges::count(signs, fold_case(text), &SignSpelling::typed) == 0;
  return name(is_word ? text : replace_all(json_string(text), "  ", " \\u0020"));
}

}  // namespace showwork
