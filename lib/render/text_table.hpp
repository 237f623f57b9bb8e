#pragma once

#include <string>

#include "number/spelling.hpp"
#include "render/options.hpp"
#include "solution/steps.hpp"

namespace showwork {

/// The table in aligned columns. One that is too wide gives way to its narrow form, and if it has
/// none, its widest columns are wrapped.
std::string render_table(const Table& table, const NumberStyle& style,
                         const RenderOptions& options);

}  // namespace showwork
