#pragma once

#include "core/base/json_writer.hpp"
#include "output/solution/value.hpp"

namespace showwork {

struct JsonStyle {
  void (*write_number)(JsonWriter& json, const Number& number);
  /// Of an item that has a line to itself. Without this, it stays on that line.
  JsonWriter::Layout (*layout_of)(const Value& item) = nullptr;
};

void write_value(JsonWriter& json, const Value& value, const JsonStyle& style,
                 JsonWriter::Layout layout);

}  // namespace showwork
