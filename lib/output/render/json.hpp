#pragma once

#include "core/base/json_writer.hpp"
#include "output/render/options.hpp"
#include "output/solution/solution.hpp"

namespace showwork {

/// One solution as an object, or several as a list of them. docs/commands.md has the keys.
std::string render_json(std::span<const Solution> solutions, const RenderOptions& options = {});

/// Writes its `answers`, `exact` and `warnings` into the object that is open.
void write_findings(JsonWriter& json, const Solution& solution, const RenderOptions& options);

}  // namespace showwork
