#include "marking/answers/tidy_tokens.hpp"

#include <algorithm>

namespace showwork {
namespace {

using Tokens = std::vector<Token>;

std::size_t indent_of(const Token& line_end, const Token& first) {
  return first.typed.data() - line_end.typed.data() - line_end.typed.size();
}

/// Whether the line is only a stroke under a heading or across a table.
bool is_rule(std::span<const Token> line) {
  return line.size() >= 3 &&
         std::ranges::all_of(line, [](const Token& token) { return token.is_any("- = + | : _"); });
}

/// Whether `line` goes on with the expression that `before` ends with.
bool runs_on(const Tokens& before, std::span<const Token> line, bool is_deeper) {
  const Token& last = before.back();
  if (last.is("\n") || before.size() < 2) return false;
  if (line[0].is_any("= ~ ->") || last.is_any("= ~ ->")) return !line[0].is("|");
  const auto ends_number = [](const Token& token) { return token.is_number() || token.closes(); };
  const auto begins_number = [](const Token& token) {
    return token.is_number() || token.is_any("sqrt (");
  };
  if (!is_deeper && !last.is("+")) return false;
  if (last.is_any("+ -"))
    return last.spaced && ends_number(before.end()[-2]) && begins_number(line[0]);
  return line.size() > 1 && line[0].is_any("+ -") && line[1].spaced && ends_number(last) &&
         begins_number(line[1]);
}

}  // namespace

Tokens tidy_tokens(std::string_view text, bool starts_line) {
  Tokens typed = tokens_of(text);
  for (std::size_t i = 0; i + 2 < typed.size(); ++i) {  // "Half-edge" is not a half.
    const std::size_t last = i + (typed[i + 1].is("-") ? 2 : 1);
    if (typed[i].is("half") && typed[last].is_any("edge edges"))
      typed[i].text = typed[last - 1].text = "~~";
  }
  std::erase_if(typed, [](const Token& token) { return token.is("~~"); });
  Tokens tidy;
  tidy.reserve(typed.size());
  std::vector<std::size_t> dashes;
  std::size_t indent = 0;
  for (auto start = typed.begin(); start != typed.end();) {
    const auto end =
        std::find_if(start + 1, typed.end(), [](const Token& t) { return t.is("\n"); });
    const std::span<Token> line(start + 1, end);
    const bool is_first = start == typed.begin();
    if (!line.empty() && !is_rule(line)) {
      // A comment line may lie between them.
      const std::string_view gap(start->typed.data(), line[0].typed.data());
      const std::size_t own =
          is_first ? 0 : std::min(indent_of(*start, line[0]), gap.size() - gap.rfind('\n') - 1);
      if (tidy.empty() || !runs_on(tidy, line, own > indent)) {
        tidy.push_back(*start);
        if (is_first && !starts_line) tidy.back().text = ":";
        if (tidy.back().is("\n") && line[0].is("-") && line.size() > 1 && line[1].spaced) {
          dashes.push_back(tidy.size());
        }
        indent = own;
      }
      std::ranges::move(line, std::back_inserter(tidy));
    }
    start = end;
  }
  for (const std::size_t dash : dashes) tidy[dash].text = dashes.size() > 1 ? "•" : "-";
  return tidy;
}

}  // namespace showwork
