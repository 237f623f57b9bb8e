#pragma once

#include "core/number/spelling.hpp"
#include "output/figure/picture.hpp"
#include "output/render/math.hpp"
#include "output/solution/text.hpp"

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
  std::string set_matrix(const Atoms& rows);
  std::string set_atoms(const Atoms& atoms);
  std::string set_formula(const Atoms& atoms);
  std::string set_tex(const Tex& tex);

  NumberStyle style_;
  std::set<char32_t> missing_;
};

}  // namespace showwork
