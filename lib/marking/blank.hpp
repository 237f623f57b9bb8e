#pragma once

#include <string>

#include "marking/paper.hpp"
#include "render/options.hpp"

namespace showwork {

/// The sheet to fill in.
std::string blank_text(const Paper& paper, const RenderOptions& options = {});

/// The same for a program: `answers` to fill in, and `parts` that says what each is.
std::string blank_json(const Paper& paper, const RenderOptions& options = {});

}  // namespace showwork
