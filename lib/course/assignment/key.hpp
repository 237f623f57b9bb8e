#pragma once

#include <string>

#include "course/assignment/variant.hpp"
#include "output/render/options.hpp"
#include "output/solution/page.hpp"

// The solution key: for each problem, its question, its working, its rubric and its answers. With
// Detail::answers_only, only the answers.

namespace showwork {

Page key_page(const Variant& variant, Detail detail);

/// Each problem ends in its answer sheet, filled in, so the whole can be handed in.
std::string key_text(const Variant& variant, Detail detail, const RenderOptions& options = {});

/// Each problem as a file of its own, with all its answers. It can be handed in too.
std::string key_json(const Variant& variant, const RenderOptions& options = {});

}  // namespace showwork
