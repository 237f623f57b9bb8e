#pragma once

#include "core/base/prelude.hpp"

// The TeX that every page of ours relies on.

namespace showwork {

extern const std::string_view latex_preamble;
/// Follows that, for a page with Stationery.
extern const std::string_view latex_paper_preamble;

/// These are defined within the page's own group, so that a fragment changes nothing around it.
extern const std::string_view latex_macros;
extern const std::string_view latex_paper_macros;

}  // namespace showwork
