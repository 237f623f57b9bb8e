// Document::parse. The one file that includes nlohmann/json.

#include <nlohmann/json.hpp>

#include "core/spec/document.hpp"
#include "core/spec/json_text.hpp"

namespace showwork {

/// Receives the parser's events. They have no places, and an integer's has no digits, so this
/// follows along in the text: each event is for the next token that is not a comma or a colon.
class Document::Builder {
 public:
  // The parser refuses a file with a number that overflows this type. With long double, one answer
  // of 1e999 does not spoil a whole sheet.
  using Json = nlohmann::basic_json<std::map, std::vector, std::string, bool, std::int64_t,
                                    std::uint64_t, long double>;

  explicit Builder(Source source)
      : origin_(std::make_shared<Origin>(
            Origin{std::make_shared<const Source>(std::move(source)), ""})) {
    document_.origins_.push_back(origin_);
    // Never too little, and what is not used of a large block is never touched.
    const std::size_t bytes = origin_->source->text.size();
    entries().reserve(std::min(bytes / 2 + 1, limits::json_values));
    origin_->scalars.reserve(bytes);
  }

  Document build() && {
    // Large files are written by programs, and need no cleaning.
    if (parse(origin_->source->text)) return std::move(document_);
    const std::string cleaned = strict_json(*origin_->source);
    if (parse(cleaned)) return std::move(document_);
    const std::string_view wanted = find_wanted();
    fail(at_, "{}", explain_syntax_error(json_, at_, wanted));
  }

  bool null() { return add_word(JsonType::null, "null"); }
  bool boolean(bool truth) { return add_word(JsonType::truth, truth ? "true" : "false"); }
  bool number_integer(Json::number_integer_t /*value*/) { return add_integer(); }
  bool number_unsigned(Json::number_unsigned_t /*value*/) { return add_integer(); }
  bool number_float(long double /*value*/, const std::string& digits) {
    return add_word(JsonType::number, digits);
  }
  bool string(const std::string& text) { return add(JsonType::string, text, next_token()); }
  bool key(const std::string& text) { return string(text); }
  static bool binary(Json::binary_t& /*value*/) { return false; }
  bool start_object(std::size_t /*size*/) { return open(JsonType::object); }
  bool start_array(std::size_t /*size*/) { return open(JsonType::list); }
  bool end_object() { return close(); }
  bool end_array() { return close(); }

  bool parse_error(std::size_t /*position*/, const std::string& /*token*/,
                   const Json::exception& error) {
    if (dynamic_cast<const Json::out_of_range*>(&error) == nullptr) return false;
    fail(offset_of(next_token()), "this number is above the limit of 1e{}",
         limits::number_magnitude);
  }

 private:
  std::vector<Entry>& entries() { return document_.entries_; }

  bool parse(std::string_view json) {
    json_ = json;
    at_ = 0;
    open_.clear();
    entries().clear();
    origin_->scalars.clear();
    return Json::sax_parse(json.begin(), json.end(), this);
  }

  std::string_view next_token() const {
    std::size_t start = at_;
    while (is_space(json_[start]) || json_[start] == ',' || json_[start] == ':') ++start;
    return token_at(json_, start);
  }

  std::size_t offset_of(std::string_view token) const { return token.data() - json_.data(); }

  /// The parser would take the 1 of 1/3 for a value, and object only to the rest.
  bool add_word(JsonType type, std::string_view word) {
    const std::string_view token = next_token();
    return token.size() == word.size() && add(type, token, token);
  }

  bool add_integer() {
    const std::string_view token = next_token();
    const std::string_view digits = token.substr(token.starts_with('-') ? 1 : 0);
    const bool is_whole =
        digits.starts_with('0') ? digits == "0" : leading_digits(digits) == digits;
    return is_whole && add(JsonType::number, token, token);
  }

  bool add(JsonType type, std::string_view text, std::string_view token) {
    if (entries().size() == limits::json_values) {
      fail(offset_of(token), "the file holds more than the limit of {} values",
           grouped(limits::json_values));
    }
    if (!open_.empty()) ++entries()[open_.back()].size;
    entries().push_back({.offset = static_cast<std::uint32_t>(offset_of(token)),
                         .scalar = static_cast<std::uint32_t>(origin_->scalars.size()),
                         .size = static_cast<std::uint32_t>(text.size()),
                         .type = type});
    origin_->scalars += text;
    at_ = offset_of(token) + token.size();
    return true;
  }

  bool open(JsonType type) {
    add(type, "", next_token());
    if (open_.size() == limits::nesting) {
      origin_->source->fail(at_ - 1, "this is nested past the limit of {} deep", limits::nesting);
    }
    open_.push_back(entries().size() - 1);
    return true;
  }

  bool close() {
    at_ = offset_of(next_token()) + 1;
    Entry& container = entries()[open_.back()];
    container.span = static_cast<std::uint32_t>(entries().size() - open_.back());
    if (container.type == JsonType::object) container.size /= 2;  // Its keys were counted too.
    open_.pop_back();
    return true;
  }

  /// Passes any spaces, and returns the byte after them.
  char peek() {
    while (at_ < json_.size() && is_space(json_[at_])) ++at_;
    if (at_ < json_.size()) return json_[at_];
    if (open_.empty()) fail(0, "the file is empty; a problem is a JSON object, {{...}}");
    const Entry& container = entries()[open_.back()];
    const bool list = container.type == JsonType::list;
    fail(container.offset, "the file ends before this {} is closed; add {}",
         list ? "list" : "object", list ? ']' : '}');
  }

  /// Moves to the token that the parser refused, and says what should be there: nothing, if the
  /// fault is within that token.
  std::string_view find_wanted() {
    const char first = peek();
    if (open_.empty()) {
      if (!entries().empty()) return "the end of the file";
      return first == '"' || is_digit(first) ? "" : "a JSON object, {...},";
    }
    const Entry& container = entries()[open_.back()];
    const bool in_object = container.type == JsonType::object;
    const bool after_key = in_object && container.size % 2 == 1;
    if (container.size > 0) {
      if (after_key && first != ':') return "a colon";
      if (!after_key && first != ',') return in_object ? "a comma or }" : "a comma or ]";
      ++at_;
    }
    if (in_object && !after_key) return peek() == '"' ? "" : "a key in double quotes";
    return is_json_punctuation(peek()) ? "a value" : "";
  }

  /// Names the innermost container that is open, as Node::fail would.
  template <class... Args>
  [[noreturn]] void fail(std::size_t offset, fmt::format_string<Args...> pattern, Args&&... args) {
    for (const std::size_t index : open_) {
      entries()[index].span = static_cast<std::uint32_t>(entries().size() - index);
    }
    const std::string path = open_.empty() ? "" : Node(document_, open_.back()).path();
    Place{origin_->source, offset, path}.fail(fmt::format(pattern, std::forward<Args>(args)...));
  }

  std::shared_ptr<Origin> origin_;
  std::string_view json_;  // Each byte of this has the offset that it has in the source.
  /// The end of the last token that was added.
  std::size_t at_ = 0;
  Document document_;
  std::vector<std::size_t> open_;
};

Document Document::parse(Source source) { return Builder(std::move(source)).build(); }

}  // namespace showwork
