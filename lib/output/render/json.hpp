#pragma once

#include "core/base/json_writer.hpp"
#include "output/render/plain.hpp"
#include "output/solution/solution.hpp"

namespace showwork {

/// One solution as an object, or several as a list of them. docs/commands.md has the keys.
std::string render_json(std::span<const Solution> solutions, const RenderOptions& options = {});

/// Writes its `answers`, `exact` and `warnings` into the object that is open.
void write_findings(JsonWriter& json, const Solution& solution, const RenderOptions& options);

struct JsonStyle {
  void (*write_number)(JsonWriter& json, const Number& number);
  /// Of an item that has a line to itself. Without this, it stays on that line.
  JsonWriter::Layout (*layout_of)(const Value& item) = nullptr;
};

void write_value(JsonWriter& json, const Value& value, const JsonStyle& style,
                 JsonWriter::Layout layout);

}  // namespace showwork
