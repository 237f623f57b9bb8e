#include "core/base/json_writer.hpp"
#include "marking/answers/grammar.hpp"

namespace showwork {
namespace {

/// Takes a name of the lexicon, which may hold signs, unless it begins with another name.
bool take_known_name(Reader& in) { return !in.first(1).at_name() && in.take_label(); }

/// Whether the line has a sign that prose would not have.
bool is_notation(const Reader& in, std::string_view signs) {
  Reader line = in.up_to("\n");
  while (!line.done() && (line.at(", . and is but do") || !at_sign(line, signs))) line.skip();
  return !line.done();
}

/// Whether the line is all in brackets, and has nothing that the notation has.
bool is_free_comment(const Reader& in) {
  std::optional<Reader> inner = in.run().is_lenient ? in.inside() : std::nullopt;
  if (!inner || in.group_size() != in.up_to("\n").size()) return false;
  while (!inner->done() && !inner->at_name() && !inner->at("-> => ,")) inner->skip();
  return inner->done();
}

/// Takes a line of prose, a bullet or a comment.
bool take_aside(Reader& in, std::string_view signs, const std::set<std::string_view>& used) {
  if (in.at("#") && in.peek().spaced) {
    if (!in.attempt(take_note, Value())) in.refuse("this comment may change the answer");
    return true;
  }
  if (!in.starts_line()) return false;
  if (is_free_comment(in) && in.attempt(take_comment, List(), "\n")) return true;
  // A line that begins with a name of the student's own is not prose.
  const bool may_be_prose = !is_notation(in, signs) && !used.contains(in.peek().typed);
  // "Stage 1" may be a name, and so may the 1 of `1: sit`.
  const auto take_bullet = [](Reader& item) { return take_marker(item) && !item.follows(":"); };
  return (may_be_prose && take_prose(in)) || (!in.peek().is_word() && in.attempt(take_bullet));
}

}  // namespace

bool at_sign(const Reader& in, std::string_view signs) {
  if (!in.at(signs) || in.sees(take_known_name)) return false;
  const auto is_in_word = [](const Token& one) { return one.is_alphanumeric() || one.is("_"); };
  const bool trails = !in.peek().spaced && is_in_word(in.previous());
  const bool leads = !in.peek(1).spaced && is_in_word(in.peek(1));
  return in.peek().is_word() ? !trails && !leads : !(in.at("- .") && trails && leads);
}

std::vector<Token> take_notation(Reader& in, std::string_view signs) {
  std::set<std::string_view> used;  // All that is typed on the lines of notation.
  for (Reader lines = in; !lines.done(); lines.skip()) {
    const Reader line = lines.take_up_to("\n");
    if (!is_notation(line, signs)) continue;
    for (const Token& token : line.rest()) used.insert(token.typed);
  }
  std::vector<Token> tokens{in.previous()};
  while (!in.done()) {
    if (!take_aside(in, signs, used) && in.take_next()) tokens.push_back(in.previous());
  }
  return tokens;
}

std::optional<std::string> take_free_name(Reader& in, const Callback<bool(Reader)>& is_end) {
  if (in.peek().is_quoted() && in.take_next()) return in.previous().text;
  const Token* start = in.position();
  while (!in.done() && !in.at("\n") && !in.peek().is_quoted() && !is_end(in)) {
    if (in.at("\"")) in.refuse("this quote is never closed");
    if (!in.attempt(take_known_name)) in.skip();
  }
  const std::vector<std::string_view> words = split_words(in.typed_since(start));
  if (words.empty()) return std::nullopt;
  return normalized(unescaped(join({words.begin(), words.end()}, " ")));
}

Text written_name(const std::string& text, std::string_view keywords) {
  const auto is_plain = [](char c) { return is_letter(c) || is_digit(c) || c == '_'; };
  const bool is_word =
      !text.empty() && all_of(text, is_plain) && !is_word_in(fold_case(text), keywords);
  return name(is_word ? text : replace_all(json_string(text), "  ", " \\u0020"));
}

}  // namespace showwork
