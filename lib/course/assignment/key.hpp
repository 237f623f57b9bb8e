#pragma once

#include "course/assignment/posing.hpp"
#include "output/render/options.hpp"
#include "output/solution/page.hpp"

// The solution key: for each problem, its question, its working, its answers and its rubric.

namespace showwork {

struct KeyOptions {
  /// With `answers_only`, it has nothing else.
  Detail detail = Detail::working_with_figures;
  Steps::Length length = Steps::Length::brief;
  bool has_rubric = true;
};

Page key_page(const Variant& variant, const KeyOptions& key);

/// Each problem ends in its answer sheet, filled in, so the whole can be handed in.
std::string key_text(const Variant& variant, const KeyOptions& key,
                     const RenderOptions& options = {});

/// The answers under a heading, to follow the questions of a practice set.
Steps answers_at_the_back(const Variant& variant, Medium medium);

/// Each problem as a file of its own, with all its answers. It can be handed in too.
std::string key_json(const Variant& variant, const RenderOptions& options = {});

}  // namespace showwork
