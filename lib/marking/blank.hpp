#pragma once

#include <string>
#include <string_view>

#include "marking/paper.hpp"
#include "render/options.hpp"
#include "solution/page.hpp"

namespace showwork {

/// The sheet to fill in.
std::string blank_text(const Paper& paper, const RenderOptions& options = {});

/// The same to fill in by hand: the rules, then each part with room for its answer.
Steps blank_steps(const Paper& paper);
/// Those steps under a title and a line for the student's name.
Page blank_page(const Paper& paper);

/// A text sheet as one listing, so that the page is still a sheet that can be filled in and marked.
Page page_to_type_in(std::string_view sheet);

/// The same for a program: `answers` to fill in, and `parts` that says what each is.
std::string blank_json(const Paper& paper, const RenderOptions& options = {});

}  // namespace showwork
