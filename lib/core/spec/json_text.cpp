#include "core/spec/json_text.hpp"

namespace showwork {
namespace {

/// The size of the comment, code fence or odd space that `text` begins with: 0 if there is none,
/// and nowhere for a comment that is never closed.
std::size_t padding_size(std::string_view text) {
  if (text.starts_with("//") || text.starts_with('#')) {
    return std::min(text.find('\n'), text.size());
  }
  if (text.starts_with("```")) return std::min(text.find_first_of("\n{["), text.size());
  if (text.starts_with("/*")) {
    const std::size_t end = text.find("*/", 2);
    return end == nowhere ? nowhere : end + 2;
  }
  const auto space = leading_odd_space(text);
  return space ? space->typed.size() : 0;
}

/// Whether it begins neither padding nor a sign that is to be replaced.
bool needs_no_repair(char c) { return is_ascii_byte(c) && c != '/' && c != '#' && c != '`'; }

class Cleaner {
 public:
  explicit Cleaner(const Source& source) : source_(source), json_(source.text) {}

  std::string run() && {
    while (at_ < json_.size()) {
      const char c = json_[at_];
      if (is_space(c)) {
        ++at_;
      } else if (needs_no_repair(c) || !(blank_padding() || replace_sign())) {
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

  bool blank_padding() {
    const std::size_t size = padding_size(rest());
    if (size == nowhere) source_.fail(at_, "this comment is never closed; add */");
    if (size > 0) overwrite(std::string(size, ' '));
    return size > 0;
  }

  bool replace_sign() {
    if (is_ascii(rest().substr(0, 1))) return false;
    const auto stands_here = [&](std::string_view sign) { return rest().starts_with(sign); };
    if (stands_here("：") || stands_here("，")) {
      json_.replace(at_, 3, stands_here("：") ? ":  " : ",  ");
      return true;
    }
    if (none_of(std::array{"−", "–", "—", "\u2010", "\u2011"}, stands_here)) return false;
    // In the middle of a number, as in 1e−3, there is no room for the padding.
    overwrite(at_ > 0 && to_lower(json_[at_ - 1]) == 'e' ? "-00" : "  -");
    return true;
  }

  void pass_token(char first) {
    if ((first == ']' || first == '}') && comma_ != nowhere) json_[comma_] = ' ';
    comma_ = first == ',' && after_value_ ? at_ : nowhere;
    after_value_ = first != '[' && first != '{' && first != ',' && first != ':';
    if (first == '"') {
      at_ += token_at(json_, at_).size();
    } else if (is_letter(first)) {
      pass_word();
    } else if (is_digit(first)) {
      at_ += leading_digits(rest()).size();
    } else if (!needs_no_repair(first) && starts_with_curly_quote(rest())) {
      straighten_string();
    } else {
      ++at_;
    }
  }

  void pass_word() {
    std::string_view after = rest();
    const std::string word = fold_case(take_run(after, is_letter));
    if (word == "true" || word == "false" || word == "null" || word == "none") {
      overwrite(word == "none" ? "null" : word);
    } else if (word == "infinity" && (at_ == 0 || json_[at_ - 1] != '-')) {
      overwrite(R"("inf"   )");  // As Python writes it.
    } else {
      at_ += word.size();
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
  std::size_t comma_ = nowhere;  // The last token, if it was a comma that may prove to be trailing.
  bool after_value_ = false;
};

/// A pair of them, with no straight quote between, is taken to be a quotation within a text.
bool has_stray_curly_quote(std::string_view line) {
  bool open = false;
  for (; !line.empty(); line.remove_prefix(1)) {
    if (line.starts_with(open ? "\"" : "”")) return true;
    if (starts_with_curly_quote(line)) open = !open;
  }
  return open;
}

std::string explain_string(std::string_view token) {
  if (token.size() < 2 || !token.ends_with('"')) {
    return R"(this text is not closed on its line; end it with ", and write a line break as \n)";
  }
  if (has(token, '\t')) return R"(a text cannot contain a tab; write \t or a space)";
  if (has(token, '\\')) {
    return R"(this text has a \ that does not begin an escape; write \\ for a backslash)";
  }
  return "this text contains a control character; remove it";
}

std::string explain_word(std::string_view word) {
  if (word == "NaN") return "NaN is not a number; give one, or null for none";
  if (word.starts_with('(')) return "JSON has no round brackets; write a point as [x, y]";
  if (word.starts_with('=')) return "write a colon between a key and its value";
  if (word.find_first_not_of("0123456789+-.eE") == nowhere) {
    return fmt::format("JSON cannot read the number {}; write it like 0.5, or put it in quotes",
                       printable(word.substr(0, 40)));
  }
  return fmt::format("names and expressions go in double quotes; write {}", in_quotes(word));
}

}  // namespace

std::string strict_json(const Source& source) { return Cleaner(source).run(); }

std::string_view after_padding(std::string_view text) {
  for (text = trim(text); !text.starts_with('#');) {
    const std::size_t size = padding_size(text);
    if (size == 0 || size == nowhere) break;
    text = trim(text.substr(size));
  }
  return text;
}

std::string explain_syntax_error(std::string_view json, std::size_t offset,
                                 std::string_view wanted) {
  const std::size_t line_start = json.rfind('\n', offset) + 1;
  if (has_stray_curly_quote(json.substr(line_start, json.find('\n', offset) - line_start))) {
    return R"(this line mixes curly quotes, as a word processor makes them, with straight ones; use ")";
  }
  const std::string_view token = token_at(json, offset);
  if (token.starts_with('\'') || token.starts_with("‘") || token.starts_with("’")) {
    return R"(JSON has no single quotes; write "text")";
  }
  if (!wanted.empty()) return fmt::format("expected {} here", wanted);
  return token.starts_with('"') ? explain_string(token) : explain_word(token);
}

}  // namespace showwork
