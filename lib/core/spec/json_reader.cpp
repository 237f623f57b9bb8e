// Document::parse. JSON libraries tell neither where a value stands nor how a number was spelled.

#include <algorithm>
#include <optional>

#include <fmt/core.h>

#include "core/base/limits.hpp"
#include "core/base/strings.hpp"
#include "core/spec/document.hpp"
#include "core/spec/json_cleanup.hpp"
#include "core/spec/json_errors.hpp"
#include "core/spec/json_tokens.hpp"
#include "core/spec/node.hpp"

namespace showwork {

/// Recursive descent over RFC 8259.
class Document::Builder {
 public:
  explicit Builder(Source source)
      : origin_(std::make_shared<Origin>(
            Origin{std::make_shared<const Source>(std::move(source)), ""})),
        json_(origin_->source->text) {
    document_.origins_.push_back(origin_);
    // Never too little, and what is not used of a large block is never touched.
    entries().reserve(std::min(json_.size() / 2 + 1, limits::json_values));
    origin_->scalars.reserve(json_.size());
  }

  Document build() && {
    try {
      read_file();
    } catch (const NotStrict&) {
      // Large files are written by programs, and are spared this pass.
      json_ = cleaned_.emplace(strict_json(*origin_->source));
      read_file();
    }
    return std::move(document_);
  }

 private:
  struct NotStrict : std::exception {};

  void read_file() {
    at_ = 0;
    open_.clear();
    entries().clear();
    origin_->scalars.clear();
    read_value();
    skip_space();
    if (at_ < json_.size()) fail_wanting("the end of the file");
  }

  std::vector<Entry>& entries() { return document_.entries_; }

  void skip_space() {
    while (at_ < json_.size() && is_space(json_[at_])) ++at_;
  }

  char peek() {
    skip_space();
    if (at_ == json_.size()) fail_at_end();
    return json_[at_];
  }

  bool take(char mark) {
    if (peek() != mark) return false;
    ++at_;
    return true;
  }

  void read_value() {
    switch (peek()) {
      case '[': return read_container(JsonType::list, ']');
      case '{': return read_container(JsonType::object, '}');
      case '"': return read_string();
      default: return read_word();
    }
  }

  void read_container(JsonType type, char closer) {
    if (open_.size() == limits::nesting) {
      throw LocatedError(*origin_->source, at_,
                         fmt::format("this is nested past the limit of {} deep", limits::nesting));
    }
    const std::size_t index = entries().size();
    add(type, "", 1);
    open_.push_back(index);
    std::uint32_t size = 0;
    for (; !take(closer); ++size) {
      if (size > 0 && !take(',')) fail_wanting(fmt::format("a comma or {}", closer));
      if (type == JsonType::object) read_key();
      read_value();
    }
    open_.pop_back();
    entries()[index].size = size;
    entries()[index].span = static_cast<std::uint32_t>(entries().size() - index);
  }

  void read_key() {
    if (peek() != '"') fail_wanting("a key in double quotes");
    read_string();
    if (!take(':')) fail_wanting("a colon");
  }

  void read_string() {
    const std::string_view rest = json_.substr(at_ + 1);
    const std::size_t plain = std::ranges::find_if_not(rest, stands_for_itself) - rest.begin();
    if (plain < rest.size() && rest[plain] == '"') {
      return add(JsonType::string, rest.substr(0, plain), plain + 2);
    }
    const std::string_view token = token_at(json_, at_);
    const std::optional<std::string> text = text_of_token(token);
    if (!text) fail_wanting("");
    add(JsonType::string, *text, token.size());
  }

  void read_word() {
    const std::string_view word = token_at(json_, at_);
    if (is_json_number(word)) return add(JsonType::number, word, word.size());
    if (word == "true" || word == "false") return add(JsonType::truth, word, word.size());
    if (word == "null") return add(JsonType::null, word, word.size());
    if (open_.empty() && !is_digit(word.front())) fail_wanting("a JSON object, {...},");
    fail_wanting(is_json_punctuation(word.front()) ? "a value" : "");
  }

  /// Records the token here, which is `length` bytes long, and passes it.
  void add(JsonType type, std::string_view text, std::size_t length) {
    if (entries().size() == limits::json_values) {
      fail(at_, fmt::format("the file holds more than the limit of {} values",
                            grouped(limits::json_values)));
    }
    entries().push_back({.offset = static_cast<std::uint32_t>(at_),
                         .scalar = static_cast<std::uint32_t>(origin_->scalars.size()),
                         .size = static_cast<std::uint32_t>(text.size()),
                         .type = type});
    origin_->scalars += text;
    at_ += length;
  }

  /// Nothing is `wanted` if the fault is within the token here.
  [[noreturn]] void fail_wanting(std::string_view wanted) {
    if (!cleaned_) throw NotStrict();
    fail(at_, explain_syntax_error(json_, at_, wanted));
  }

  [[noreturn]] void fail_at_end() {
    if (open_.empty()) fail(0, "the file is empty; a problem is a JSON object, {...}");
    const Entry& container = entries()[open_.back()];
    const bool list = container.type == JsonType::list;
    fail(container.offset, fmt::format("the file ends before this {} is closed; add {}",
                                       list ? "list" : "object", list ? ']' : '}'));
  }

  /// Names the innermost container that is open, as Node::fail would.
  [[noreturn]] void fail(std::size_t offset, std::string_view message) {
    for (const std::size_t index : open_) {
      entries()[index].span = static_cast<std::uint32_t>(entries().size() - index);
    }
    const std::string path = open_.empty() ? "" : Node(document_, open_.back()).path();
    Place{origin_->source, offset, path}.fail(message);
  }

  std::shared_ptr<Origin> origin_;
  /// Each byte of this has the offset that it has in the source.
  std::string_view json_;
  std::optional<std::string> cleaned_;
  std::size_t at_ = 0;
  Document document_;
  std::vector<std::size_t> open_;
};

Document Document::parse(Source source) { return Builder(std::move(source)).build(); }

}  // namespace showwork
