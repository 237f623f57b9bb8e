#pragma once

#include "course/assignment/identifiers.hpp"

namespace showwork {

enum class Medium {
  /// Problems are numbered, and parts run into their text.
  paper,
  /// There are no figures. Problems have their ids as headings, since answers are typed under
  /// those.
  terminal,
};

// What a student is given. Nothing is solved for it.

/// The questions, with a name line and room to work.
Page sheet_page(const Variant& variant, Medium medium);
/// The same as the text of each question, for a program.
std::string sheet_json(const Variant& variant, const RenderOptions& options = {});

/// The answer sheet to type in.
std::string blank_text(const Variant& variant, const RenderOptions& options = {});
/// The answer sheet to fill in by hand.
Page blank_page(const Variant& variant);
std::string blank_json(const Variant& variant, const RenderOptions& options = {});

/// The fields to answer in, for the scripts in output/render/assets.
std::string form_json(const Variant& variant);
/// The questions with those fields, as one file. Without scripts, it is the paper to write on.
std::string form_html(const Variant& variant);

// The solution key: for each problem, its question, its working, its answers and its rubric.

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

struct Surprise {
  /// The id of the problem or part.
  std::string problem;
  Warning warning;
};

/// The warnings of the key that the author has not required.
std::vector<Surprise> surprises_in(const Variant& variant);

}  // namespace showwork
