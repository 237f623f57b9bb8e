#include "output/figure/style.hpp"

#include "core/base/strings.hpp"
#include "core/base/unicode.hpp"

namespace showwork {
namespace {

/// `percent` of the colour, and the rest white.
Color paled(Color color, int percent) {
  const auto mix = [&](int channel) { return 255 - (255 - channel) * percent / 100; };
  return {mix(color.red), mix(color.green), mix(color.blue)};
}

// The widths of the characters from the space to the tilde, in thousandths of the size.
// clang-format off
constexpr std::array<int, 95> helvetica{
    278, 278, 355, 556, 556, 889, 667, 191, 333, 333, 389, 584, 278, 333, 278, 278, 556, 556, 556,
    556, 556, 556, 556, 556, 556, 556, 278, 278, 584, 584, 584, 556, 1015, 667, 667, 722, 722, 667,
    611, 778, 722, 278, 500, 667, 556, 833, 722, 778, 667, 778, 722, 667, 611, 722, 667, 944, 667,
    667, 611, 278, 278, 278, 469, 556, 333, 556, 556, 500, 556, 556, 278, 556, 556, 222, 222, 500,
    222, 833, 556, 556, 556, 556, 333, 500, 278, 556, 500, 722, 500, 500, 500, 334, 260, 334, 584};
// clang-format on

}  // namespace

Color text_color(Tint tint) {
  switch (tint) {
    case Tint::grey: return {100, 100, 100};
    case Tint::blue: return {0, 82, 160};
    case Tint::red: return {186, 42, 20};
    case Tint::green: return {0, 110, 70};
    default: return {0, 0, 0};
  }
}

Color line_color(const Pen& pen) {
  if (pen.line == Line::band) return paled(text_color(pen.tint), 42);
  return paled(text_color(pen.tint), pen.line == Line::faint ? 16 : 100);
}

Color fill_color(const Pen& pen) {
  switch (pen.fill) {
    case Fill::light: return paled(text_color(pen.tint), 13);
    case Fill::dark: return paled(text_color(pen.tint), 36);
    case Fill::hatched: return paled(text_color(pen.tint), 55);
    case Fill::solid: return text_color(pen.tint);
    default: return {255, 255, 255};
  }
}

double line_width(Line line) {
  switch (line) {
    case Line::none: return 0;
    case Line::faint:
    case Line::thin: return 0.4;
    case Line::heavy: return 2.2;
    case Line::band: return 7;
    case Line::dotted: return 1.1;
    default: return 0.9;
  }
}

std::vector<double> dashes(Line line) {
  if (line == Line::dashed) return {3.5, 3};
  if (line == Line::dotted) return {0.1, 2.6};
  return {};
}

double text_width(std::string_view text, double size, bool bold) {
  std::size_t thousandths = 0;
  for (std::string_view rest = text; !rest.empty(); text = rest) {
    const char32_t character = take_character(rest);
    const std::size_t columns = display_width(text_before(rest, text));
    thousandths +=
        character >= ' ' && character <= '~' ? helvetica[character - ' '] : 650 * columns;
  }
  return static_cast<double>(thousandths) * size / 1000 * (bold ? 1.08 : 1);
}

Spot node_half_size(std::string_view text) {
  constexpr double padding = 4;
  const double width = text_width(printable(text), node_text_size, false);
  return {std::max(node_radius, width / 2 + padding), node_radius};
}

double round_step(double least) {
  const double power = std::pow(10, std::floor(std::log10(least)));
  for (const double factor : {1.0, 2.0, 5.0}) {
    if (factor * power >= least) return factor * power;
  }
  return 10 * power;
}

std::string axis_number(double value) {
  // Adding 0 turns -0 into 0.
  return replace_all(fmt::format("{:.10g}", value + 0.0), "-", "−");
}

}  // namespace showwork
