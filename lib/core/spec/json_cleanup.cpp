#include "core/spec/json_cleanup.hpp"

#include "core/base/spacing.hpp"
#include "core/base/strings.hpp"
#include "core/base/unicode.hpp"
#include "core/spec/json_tokens.hpp"

namespace showwork {
namespace {

constexpr std::size_t npos = std::string_view::npos;

/// The size of the comment, code fence or odd space that `text` begins with: 0 if there is none,
/// and npos for a comment that is never closed.
std::size_t padding_size(std::string_view text) {
  if (text.starts_with("//") || text.starts_with('#')) {
    return std::min(text.find('\n'), text.size());
  }
  if (text.starts_with("```")) return std::min(text.find_first_of("\n{["), text.size());
  if (text.starts_with("/*")) {
    const std::size_t end = text.find("*/", 2);
    return end == npos ? npos : end + 2;
  }
  const auto space = leading_odd_space(text);
  return space ? space->typed.size() : 0;
}

/// Whether it begins neither padding nor a sign that is to be replaced.
bool is_ordinary(char c) { return is_ascii_byte(c) && c != '/' && c != '#' && c != '`'; }

class Cleaner {
 public:
  explicit Cleaner(const Source& source) : source_(source), json_(source.text) {}

  std::string run() && {
    while (at_ < json_.size()) {
      const char c = json_[at_];
      if (is_space(c)) {
        ++at_;
      } else if (is_ordinary(c) || !(blank_padding() || replace_sign())) {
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
    if (size == npos) throw LocatedError(source_, at_, "this comment is never closed; add */");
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
    constexpr auto dashes = std::to_array<std::string_view>({"−", "–", "—", "\u2010", "\u2011"});
    if (none_of(dashes, stands_here)) return false;
    // In the middle of a number, as in 1e−3, there is no room for the padding.
    overwrite(at_ > 0 && to_lower(json_[at_ - 1]) == 'e' ? "-00" : "  -");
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
    } else if (is_digit(first)) {
      at_ += leading_digits(rest()).size();
    } else if (!is_ordinary(first) && starts_with_curly_quote(rest())) {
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
    } else if (word == "infinity" && (at_ == 0 || json_[at_ - 1] != '-')) {
      overwrite(R"("inf"   )");  // As Python writes it.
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

}  // namespace

std::string strict_json(const Source& source) { return Cleaner(source).run(); }

std::string_view after_padding(std::string_view text) {
  for (text = trim(text); !text.starts_with('#');) {
    const std::size_t size = padding_size(text);
    if (size == 0 || size == npos) break;
    text = trim(text.substr(size));
  }
  return text;
}

}  // namespace showwork
