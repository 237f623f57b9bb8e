#pragma once

#include <string>

#include "classroom/result.hpp"
#include "render/options.hpp"
#include "solution/page.hpp"

namespace showwork {

/// The scores in one table, then the feedback on each problem that has any.
Page result_page(const Result& result);

std::string result_json(const Result& result, const RenderOptions& options = {});

}  // namespace showwork
