#include "output/render/pdf_picture.hpp"

#include "output/figure/style.hpp"
#include "output/render/hatching.hpp"

namespace showwork {
namespace {

std::string pdf_color(Color color, char separator = ' ') {
  return fmt::format("{0:.3f}{3}{1:.3f}{3}{2:.3f}", color.red / 255.0, color.green / 255.0,
                     color.blue / 255.0, separator);
}

std::string pdf_path(const std::vector<Spots>& outlines, bool closed) {
  std::string path;
  for (const Spots& outline : outlines) {
    for (const Spot& place : outline) {
      path +=
          fmt::format("{:.2f} {:.2f} {}\n", place.x, place.y, &place == outline.data() ? 'm' : 'l');
    }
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
  } else if (pen.fill != Fill::none && pen.fill != Fill::hatched) {
    source = fmt::format("{} rg {}f*\n", pdf_color(fill_color(pen)), path);
  }
  if (pen.line == Line::none) return source;
  const auto pattern = dashes(pen.line);
  return source + fmt::format("q {} RG {} w [{}] 0 d {}S Q\n", pdf_color(line_color(pen)),
                              line_width(pen.line),
                              pattern.empty() ? "" : fmt::format("{} {}", pattern[0], pattern[1]),
                              path);
}

}  // namespace

std::string pdf_picture(const Picture& picture, Typesetter& typesetter) {
  std::string source = "\\pdfliteral{q 1 j 1 J\n";
  for (const Picture::Shape& shape : picture.shapes) {
    if (shape.frames.to == Frames::last) source += pdf_shape(shape);
  }
  source += "Q}%\n";
  for (const Picture::Inscription& one : picture.inscriptions) {
    if (one.frames.to != Frames::last) continue;
    source +=
        fmt::format("\\showworkPut{{{:.2f}}}{{{:.2f}}}{{{:.3f}}}{{{}}}{{{}}}%\n", one.center.x,
                    one.center.y - baseline_drop * one.size, one.size / label_font_size,
                    pdf_color(text_color(one.lettering.tint), ','), typesetter.set_label(one));
  }
  return source + fmt::format(R"(\vrule width0pt height{:.2f}bp\kern{:.2f}bp)", picture.height,
                              picture.width);
}

}  // namespace showwork
