#pragma once

#include "core/number/spelling.hpp"
#include "output/authored/tex.hpp"

// Mathematics taken apart, for the formats that set it as mathematics.

namespace showwork {

struct Atom;
using Atoms = std::vector<Atom>;

struct Atom {
  enum class Sort {
    variable,
    number,
    /// One character that is none of the others.
    sign,
    /// log, sin.
    function,
    /// Upright, and perhaps a user's own.
    text,
    code,
    space,
    subscript,
    superscript,
    /// Of whole numbers and their roots, and so set smaller than a fraction.
    ratio,
    fraction,
    root,
    /// It holds a group for each row, and each of those a group for each entry.
    matrix,
    group,
  };

  Sort sort;
  std::string text;
  /// A script, a radicand, or the top of a ratio or a fraction.
  Atoms inner;
  Atoms bottom;
  /// Whether it is within round brackets, where a line had better not break.
  bool bracketed = false;
};

/// Words, or a whole formula between them.
using Passage = std::variant<Words, Atoms, Tex>;

/// A name such as `u` or `v2` is a variable wherever it stands. No other name is ever taken apart.
std::vector<Passage> passages_of(std::span<const Span> spans, const NumberStyle& style);

/// The text cut wherever italics or bold begin or end.
std::vector<std::span<const Span>> emphasis_runs(const Text& text);

// An author's mathematics in each format.

/// Sets the words within a formula, as the format sets any others.
using WordSetter = Callback<std::string(const Text&)>;

/// Without dollar signs.
std::string tex_as_latex(const TexNode& node, const WordSetter& set_words);

/// A `<math>` element.
std::string tex_as_mathml(const Tex& tex, const WordSetter& set_words);

/// On one line, in Unicode.
std::string tex_as_text(const TexNode& node, const WordSetter& set_words);

}  // namespace showwork
