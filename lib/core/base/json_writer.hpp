#pragma once

#include "core/base/prelude.hpp"

namespace showwork {

/// `text` as a JSON string. Control characters are escaped; with `ascii`, so is all but ASCII.
std::string json_string(std::string_view text, bool ascii = false);

/// Writes JSON as it is told it, in order and without building a tree.
class JsonWriter {
 public:
  enum class Layout { one_line, line_each };

  explicit JsonWriter(bool ascii = false) : ascii_(ascii) {}

  void open_object(Layout layout = Layout::line_each) { open('{', '}', layout); }
  void open_list(Layout layout = Layout::line_each) { open('[', ']', layout); }
  void close();

  JsonWriter& key(std::string_view name);
  void string(std::string_view text) { literal(json_string(text, ascii_)); }
  void strings(const std::vector<std::string>& texts, Layout layout = Layout::one_line);
  /// A value that is JSON already: a number, `true`, `null`.
  void literal(std::string_view json);

  std::size_t size() const { return json_.size(); }
  std::string finish() && { return std::move(json_ += '\n'); }

 private:
  struct Container {
    char closer;
    Layout layout;
    bool empty = true;
  };

  void open(char opener, char closer, Layout layout);
  void new_line() { json_.append(1, '\n').append(2 * open_.size(), ' '); }

  bool ascii_;
  bool after_key_ = false;
  std::vector<Container> open_;
  std::string json_;
};

}  // namespace showwork
