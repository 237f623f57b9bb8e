#pragma once

#include <string>

#include "base/json_writer.hpp"
#include "classroom/result.hpp"
#include "render/options.hpp"
#include "solution/page.hpp"

namespace showwork {

/// The scores in one table, then the feedback on each problem that has any.
Page result_page(const Result& result);

std::string result_json(const Result& result, const RenderOptions& options = {});

/// Writes its `problems` into the object that is open.
void write_problems(JsonWriter& json, const Result& result, const RenderOptions& options);

}  // namespace showwork
