#pragma once

#include <string_view>

namespace showwork {

extern const std::string_view html_style;
/// Follows that, for a page with Stationery.
extern const std::string_view html_paper_style;

/// Steps through each `data-trace` table, by the `data-frame` of its rows, and through each figure
/// that `data-follows` it, by `data-from` and `data-to`.
extern const std::string_view html_script;

}  // namespace showwork
