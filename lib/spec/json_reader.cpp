// Document::parse. The one file that includes nlohmann/json.

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "base/limits.hpp"
#include "base/strings.hpp"
#include "spec/document.hpp"
#include "spec/json_cleanup.hpp"
#include "spec/node.hpp"

namespace showwork {

/// Receives the parser's events. They carry no positions, so it follows along in the text: each
/// event is for the next token that is not a comma or a colon.
class Document::Builder {
 public:
  using Json = nlohmann::json;

  explicit Builder(Source source)
      : origin_(std::make_shared<Origin>(Origin{std::make_shared<Source>(std::move(source)), ""})),
        json_(strict_json(*origin_->source)) {
    document_.origins_.push_back(origin_);
  }

  Document build() && {
    Json::sax_parse(json_, this);
    return std::move(document_);
  }

  bool null() { return literal(JsonType::null); }
  bool boolean(bool /*value*/) { return literal(JsonType::truth); }
  bool number_integer(Json::number_integer_t /*value*/) { return literal(JsonType::number); }
  bool number_unsigned(Json::number_unsigned_t /*value*/) { return literal(JsonType::number); }
  bool number_float(double /*value*/, const std::string& /*text*/) {
    return literal(JsonType::number);
  }
  static bool binary(Json::binary_t& /*value*/) { return false; }
  bool string(const std::string& text) { return scalar(JsonType::string, text); }
  bool key(const std::string& text) { return scalar(JsonType::string, text); }
  bool start_object(std::size_t /*size*/) { return open(JsonType::object); }
  bool start_array(std::size_t /*size*/) { return open(JsonType::list); }
  bool end_object() { return close(); }
  bool end_array() { return close(); }

  [[noreturn]] bool parse_error(std::size_t /*position*/, const std::string& /*token*/,
                                const Json::exception& error) {
    const bool separated = pass_separator();
    while (at_ < json_.size() && is_space(json_[at_])) ++at_;
    if (at_ >= json_.size()) fail_at_end();
    if (error.id == number_overflow) {
      fail(at_, fmt::format("this number is beyond the limit of 1e{}", limits::number_magnitude));
    }
    fail(at_, explain_syntax_error(json_, at_, wanted(separated)));
  }

 private:
  static constexpr int number_overflow = 406;

  std::vector<Entry>& entries() { return document_.entries_; }

  std::string_view next_token() {
    while (is_space(json_[at_]) || json_[at_] == ',' || json_[at_] == ':') ++at_;
    return std::string_view(json_).substr(at_, token_end(json_, at_) - at_);
  }

  bool literal(JsonType type) {
    const std::string_view token = next_token();
    // The parser takes the 1 of 1/3 for a whole value, and would object only to what follows.
    const bool whole = type == JsonType::number
                           ? is_json_number(token)
                           : token == "true" || token == "false" || token == "null";
    if (!whole) fail(at_, explain_syntax_error(json_, at_, ""));
    return scalar(type, token);
  }

  static bool is_json_number(std::string_view token) {
    if (token.starts_with('-')) token.remove_prefix(1);
    const bool padded = token.size() > 1 && token[0] == '0' && is_digit(token[1]);
    return !padded && std::ranges::all_of(token, [](char c) {
      return is_digit(c) || c == '.' || c == '-' || c == '+' || to_lower(c) == 'e';
    });
  }

  bool scalar(JsonType type, std::string_view text) {
    const std::size_t length = next_token().size();
    if (entries().size() == limits::json_values) {
      fail(at_, fmt::format("the file holds more than the limit of {} values",
                            grouped(limits::json_values)));
    }
    if (!open_.empty()) ++entries()[open_.back()].size;
    entries().push_back({.offset = static_cast<std::uint32_t>(at_),
                         .scalar = static_cast<std::uint32_t>(origin_->scalars.size()),
                         .size = static_cast<std::uint32_t>(text.size()),
                         .type = type});
    origin_->scalars += text;
    at_ += length;
    return true;
  }

  bool open(JsonType type) {
    scalar(type, "");
    if (open_.size() == limits::nesting) {
      throw LocatedError(*origin_->source, at_ - 1,
                         fmt::format("this is nested past the limit of {} deep", limits::nesting));
    }
    open_.push_back(entries().size() - 1);
    return true;
  }

  bool close() {
    at_ += next_token().size();
    Entry& container = entries()[open_.back()];
    container.span = static_cast<std::uint32_t>(entries().size() - open_.back());
    if (container.type == JsonType::object) container.size /= 2;  // Keys were counted too.
    open_.pop_back();
    return true;
  }

  /// The comma or colon that must come before the next token, if any.
  char separator() {
    if (open_.empty() || entries()[open_.back()].size == 0) return '\0';
    const Entry& container = entries()[open_.back()];
    return container.type == JsonType::object && container.size % 2 == 1 ? ':' : ',';
  }

  bool pass_separator() {
    while (at_ < json_.size() && is_space(json_[at_])) ++at_;
    if (separator() == '\0') return true;
    if (json_[at_] != separator()) return false;
    ++at_;
    return true;
  }

  /// What should stand at the error; nothing if the fault is within the token there.
  std::string wanted(bool separated) {
    if (open_.empty()) return entries().empty() ? "a JSON object, {...}," : "the end of the file";
    const bool in_object = entries()[open_.back()].type == JsonType::object;
    if (!separated && separator() == ':') return "a colon";
    if (!separated) return in_object ? "a comma or }" : "a comma or ]";
    const char first = json_[at_];
    if (in_object && separator() != ':') return first == '"' ? "" : "a key in double quotes";
    return std::string_view(",:]}").find(first) == std::string_view::npos ? "" : "a value";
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
  std::string json_;
  std::size_t at_ = 0;
  Document document_;
  std::vector<std::size_t> open_;
};

Document Document::parse(Source source) { return Builder(std::move(source)).build(); }

}  // namespace showwork
