#include "output/figure/style.hpp"
#include "output/render/latex_text.hpp"
#include "output/render/plain.hpp"

namespace showwork {
namespace {

bool is_filled(const Pen& pen) { return pen.fill != Fill::none && pen.fill != Fill::hatched; }

/// Strokes to draw within a clip, as viewers and printers do not agree on how a PDF pattern looks.
std::vector<Spots> hatch_strokes(const Picture::Shape& shape) {
  Extent extent;
  for (const Spots& outline : shape.outlines) {
    for (const Spot& place : outline) extent.add(place);
  }
  if (shape.pen.fill != Fill::hatched || extent.empty()) return {};
  // The strokes lie on the lines x - y = k * step, so those of neighbouring shapes meet.
  constexpr double step = hatch_spacing * std::numbers::sqrt2;
  const auto first = static_cast<int>(std::ceil((extent.low.x - extent.high.y) / step));
  std::vector<Spots> strokes;
  for (int k = first; k * step < extent.high.x - extent.low.y; ++k) {
    strokes.push_back(
        {{k * step + extent.low.y, extent.low.y}, {k * step + extent.high.y, extent.high.y}});
  }
  return strokes;
}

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

std::string tikz_shape(const Picture::Shape& shape) {
  const Pen& pen = shape.pen;
  std::vector<std::string> options;
  if (is_filled(pen)) options.push_back("fill=" + tikz_color(fill_color(pen)));
  if (pen.line != Line::none) {
    options.push_back(
        fmt::format("draw={},line width={}bp", tikz_color(line_color(pen)), line_width(pen.line)));
  }
  if (const auto pattern = dashes(pen.line); !pattern.empty()) {
    options.push_back(fmt::format("dash pattern=on {}bp off {}bp", pattern[0], pattern[1]));
  }
  std::string path = fmt::format("\\path[{}] {};\n", join(options, ","), tikz_path(shape));
  const std::string hatching = join_each(hatch_strokes(shape), [](const Spots& stroke) {
    return "\n  " + join_each(stroke, tikz_spot, "--");
  });
  if (hatching.empty()) return path;
  return fmt::format(
      "\\begin{{scope}}\\clip {};\n\\path[draw={},line width={}bp]{};\n\\end{{scope}}\n{}",
      tikz_path(shape), tikz_color(fill_color(pen)), hatch_width, hatching, path);
}

std::string pdf_color(Color color, char separator = ' ') {
  return fmt::format("{0:.3f}{3}{1:.3f}{3}{2:.3f}", color.red / 255.0, color.green / 255.0,
                     color.blue / 255.0, separator);
}

std::string pdf_path(const std::vector<Spots>& outlines, bool closed) {
  std::string path;
  for (const Spots& outline : outlines) {
    path += join_each(outline, [](const Spot& place, std::size_t i) {
      return fmt::format("{:.2f} {:.2f} {}\n", place.x, place.y, i == 0 ? 'm' : 'l');
    });
    if (closed && !outline.empty()) path += "h ";
  }
  return path;
}

std::string pdf_shape(const Picture::Shape& shape) {
  const Pen& pen = shape.pen;
  const std::string path = pdf_path(shape.outlines, shape.closed);
  if (path.empty()) return "";
  std::string source;
  if (const auto strokes = hatch_strokes(shape); !strokes.empty()) {
    source = fmt::format("q {}W* n {} RG {} w {}S Q\n", path, pdf_color(fill_color(pen)),
                         hatch_width, pdf_path(strokes, false));
  } else if (is_filled(pen)) {
    source = fmt::format("{} rg {}f*\n", pdf_color(fill_color(pen)), path);
  }
  if (pen.line == Line::none) return source;
  const auto dash = [](double length) { return fmt::format("{}", length); };
  return source + fmt::format("q {} RG {} w [{}] 0 d {}S Q\n", pdf_color(line_color(pen)),
                              line_width(pen.line), join_each(dashes(pen.line), dash, " "), path);
}

}  // namespace

std::string tikz_picture(const Picture& picture, Typesetter& typesetter) {
  std::string source = fmt::format(
      "\\begin{{tikzpicture}}[x=1bp,y=1bp,even odd rule,line join=round,line cap=round,\n"
      "  every node/.style={{anchor=base,inner sep=0pt}}]\n"
      "\\useasboundingbox (0,0) rectangle {};\n",
      tikz_spot({picture.width, picture.height}));
  source += join_each(picture.shapes, tikz_shape);
  for (const Picture::Inscription& one : picture.inscriptions) {
    const Spot base = one.center - Spot{0, baseline_drop * one.size};
    source += fmt::format("\\node[text={},scale={:.3f}] at {} {{{}}};\n",
                          tikz_color(text_color(one.lettering.tint)), one.size / label_font_size,
                          tikz_spot(base), typesetter.set_label(one));
  }
  return source + "\\end{tikzpicture}";
}

std::string pdf_picture(const Picture& picture, Typesetter& typesetter) {
  std::string source = "\\pdfliteral{q 1 j 1 J\n" + join_each(picture.shapes, pdf_shape) + "Q}%\n";
  for (const Picture::Inscription& one : picture.inscriptions) {
    source +=
        fmt::format("\\showworkPut{{{:.2f}}}{{{:.2f}}}{{{:.3f}}}{{{}}}{{{}}}%\n", one.center.x,
                    one.center.y - baseline_drop * one.size, one.size / label_font_size,
                    pdf_color(text_color(one.lettering.tint), ','), typesetter.set_label(one));
  }
  return source + fmt::format(R"(\vrule width0pt height{:.2f}bp\kern{:.2f}bp)", picture.height,
                              picture.width);
}

}  // namespace showwork
