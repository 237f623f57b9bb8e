#include "core/spec/json_errors.hpp"

#include "core/base/strings.hpp"
#include "core/base/unicode.hpp"
#include "core/spec/json_tokens.hpp"

namespace showwork {
namespace {

bool starts_with_single_quote(std::string_view text) {
  return text.starts_with('\'') || text.starts_with("‘") || text.starts_with("’");
}

/// A pair of them, with no straight quote between, is taken to be a quotation within a text.
bool has_stray_curly_quote(std::string_view line) {
  bool open = false;
  for (; !line.empty(); line.remove_prefix(1)) {
    if (open && line.starts_with('"')) return true;
    if (!open && line.starts_with("”")) return true;
    if (starts_with_curly_quote(line)) open = !open;
  }
  return open;
}

std::string explain_string(std::string_view token) {
  if (token.size() < 2 || !token.ends_with('"')) {
    return R"(this text is not closed on its line; end it with ", and write a line break as \n)";
  }
  if (token.find('\t') != std::string_view::npos) {
    return R"(a text cannot contain a tab; write \t or a space)";
  }
  if (token.find('\\') != std::string_view::npos) {
    return R"(this text has a \ that does not begin an escape; write \\ for a backslash)";
  }
  return "this text contains a control character; remove it";
}

std::string explain_word(std::string_view word) {
  if (word == "NaN") return "NaN is not a number; give one, or null for none";
  if (word.starts_with('(')) return "JSON has no round brackets; write a point as [x, y]";
  if (word.starts_with('=')) return "write a colon between a key and its value";
  if (word.find_first_not_of("0123456789+-.eE") == std::string_view::npos) {
    return fmt::format("JSON cannot read the number {}; write it like 0.5, or put it in quotes",
                       printable(word.substr(0, 40)));
  }
  return fmt::format("names and expressions go in double quotes; write {}", in_quotes(word));
}

}  // namespace

std::string explain_syntax_error(std::string_view json, std::size_t offset,
                                 std::string_view wanted) {
  const std::size_t line_start = json.rfind('\n', offset) + 1;
  if (has_stray_curly_quote(json.substr(line_start, json.find('\n', offset) - line_start))) {
    return R"(this line mixes curly quotes, as a word processor makes them, with straight ones; use ")";
  }
  const std::string_view token = token_at(json, offset);
  if (starts_with_single_quote(token)) return R"(JSON has no single quotes; write "text")";
  if (!wanted.empty()) return fmt::format("expected {} here", wanted);
  return token.starts_with('"') ? explain_string(token) : explain_word(token);
}

}  // namespace showwork
