#pragma once

#include "output/authored/tex.hpp"

// An author's mathematics in each format.

namespace showwork {

/// Sets the words within a formula, as the format sets any others.
using WordSetter = std::function<std::string(const Text&)>;

/// Without dollar signs.
std::string tex_as_latex(const TexNode& node, const WordSetter& set_words);

/// A `<math>` element.
std::string tex_as_mathml(const Tex& tex, const WordSetter& set_words);

/// On one line, in Unicode.
std::string tex_as_text(const TexNode& node, const WordSetter& set_words);

}  // namespace showwork
