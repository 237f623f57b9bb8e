#include "marking/answers/tidy_tokens.hpp"

#include "core/base/strings.hpp"

namespace showwork {
namespace {

using Tokens = std::vector<Token>;

/// The columns before the first token of a line. A comment line may lie after `line_end`.
std::size_t indent_of(const Token& line_end, const Token& first) {
  const std::string_view gap = text_before(first.typed, spanning(line_end.typed, first.typed));
  return gap.size() - gap.rfind('\n') - 1;
}

/// Without what is struck out. "Half-edge" loses its "half", which is not a number.
Tokens kept_tokens(std::string_view text) {
  Tokens typed = tokens_of(text);
  for (std::size_t i = 0; i + 2 < typed.size(); ++i) {
    const std::size_t last = i + (typed[i + 1].is("-") ? 2 : 1);
    if (typed[i].is("half") && typed[last].is_any("edge edges")) {
      typed[i].text = typed[last - 1].text = "~~";
    }
  }
  std::erase_if(typed, [](const Token& token) { return token.is("~~"); });
  return typed;
}

/// Whether the line is only a stroke under a heading or across a table, or a row of empty cells.
bool is_rule(std::span<const Token> line) {
  if (all_of(line, [](const Token& token) { return token.is(","); })) return true;
  return line.size() >= 3 &&
         all_of(line, [](const Token& token) { return token.is_any("- = + | : _"); });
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
  if (last.is_any("+ -")) {
    return last.spaced && ends_number(before.end()[-2]) && begins_number(line[0]);
  }
  return line.size() > 1 && line[0].is_any("+ -") && line[1].spaced && ends_number(last) &&
         begins_number(line[1]);
}

}  // namespace

Tokens tidy_tokens(std::string_view text, bool starts_line) {
  Tokens typed = kept_tokens(text);
  if (!starts_line) typed.front().text = ":";
  Tokens tidy;
  tidy.reserve(typed.size());
  std::vector<std::size_t> dashes;
  std::size_t indent = 0;
  for (auto start = typed.begin(), end = start; start != typed.end(); start = end) {
    end = std::find_if(start + 1, typed.end(), [](const Token& token) { return token.is("\n"); });
    const std::span<Token> line(start + 1, end);
    if (is_rule(line)) continue;
    const std::size_t own = start == typed.begin() ? 0 : indent_of(*start, line[0]);
    if (tidy.empty() || !runs_on(tidy, line, own > indent)) {
      tidy.push_back(*start);
      if (start->is("\n") && line[0].is("-") && line.size() > 1 && line[1].spaced) {
        dashes.push_back(tidy.size());
      }
      indent = own;
    }
    std::ranges::move(line, std::back_inserter(tidy));
  }
  for (const std::size_t dash : dashes) tidy[dash].text = dashes.size() > 1 ? "•" : "-";
  return tidy;
}

}  // namespace showwork
