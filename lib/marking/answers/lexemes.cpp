#include "core/base/json_writer.hpp"
#include "marking/answers/grammar.hpp"

namespace showwork {
namespace {

using SignSpellings = std::span<const SignSpelling>;

/// Takes a sign. The dash of `low-health` and the point of `v1.x` are within a name.
char take_sign(Reader& in, SignSpellings signs) {
  if (in.take("\n")) return '\n';
  const auto is_in_word = [](const Token& one) { return one.is_alphanumeric() || one.is("_"); };
  const bool trails = !in.peek().spaced && is_in_word(in.previous());
  const bool leads = !in.peek(1).spaced && is_in_word(in.peek(1));
  if (in.peek().is_word() ? trails || leads : in.at("- .") && trails && leads) return 0;
  const auto* taken =
      first_where(signs, [&](const auto& one) { return in.take_phrase(one.typed); });
  return taken != nullptr ? taken->sign : '\0';
}

bool has_sign(Reader in, SignSpellings signs, std::string_view apart_from = "") {
  while (!in.done() && (in.at(apart_from) || !in.sees(take_sign, signs))) in.skip();
  return !in.done();
}

/// Takes a name of the lexicon that holds signs, unless it begins with another name.
bool take_known_name(Reader& in, SignSpellings signs) {
  const Reader start = in;
  return !in.first(1).at_name() && in.take_label() && has_sign(start.until(in), signs);
}

/// Whether the line has a sign that prose would not have.
bool is_notation(const Reader& in, SignSpellings signs) {
  return has_sign(in.up_to("\n"), signs, ", . and is but do");
}

/// Takes a line of prose, a bullet or a comment.
bool take_aside(Reader& in, SignSpellings signs, const std::set<std::string_view>& used) {
  if (in.at("#") && in.peek().spaced) {
    if (!in.attempt(take_note, Value())) in.refuse("this comment may change the answer");
    return true;
  }
  if (!in.starts_line()) return false;
  // A line that begins with a name of the student's own is not prose.
  const bool may_be_prose = !is_notation(in, signs) && !used.contains(in.peek().typed);
  // "Stage 1" may be a name, and so may the 1 of `1: sit`.
  const auto take_bullet = [](Reader& item) { return take_marker(item) && !item.follows(":"); };
  return (may_be_prose && take_prose(in)) || (!in.peek().is_word() && in.attempt(take_bullet));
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
  std::set<std::string_view> used;  // All that is typed on the lines of notation.
  for (Reader lines = in; !lines.done(); lines.skip()) {
    const Reader line = lines.take_up_to("\n");
    if (!is_notation(line, signs)) continue;
    for (const Token& token : line.rest()) used.insert(token.typed);
  }
  while (!in.done()) {
    if (take_aside(in, signs, used)) continue;
    const Token* start = in.position();
    const bool is_whole = start->is_quoted() ? in.take_next() : in.attempt(take_known_name, signs);
    const char sign = is_whole ? '\0' : take_sign(in, signs);
    const bool is_part = sign == 0 && !is_whole;
    if (is_part && in.at("\"")) in.refuse("this quote is never closed");
    if (is_part) in.skip();
    if (std::exchange(is_in_name, is_part) && is_part) {
      lexemes.back().typed = spanning(lexemes.back().typed, start->typed);
    } else {
      lexemes.push_back({sign, in.typed_since(start)});
    }
  }
  return lexemes;
}

Text written_name(const std::string& text, SignSpellings signs) {
  const auto is_plain = [](char c) { return is_letter(c) || is_digit(c) || c == '_'; };
  const bool is_word =
      !text.empty() && all_of(text, is_plain) && !has(signs, fold_case(text), &SignSpelling::typed);
  return name(is_word ? text : replace_all(json_string(text), "  ", " \\u0020"));
}

}  // namespace showwork
