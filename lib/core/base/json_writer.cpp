#include "core/base/json_writer.hpp"

#include "core/base/unicode.hpp"

namespace showwork {

std::string json_string(std::string_view text, bool ascii) {
  std::string json = "\"";
  while (!text.empty()) {
    const char32_t character = take_character(text);
    if (character == '"' || character == '\\') json += '\\';
    if (character == '\n') {
      json += "\\n";
    } else if (ascii && character > '~') {
      json += escaped(character);
    } else {
      append_character(json, character);
    }
  }
  return printable(json += '"');
}

void JsonWriter::open(char opener, char closer, Layout layout) {
  literal({&opener, 1});
  const bool within_line = !open_.empty() && open_.back().layout == Layout::one_line;
  open_.push_back({closer, within_line ? Layout::one_line : layout});
}

void JsonWriter::close() {
  const Container container = open_.back();
  open_.pop_back();
  if (container.layout == Layout::line_each && !container.empty) new_line();
  json_ += container.closer;
}

JsonWriter& JsonWriter::key(std::string_view name) {
  string(name);
  json_ += ": ";
  after_key_ = true;
  return *this;
}

void JsonWriter::strings(const std::vector<std::string>& texts, Layout layout) {
  open_list(layout);
  for (const std::string& text : texts) string(text);
  close();
}

void JsonWriter::literal(std::string_view json) {
  if (!std::exchange(after_key_, false) && !open_.empty()) {
    const bool one_line = open_.back().layout == Layout::one_line;
    if (!std::exchange(open_.back().empty, false)) json_ += one_line ? ", " : ",";
    if (!one_line) new_line();
  }
  json_ += json;
}

}  // namespace showwork
