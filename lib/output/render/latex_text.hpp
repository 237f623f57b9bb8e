#pragma once

#include "output/figure/picture.hpp"
#include "output/render/math.hpp"
#include "output/solution/steps.hpp"

namespace showwork {

/// A figure's labels are set in this size and then scaled, as Computer Modern has only some sizes.
inline constexpr double label_font_size = 10;

/// Turns words and mathematics into LaTeX that sets them as they are and can break to fit a line.
/// It relies on the macros that `render_latex` defines.
class Typesetter {
 public:
  explicit Typesetter(const NumberStyle& style) : style_(style) {}

  std::string set(const Text& text);
  /// Any text at all: none of it acts as a command. Code is left for the caller to put in its font.
  std::string escape(std::string_view text, Words::Role role = Words::Role::verbatim);

  /// Its place was chosen by Helvetica's widths, so it is squeezed if it would be any wider.
  std::string set_label(const Picture::Inscription& inscription);

  const NumberStyle& style() const { return style_; }
  /// The characters for which a stand-in has been set.
  const std::set<char32_t>& missing() const { return missing_; }

 private:
  std::string set_character(char32_t character, Words::Role role);
  std::string set_words(const Words& words);
  std::string set_sign(const Atom& atom);
  std::string set_atom(const Atom& atom);
  std::string set_atoms(const Atoms& atoms);
  std::string set_formula(const Atoms& atoms);

  NumberStyle style_;
  std::set<char32_t> missing_;
};

/// A table that fits the page. It tries smaller type, then the table's narrow form, then wrapping
/// its cells, and then parts that each repeat the first column. One run of LaTeX is enough.
/// `indent` is in points.
std::string latex_table(const Table& table, Typesetter& typesetter, double indent = 0);

/// As wide as the line.
std::string latex_table(const TableToFill& table, Typesetter& typesetter);

// These take a picture that has no frames (see `still_of`).

/// A `tikzpicture`. It needs no TikZ library.
std::string tikz_picture(const Picture& picture, Typesetter& typesetter);

/// LaTeX that draws it in PDF's own operators, which is many times quicker than TikZ.
std::string pdf_picture(const Picture& picture, Typesetter& typesetter);

}  // namespace showwork
