#pragma once

#include "core/number/spelling.hpp"
#include "output/render/options.hpp"
#include "output/solution/steps.hpp"

namespace showwork {

/// The table in aligned columns. One that is too wide gives way to its narrow form, and if it has
/// none, its widest columns are wrapped.
std::string render_table(const Table& table, const NumberStyle& style,
                         const RenderOptions& options);

}  // namespace showwork
