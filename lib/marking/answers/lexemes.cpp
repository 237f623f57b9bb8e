#include "marking/answers/lexemes.hpp"

#include <algorithm>

#include "core/base/json_writer.hpp"
#include "core/base/strings.hpp"
#include "core/base/unicode.hpp"
#include "marking/answers/scan.hpp"

namespace showwork {
namespace {

using SignSpellings = std::span<const SignSpelling>;

/// The longest of `signs` that `text` begins with, or null. A word must be whole.
const SignSpelling* leading_sign(std::string_view text, SignSpellings signs) {
  const SignSpelling* longest = nullptr;
  for (const SignSpelling& one : signs) {
    const std::size_t size = one.typed.size();
    if (!std::ranges::equal(text.substr(0, size), one.typed, {}, to_lower)) continue;
    if (is_letter(one.typed.back()) && !first_word(text.substr(size, 4)).empty()) continue;
    if (longest == nullptr || size > longest->typed.size()) longest = &one;
  }
  return longest;
}

/// Words that hyphens join, as in "low-health", are one.
std::size_t word_length(std::string_view text) {
  std::size_t end = first_word(text).size();
  while (end > 0 && text.substr(end).starts_with('-')) {
    const std::size_t more = first_word(text.substr(end + 1)).size();
    if (more == 0) break;
    end += more + 1;
  }
  return end;
}

/// A long quoted name may have been wrapped, so it may continue on the next line.
std::size_t quoted_length(std::string_view text) {
  for (std::size_t at = 1; at < text.size(); at += text[at] == '\\' ? 2 : 1) {
    if (text[at] == '"') return at + 1;
  }
  throw Misreading(text, "these quotes are never closed");
}

Lexeme leading_lexeme(std::string_view text, SignSpellings signs) {
  if (text.front() == '\n') return {'\n', text.substr(0, 1)};
  if (text.front() == '"') return {0, text.substr(0, quoted_length(text))};
  const std::size_t word = word_length(text);
  const SignSpelling* sign = leading_sign(text, signs);
  if (sign != nullptr && sign->typed.size() >= word) {
    return {sign->sign, text.substr(0, sign->typed.size())};
  }
  std::string_view rest = text;
  take_character(rest);
  return {0, text.substr(0, std::max(word, text.size() - rest.size()))};
}

bool is_bare_name(const Lexeme& lexeme) { return lexeme.is_name() && !lexeme.is_quoted(); }

/// How many of the first lexemes make one name, such as `hit and run`; at least 1.
std::size_t pieces_of_name(std::span<const Lexeme> lexemes, const Lexicon& lexicon) {
  constexpr std::size_t most_pieces = 6;
  std::size_t pieces = 1;
  bool has_stranger = false;
  for (std::size_t i = 0; i < std::min(lexemes.size(), most_pieces); ++i) {
    const Lexeme& last = lexemes[i];
    if (last.sign == '\n' || last.is_quoted()) break;
    has_stranger = has_stranger || (last.is_name() && !lexicon.knows(last.typed));
    if (has_stranger && lexicon.knows(spanning(lexemes.front().typed, last.typed))) pieces = i + 1;
  }
  return pieces;
}

}  // namespace

std::string Lexeme::name() const {
  std::string text;
  for (const std::string_view word : split_words(typed)) {
    text.append(text.empty() ? "" : " ").append(word);
  }
  return normalized(unquoted(text));
}

std::vector<Lexeme> lexemes_of(std::string_view text, SignSpellings signs, const Lexicon& lexicon) {
  std::vector<Lexeme> pieces;
  while (!text.empty()) {
    if (is_space(text.front()) && text.front() != '\n') {
      text.remove_prefix(1);
      continue;
    }
    const Lexeme next = leading_lexeme(text, signs);
    text.remove_prefix(next.typed.size());
    if (is_bare_name(next) && !pieces.empty() && is_bare_name(pieces.back())) {
      pieces.back().typed = spanning(pieces.back().typed, next.typed);
    } else {
      pieces.push_back(next);
    }
  }

  std::vector<Lexeme> lexemes;
  for (std::span<const Lexeme> rest = pieces; !rest.empty();) {
    const std::size_t count = pieces_of_name(rest, lexicon);
    lexemes.push_back(count == 1 ? rest[0]
                                 : Lexeme{0, spanning(rest[0].typed, rest[count - 1].typed)});
    rest = rest.subspan(count);
  }
  return lexemes;
}

Text written_name(const std::string& text, SignSpellings signs) {
  const bool is_word = !text.empty() && is_ascii(text) && word_length(text) == text.size() &&
                       !text.starts_with('\'') && leading_sign(text, signs) == nullptr;
  return name(is_word ? text : replace_all(json_string(text), "  ", " \\u0020"));
}

const std::string* name_meant(const Vocabulary& names, const std::string& typed) {
  const bool owns_quotes = typed.starts_with('"');
  if (const std::string* exact = names.find(owns_quotes ? json_string(typed) : typed)) return exact;
  const std::string spaced = replace_all(replace_all(strip(typed, "?.'"), "_", " "), "-", " ");
  for (const char* between : {" ", "", "_", "-"}) {
    if (const std::string* found = names.find(replace_all(spaced, " ", between))) return found;
  }
  return nullptr;
}

std::string respelt(const Vocabulary& names, const std::string& typed) {
  const std::string* meant = name_meant(names, typed);
  return meant != nullptr ? *meant : normalized(typed);
}

}  // namespace showwork
