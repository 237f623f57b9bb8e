#include "output/figure/style.hpp"
#include "output/render/formats.hpp"

namespace showwork {
namespace {

std::string length_text(double points) {
  return fmt::format("{:g}", std::round(points * 100) / 100);
}

std::string color_text(Color color) {
  return fmt::format("#{:02x}{:02x}{:02x}", color.red, color.green, color.blue);
}

/// Holds a text to the width that it was given room for, in whatever font stands in for Helvetica.
std::string fitting(const Picture::Inscription& inscription) {
  if (inscription.text.size() < 3 || !is_ascii(inscription.text)) return "";
  const double width = text_width(inscription.text, inscription.size, inscription.lettering.bold);
  return fmt::format(R"( textLength="{}" lengthAdjust="spacingAndGlyphs")", length_text(width));
}

std::string frame_attributes(Frames frames) {
  if (frames == Frames()) return "";
  return fmt::format(R"( data-from="{}" data-to="{}"{})", frames.from, frames.to,
                     frames.to == Frames::last ? "" : R"( visibility="hidden")");
}

std::string path_data(const Picture::Shape& shape, double height) {
  std::string data;
  for (const Spots& outline : shape.outlines) {
    for (const Spot& place : outline) {
      data += fmt::format("{}{} {}", &place == &outline.front() ? 'M' : 'L', length_text(place.x),
                          length_text(height - place.y));
    }
    if (shape.closed) data += 'Z';
  }
  return data;
}

/// Adds to `svg` any pattern that it needs. A pattern's id comes from its colour, so that two
/// figures on one page agree on it.
std::string paint(std::string& svg, const Pen& pen) {
  if (pen.fill == Fill::none) return "none";
  std::string color = color_text(fill_color(pen));
  if (pen.fill != Fill::hatched) return color;
  const std::string id = "hatch-" + color.substr(1);
  if (svg.find("id=\"" + id) == std::string::npos) {
    svg += fmt::format(
        R"svg(<pattern id="{0}" width="{1}" height="{1}" patternUnits="userSpaceOnUse" patternTransform="rotate(45)">)svg"
        R"(<path d="M1 0V{1}" stroke="{2}" stroke-width="{3}"/></pattern>)"
        "\n",
        id, hatch_spacing, color, hatch_width);
  }
  return "url(#" + id + ")";
}

void add_path(std::string& svg, const Picture::Shape& shape, double height) {
  const Pen& pen = shape.pen;
  const std::string fill = paint(svg, pen);
  svg += fmt::format(R"(<path d="{}" fill="{}")", path_data(shape, height), fill);
  if (pen.line != Line::none) {
    svg += fmt::format(R"( stroke="{}" stroke-width="{}")", color_text(line_color(pen)),
                       line_width(pen.line));
  }
  if (const auto pattern = dashes(pen.line); !pattern.empty()) {
    svg += fmt::format(R"( stroke-dasharray="{} {}")", pattern[0], pattern[1]);
  }
  svg += frame_attributes(shape.frames) + "/>\n";
}

std::string text_element(const Picture::Inscription& inscription, double height) {
  const auto& [center, text, size, lettering, frames] = inscription;
  const std::string attributes = fmt::format(
      R"( x="{}" y="{}" font-size="{}" fill="{}"{})", length_text(center.x),
      length_text(height - center.y + baseline_drop * size), size,
      color_text(text_color(lettering.tint)), lettering.bold ? R"( font-weight="bold")" : "");
  return tagged("text", escape_markup(text),
                attributes + fitting(inscription) + frame_attributes(frames));
}

}  // namespace

std::string escape_markup(std::string_view text) {
  std::string safe = replace_all(printable(text), "&", "&amp;");
  safe = replace_all(replace_all(safe, "<", "&lt;"), ">", "&gt;");
  return replace_all(safe, "\"", "&quot;");
}

std::string tagged(std::string_view name, std::string_view content, std::string_view attributes) {
  return fmt::format("<{0}{1}>{2}</{0}>", name, attributes, content);
}

std::string data_url(const Bitmap& bitmap) {
  constexpr std::string_view digits =
      "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
  std::string url = fmt::format("data:image/{};base64,", bitmap.type);
  for (std::size_t at = 0; at < bitmap.bytes.size(); at += 3) {
    const std::string_view bytes = std::string_view(bitmap.bytes).substr(at, 3);
    unsigned bits = 0;
    for (std::size_t i = 0; i < 3; ++i) {
      bits = bits << 8 | (i < bytes.size() ? static_cast<unsigned char>(bytes[i]) : 0U);
    }
    for (std::size_t i = 0; i < 4; ++i) {
      url += i > bytes.size() ? '=' : digits[bits >> (18 - 6 * i) & 63];
    }
  }
  return url;
}

std::string svg_element(const Picture& picture, std::string_view description) {
  std::string body;
  for (const Picture::Shape& shape : picture.shapes) add_path(body, shape, picture.height);
  for (const auto& one : picture.inscriptions) body += text_element(one, picture.height) + '\n';
  return fmt::format(
      R"(<svg xmlns="http://www.w3.org/2000/svg" width="{0}pt" height="{1}pt" viewBox="0 0 {0} {1}" role="img")"
      R"( font-family="Helvetica, Arial, 'Liberation Sans', sans-serif" text-anchor="middle")"
      R"( fill-rule="evenodd" stroke-linejoin="round" stroke-linecap="round">)"
      "\n<title>{2}</title>\n"
      R"(<rect width="{0}" height="{1}" fill="#fff"/>)"
      "\n{3}</svg>\n",
      length_text(picture.width), length_text(picture.height), escape_markup(description), body);
}

}  // namespace showwork
