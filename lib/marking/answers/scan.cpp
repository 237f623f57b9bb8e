#include "marking/answers/scan.hpp"

#include "core/base/strings.hpp"
#include "core/base/unicode.hpp"
#include "core/base/work.hpp"

namespace showwork {
namespace {

bool opens(char c) { return c == '(' || c == '[' || c == '{'; }
bool closes(char c) { return c == ')' || c == ']' || c == '}'; }

std::size_t skip_quoted(std::string_view text, std::size_t start) {
  std::size_t at = start + 1;
  while (at < text.size() && text[at] != '"' && text[at] != '\n') at += text[at] == '\\' ? 2 : 1;
  return std::min(at + 1, text.size());
}

}  // namespace

std::size_t skip_unit(std::string_view text, std::size_t start) {
  std::size_t at = start;
  std::size_t depth = 0;
  do {
    if (opens(text[at])) ++depth;
    if (closes(text[at]) && depth > 0) --depth;
    at = text[at] == '"' ? skip_quoted(text, at) : at + 1;
  } while (depth > 0 && at < text.size());
  spend(at - start);  // Every scan of the text comes through here.
  return at;
}

std::size_t find_loose(std::string_view text, std::string_view characters) {
  for (std::size_t at = 0; at < text.size(); at = skip_unit(text, at)) {
    if (characters.find(text[at]) != nowhere) return at;
  }
  return nowhere;
}

Pieces split_loose(std::string_view text, std::string_view separators) {
  Pieces pieces;
  while (!text.empty()) {
    const std::size_t end = find_loose(text, separators);
    std::string_view piece = text.substr(0, end);
    if (end != nowhere && text[end] == '>') {
      piece = piece.substr(0, piece.find_last_not_of("-=") + 1);
    }
    if (!trim(piece).empty()) pieces.push_back(trim(piece));
    text.remove_prefix(end == nowhere ? text.size() : end + 1);
  }
  return pieces;
}

Pieces terms_of(std::string_view sum) {
  Pieces terms;
  std::size_t start = 0;
  for (std::size_t at = 0; at < sum.size(); at = skip_unit(sum, at)) {
    if (sum[at] != '+' && sum[at] != '-') continue;
    const std::string_view term = trim(sum.substr(start, at - start));
    if (term.empty() || std::string_view("+-*/^eE").find(term.back()) != nowhere) continue;
    terms.push_back(term);
    start = at;
  }
  terms.push_back(trim(sum.substr(start)));
  return terms;
}

std::optional<std::string_view> inside_brackets(std::string_view text) {
  if (text.size() < 2) return std::nullopt;
  const bool angled = text.front() == '<' && text.back() == '>' && text.find('<', 1) == nowhere;
  const bool enclosed =
      opens(text.front()) && closes(text.back()) && skip_unit(text, 0) == text.size();
  if (!angled && !enclosed) return std::nullopt;
  return trim(text.substr(1, text.size() - 2));
}

std::string_view strip(std::string_view text, std::string_view characters) {
  const auto spare = [&](char c) { return is_space(c) || characters.find(c) != nowhere; };
  while (!text.empty() && spare(text.front())) text.remove_prefix(1);
  while (!text.empty() && spare(text.back())) text.remove_suffix(1);
  return text;
}

std::string_view spanning(std::string_view first, std::string_view last) {
  return {first.begin(), last.end()};
}

std::string_view before(std::string_view piece, std::string_view text) {
  return {text.begin(), piece.begin()};
}

std::string_view first_word(std::string_view text) {
  std::string_view rest = text;
  for (std::string_view after = rest; !after.empty(); rest = after) {
    const char32_t character = take_character(after);
    if (!is_word_character(character) && character != '\'') break;
  }
  return text.substr(0, text.size() - rest.size());
}

bool is_rule(std::string_view line) {
  return strip(line, "|+-=:_").empty() && trim(line).size() > 2;
}

}  // namespace showwork
