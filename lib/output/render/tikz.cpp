#include "output/render/tikz.hpp"

#include <cmath>
#include <numbers>

#include <fmt/core.h>

#include "core/base/strings.hpp"
#include "output/figure/extent.hpp"
#include "output/figure/style.hpp"

namespace showwork {
namespace {

std::string tikz_spot(const Spot& place) {
  return fmt::format("({:.2f},{:.2f})", place.x, place.y);
}

std::string tikz_color(Color color) {
  return fmt::format("{{rgb,255:red,{};green,{};blue,{}}}", color.red, color.green, color.blue);
}

std::string tikz_path(const Picture::Shape& shape) {
  constexpr std::size_t spots_on_a_line = 6;
  std::string path;
  for (const Spots& outline : shape.outlines) {
    for (std::size_t i = 0; i < outline.size(); ++i) {
      if (i > 0) path += i % spots_on_a_line == 0 ? "\n  --" : "--";
      path += tikz_spot(outline[i]);
    }
    if (shape.closed && !outline.empty()) path += "--cycle ";
  }
  return path;
}

/// Strokes within a clip, as viewers and printers do not agree on how a PDF pattern looks.
std::string tikz_hatching(const Picture::Shape& shape) {
  Extent extent;
  for (const Spots& outline : shape.outlines) {
    for (const Spot& place : outline) extent.add(place);
  }
  if (extent.empty()) return "";
  std::string source =
      fmt::format("\\begin{{scope}}\\clip {};\n\\path[draw={},line width={}bp]", tikz_path(shape),
                  tikz_color(fill_color(shape.pen)), hatch_width);
  // The strokes lie on the lines x - y = k * step, so those of neighbouring shapes meet.
  constexpr double step = hatch_spacing * std::numbers::sqrt2;
  const auto first = static_cast<int>(std::ceil((extent.low.x - extent.high.y) / step));
  for (int k = first; k * step < extent.high.x - extent.low.y; ++k) {
    source += fmt::format("\n  {}--{}", tikz_spot({k * step + extent.low.y, extent.low.y}),
                          tikz_spot({k * step + extent.high.y, extent.high.y}));
  }
  return source + ";\n\\end{scope}\n";
}

std::string tikz_shape(const Picture::Shape& shape) {
  const Pen& pen = shape.pen;
  const std::string hatching = pen.fill == Fill::hatched ? tikz_hatching(shape) : "";
  std::vector<std::string> options;
  if (pen.fill != Fill::none && pen.fill != Fill::hatched) {
    options.push_back("fill=" + tikz_color(fill_color(pen)));
  }
  if (pen.line != Line::none) {
    options.push_back(
        fmt::format("draw={},line width={}bp", tikz_color(line_color(pen)), line_width(pen.line)));
  }
  if (const auto pattern = dashes(pen.line); !pattern.empty()) {
    options.push_back(fmt::format("dash pattern=on {}bp off {}bp", pattern[0], pattern[1]));
  }
  return hatching + fmt::format("\\path[{}] {};\n", join(options, ","), tikz_path(shape));
}

/// Its place was chosen by Helvetica's widths, so it is squeezed if it would be any wider.
std::string tikz_inscription(const Picture::Inscription& inscription, Typesetter& typesetter) {
  constexpr double font_size = 10;  // Computer Modern comes only in certain sizes.
  const Lettering& lettering = inscription.lettering;
  return fmt::format(
      "\\node[text={},scale={:.3f}] at {} {{\\showworkLabel{{{:.1f}bp}}{{{}{}}}}};\n",
      tikz_color(text_color(lettering.tint)), inscription.size / font_size,
      tikz_spot(inscription.center - Spot{0, baseline_drop * inscription.size}),
      text_width(inscription.text, font_size, lettering.bold) + 1,
      lettering.bold ? R"(\bfseries )" : "", typesetter.escape(inscription.text));
}

}  // namespace

std::string tikz_picture(const Picture& picture, Typesetter& typesetter) {
  std::string source = fmt::format(
      "\\begin{{tikzpicture}}[x=1bp,y=1bp,even odd rule,line join=round,line cap=round,\n"
      "  every node/.style={{anchor=base,inner sep=0pt}}]\n"
      "\\useasboundingbox (0,0) rectangle {};\n",
      tikz_spot({picture.width, picture.height}));
  for (const Picture::Shape& shape : picture.shapes) {
    if (shape.frames.to == Frames::last) source += tikz_shape(shape);
  }
  for (const Picture::Inscription& inscription : picture.inscriptions) {
    if (inscription.frames.to == Frames::last) source += tikz_inscription(inscription, typesetter);
  }
  return source + "\\end{tikzpicture}";
}

}  // namespace showwork
