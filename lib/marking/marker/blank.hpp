#pragma once

#include "core/base/json_writer.hpp"
#include "marking/marker/rubric.hpp"
#include "output/render/plain.hpp"
#include "output/solution/page.hpp"

namespace showwork {

Rational total_points(const Rubric& rubric);
/// "1 point", "2.5 points".
Text points_text(const Rational& points);
/// "Answer sheet: Homework 2 (10 points)".
Text blank_title(std::string_view title, const Rational& points);

bool asks_for_numbers(const Rubric& rubric);
/// Its conventions, and how to write a number.
std::vector<Text> rules_of(const Rubric& rubric);

/// The sheet to fill in.
std::string blank_text(const Rubric& rubric, const RenderOptions& options = {});
/// The same without its title and instructions, for a sheet that has several problems.
std::string blank_labels(const Rubric& rubric, const RenderOptions& options);

/// The sheet to fill in by hand: the rules, then each part with room for its answer.
Steps blank_steps(const Rubric& rubric);
/// Those steps under a title and a line for the student's name.
Page blank_page(const Rubric& rubric);

/// A text sheet as one listing, so that the page is still a sheet that can be filled in and marked.
Page page_to_type_in(std::string_view sheet);

/// The same for a program: `answers` to fill in, and `parts` that says what each is.
std::string blank_json(const Rubric& rubric, const RenderOptions& options = {});
/// Writes its `title`, `rules` and `parts` into the object that is open.
void describe_rubric(JsonWriter& json, const Rubric& rubric, const RenderOptions& options);

}  // namespace showwork
