#pragma once

#include <string>

#include "core/base/json_writer.hpp"
#include "course/assignment/result.hpp"
#include "output/render/options.hpp"
#include "output/solution/page.hpp"

namespace showwork {

/// The scores in one table, then the feedback on each problem that has any.
Page result_page(const Result& result);

std::string result_json(const Result& result, const RenderOptions& options = {});

/// Writes its `problems` into the object that is open.
void write_problems(JsonWriter& json, const Result& result, const RenderOptions& options);

}  // namespace showwork
