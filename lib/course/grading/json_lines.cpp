#include "course/grading/json_lines.hpp"

#include <algorithm>

#include "core/base/strings.hpp"
#include "marking/answers/blocks.hpp"
#include "marking/answers/scan.hpp"

namespace showwork::grading {
namespace {

std::string_view first_line(std::string_view text) { return text.substr(0, text.find('\n')); }

bool holds_no_record(std::string_view line) {
  return line.empty() || line == "[" || line == "]" || line == "\x1A" || line.starts_with('#') ||
         line.starts_with("//") || line.starts_with("```");
}

}  // namespace

bool looks_like_json_lines(std::string_view text) {
  text = trim(text);
  const std::string_view first = first_line(text);
  return text.starts_with('{') && trim(first).ends_with('}') &&
         trim(text.substr(first.size())).starts_with('{');
}

void for_each_record(std::string_view text,
                     const std::function<void(std::string_view record, std::size_t line)>& take) {
  constexpr std::string_view byte_order_mark = "\uFEFF";
  std::size_t number = 0;
  const auto take_line = [&] {
    const std::string_view line = first_line(text);
    text.remove_prefix(std::min(line.size() + 1, text.size()));
    ++number;
    // Files that were joined may each have a mark.
    return line.substr(line.starts_with(byte_order_mark) ? byte_order_mark.size() : 0);
  };
  while (!text.empty()) {
    const std::string_view opening = take_line();
    if (holds_no_record(trim(opening))) continue;
    const std::size_t start = number;
    std::string_view record = opening;
    if (trim(opening) == "{") {
      while (indent_of(first_line(text)) > indent_of(opening)) {
        record = spanning(record, take_line());
      }
      if (trim(first_line(text)).starts_with('}')) record = spanning(record, take_line());
    }
    record = trim(record);
    take(record.substr(0, record.size() - (record.ends_with("},") ? 1 : 0)), start);
  }
}

}  // namespace showwork::grading
