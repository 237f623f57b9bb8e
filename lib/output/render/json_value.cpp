#include "output/render/json_value.hpp"

#include "core/base/overloaded.hpp"
#include "core/base/work.hpp"

namespace showwork {

void write_value(JsonWriter& json, const Value& value, const JsonStyle& style,
                 JsonWriter::Layout layout) {
  constexpr auto one_line = JsonWriter::Layout::one_line;
  const auto write_item = [&](const Value& item) {
    const bool may_spread = layout != one_line && style.layout_of != nullptr;
    write_value(json, item, style, may_spread ? style.layout_of(item) : one_line);
  };
  const Overloaded write{
      [&](std::monostate) { json.literal("null"); },
      [&](bool truth) { json.literal(truth ? "true" : "false"); },
      [&](const std::string& text) { json.string(text); },
      [&](const Number& number) { style.write_number(json, number); },
      [&](const List& items) {
        json.open_list(layout);
        for (const Value& item : items) write_item(item);
        json.close();
      },
      [&](const Record& members) {
        json.open_object(layout);
        for (const auto& [key, item] : members) {
          json.key(key);
          write_item(item);
        }
        json.close();
      },
  };
  std::visit(write, value.content());
  check_output_size(json.size());
}

}  // namespace showwork
