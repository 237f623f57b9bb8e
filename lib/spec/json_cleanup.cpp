#include "spec/json_cleanup.hpp"

#include <algorithm>
#include <array>

#include <fmt/core.h>

#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "spec/json_tokens.hpp"

namespace showwork {
namespace {

constexpr std::size_t npos = std::string_view::npos;

bool starts_with_curly_quote(std::string_view text) {
  return text.starts_with("“") || text.starts_with("”") || text.starts_with("„");
}

class Cleaner {
 public:
  explicit Cleaner(const Source& source) : source_(source), json_(source.text) {}

  std::string run() && {
    while (at_ < json_.size()) {
      const char c = json_[at_];
      if (is_space(c)) {
        ++at_;
      } else if (is_digit(c) || !(blank_comment() || replace_sign())) {
        pass_token(c);
      }
    }
    return std::move(json_);
  }

 private:
  std::string_view rest() const { return std::string_view(json_).substr(at_); }

  void overwrite(std::string_view text) {
    json_.replace(at_, text.size(), text);
    at_ += text.size();
  }

  bool blank_comment() {
    std::size_t size = 0;
    if (rest().starts_with("//") || rest().starts_with('#') || rest().starts_with("```")) {
      size = std::min(rest().find('\n'), rest().size());
    } else if (rest().starts_with("/*")) {
      size = rest().find("*/", 2);
      if (size == npos) throw LocatedError(source_, at_, "this comment is never closed; add */");
      size += 2;
    }
    if (size > 0) overwrite(std::string(size, ' '));
    return size > 0;
  }

  bool replace_sign() {
    constexpr std::array<std::pair<std::string_view, std::string_view>, 7> signs{{
        {"−", "  -"},
        {"–", "  -"},
        {"\u00A0", "  "},
        {"\u202F", "   "},
        {"\u200B", "   "},
        {"\u3000", "   "},
        {"\uFEFF", "   "},
    }};
    if (is_ascii(rest().substr(0, 1))) return false;
    const auto* sign =
        std::ranges::find_if(signs, [&](const auto& row) { return rest().starts_with(row.first); });
    if (sign == signs.end()) return false;
    // In the middle of a number, as in 1e−3, there is no room for the padding.
    if (sign->second.ends_with('-') && at_ > 0 && to_lower(json_[at_ - 1]) == 'e') {
      overwrite("-00");
    } else {
      overwrite(sign->second);
    }
    return true;
  }

  void pass_token(char first) {
    if ((first == ']' || first == '}') && comma_ != npos) json_[comma_] = ' ';
    comma_ = first == ',' && after_value_ ? at_ : npos;
    after_value_ = first != '[' && first != '{' && first != ',' && first != ':';
    if (first == '"') {
      at_ += token_at(json_, at_).size();
    } else if (is_letter(first)) {
      pass_word();
    } else if (starts_with_curly_quote(rest())) {
      straighten_string();
    } else {
      ++at_;
    }
  }

  void pass_word() {
    const std::size_t size = std::ranges::find_if_not(rest(), is_letter) - rest().begin();
    const std::string word = fold_case(rest().substr(0, size));
    if (word == "true" || word == "false" || word == "null" || word == "none") {
      overwrite(word == "none" ? "null" : word);
    } else {
      at_ += size;
    }
  }

  void straighten_string() {
    overwrite("  \"");
    while (at_ < json_.size() && json_[at_] != '\n') {
      if (starts_with_curly_quote(rest())) return overwrite("\"  ");
      if (json_[at_] == '"') return overwrite("\"");
      at_ += json_[at_] == '\\' ? 2 : 1;
    }
  }

  const Source& source_;
  std::string json_;
  std::size_t at_ = 0;
  std::size_t comma_ = npos;  // The last token, if it was a comma that may prove to be trailing.
  bool after_value_ = false;
};

std::string explain_string(std::string_view token) {
  if (token.size() < 2 || !token.ends_with('"')) {
    return R"(this text is not closed on its line; end it with ", and write a line break as \n)";
  }
  if (token.find('\t') != npos) return R"(a tab cannot stand in a text; write \t or a space)";
  if (token.find('\\') != npos) {
    return R"(this text has a \ that begins no escape; write \\ for a backslash)";
  }
  return "this text holds a control character; take it out";
}

std::string explain_word(std::string_view word) {
  if (word.starts_with('\'') || word.starts_with("‘") || word.starts_with("’")) {
    return R"(JSON has no single quotes; write "text")";
  }
  if (word.starts_with('(')) return "JSON has no round brackets; write a point as [x, y]";
  if (word.starts_with('=')) return "write a colon between a key and its value";
  if (word.find_first_not_of("0123456789+-.eE") == npos) {
    return fmt::format("JSON does not spell a number as {}; write it like 0.5, or put it in quotes",
                       printable(word.substr(0, 40)));
  }
  return fmt::format("names and expressions go in double quotes; write {}", in_quotes(word));
}

}  // namespace

std::string strict_json(const Source& source) { return Cleaner(source).run(); }

std::string explain_syntax_error(std::string_view json, std::size_t offset,
                                 std::string_view wanted) {
  const std::size_t line_start = json.rfind('\n', offset) + 1;
  const std::string_view line = json.substr(line_start, json.find('\n', offset) - line_start);
  if (line.find("”") != npos || line.find("“") != npos) {
    return R"(this line mixes curly quotes, as a word processor makes them, with straight ones; use ")";
  }
  if (!wanted.empty()) return fmt::format("expected {} here", wanted);
  const std::string_view token = token_at(json, offset);
  return token.starts_with('"') ? explain_string(token) : explain_word(token);
}

}  // namespace showwork
