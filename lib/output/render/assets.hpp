#pragma once

#include "core/base/prelude.hpp"

// The files in assets/, which cmake/Assets.cmake compiles in. Each says what it is for.

namespace showwork::assets {

extern const std::string_view page_html_in, page_css, paper_css, form_css;
/// The macros are defined within the page's own group, so that a fragment changes nothing around
/// it.
extern const std::string_view preamble_tex, macros_tex;
/// These follow those, for a page with Stationery.
extern const std::string_view paper_preamble_tex, paper_macros_tex;
extern const std::string_view stepper_js;
extern const std::string_view dom_js, values_js, picking_js, controls_js, tables_js, fields_js,
    form_js;

}  // namespace showwork::assets
