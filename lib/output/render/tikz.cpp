#include "output/render/tikz.hpp"

#include "core/base/strings.hpp"
#include "output/figure/style.hpp"
#include "output/render/hatching.hpp"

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

std::string tikz_hatching(const Picture::Shape& shape) {
  const std::vector<Spots> strokes = hatch_strokes(shape);
  if (strokes.empty()) return "";
  std::string source =
      fmt::format("\\begin{{scope}}\\clip {};\n\\path[draw={},line width={}bp]", tikz_path(shape),
                  tikz_color(fill_color(shape.pen)), hatch_width);
  for (const Spots& stroke : strokes) {
    source += fmt::format("\n  {}--{}", tikz_spot(stroke[0]), tikz_spot(stroke[1]));
  }
  return source + ";\n\\end{scope}\n";
}

std::string tikz_shape(const Picture::Shape& shape) {
  const Pen& pen = shape.pen;
  const std::string hatching = tikz_hatching(shape);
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

std::string tikz_inscription(const Picture::Inscription& inscription, Typesetter& typesetter) {
  return fmt::format("\\node[text={},scale={:.3f}] at {} {{{}}};\n",
                     tikz_color(text_color(inscription.lettering.tint)),
                     inscription.size / label_font_size,
                     tikz_spot(inscription.center - Spot{0, baseline_drop * inscription.size}),
                     typesetter.set_label(inscription));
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
