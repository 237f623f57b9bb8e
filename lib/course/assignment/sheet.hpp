#pragma once

#include "course/assignment/posing.hpp"
#include "output/render/options.hpp"
#include "output/solution/page.hpp"

// What a student is given. Nothing is solved for it.

namespace showwork {

/// Whether its sheets have a line for the student to write their ID on.
bool asks_for_student(const Variant& variant);

/// The questions, with a name line and room to work.
Page sheet_page(const Variant& variant, Medium medium);
/// The same as the text of each question, for a program.
std::string sheet_json(const Variant& variant, const RenderOptions& options = {});

/// The answer sheet to type in.
std::string blank_text(const Variant& variant, const RenderOptions& options = {});
/// The answer sheet to fill in by hand.
Page blank_page(const Variant& variant);
std::string blank_json(const Variant& variant, const RenderOptions& options = {});

}  // namespace showwork
