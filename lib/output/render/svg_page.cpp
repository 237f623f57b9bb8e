#include "output/figure/style.hpp"
#include "output/render/blocks.hpp"
#include "output/render/formats.hpp"
#include "output/render/text.hpp"

namespace showwork {
namespace {

struct Face {
  double size;
  bool bold = false;
};

constexpr Face title_face{.size = 15, .bold = true};
constexpr Face heading_face{.size = 12, .bold = true};
constexpr Face subheading_face{.size = 10, .bold = true};
constexpr Face caption_face{.size = 10};

/// Things below one another, on a sheet that grows to hold them. Lengths are in points.
class Poster {
 public:
  explicit Poster(const NumberStyle& style) : style_(style) {}

  void add_text(const Text& text, Face face) {
    constexpr double columns_at_size_1 = 850;
    constexpr double broader_face = 1.2;  // A viewer without Helvetica may use one.
    const auto [size, bold] = face;
    const auto columns = static_cast<std::size_t>(columns_at_size_1 / size);
    for (const std::string& line : wrap(text, style_, columns, columns)) {
      add_line(line, size, broader_face * text_width(line, size, bold),
               bold ? R"( font-weight="bold")" : "");
    }
    height_ += size;
  }

  void add_typed(std::string_view text) {
    constexpr double size = 9;
    constexpr double column_width = 0.61 * size;
    for (const std::string_view line : split(text, '\n')) {
      add_line(line, size, column_width * static_cast<double>(display_width(line)),
               R"( font-family="monospace" xml:space="preserve")");
    }
  }

  void add_figure(const Figure& figure) {
    const Picture picture = still_of(figure);
    // The element gives its size in points, each of which is 4/3 of a unit here.
    body_ += fmt::format("<g transform=\"translate({} {:.1f}) scale(0.75)\">\n{}</g>\n", margin,
                         height_, svg_element(picture, plain(figure.caption, style_)));
    width_ = std::max(width_, picture.width);
    height_ += picture.height + 4;
    add_text(figure.caption, caption_face);
    check_output_size(body_.size());
  }

  void add_image(const Image& image) {
    constexpr Spot box{360, 220};
    body_ += fmt::format("<image x=\"{}\" y=\"{:.1f}\" width=\"{}\" height=\"{}\" href=\"{}\"/>\n",
                         margin, height_, box.x, box.y, data_url(*image.bitmap));
    width_ = std::max(width_, box.x);
    height_ += box.y + 4;
    add_text(image.caption, caption_face);
  }

  std::string finish() const {
    return fmt::format(
        R"(<svg xmlns="http://www.w3.org/2000/svg" width="{0:.0f}pt" height="{1:.0f}pt" viewBox="0 0 {0:.0f} {1:.0f}")"
        R"( font-family="Helvetica, Arial, 'Liberation Sans', sans-serif">)"
        "\n"
        R"(<rect width="100%" height="100%" fill="#fff"/>)"
        "\n{2}</svg>\n",
        width_ + 2 * margin, height_ + margin, body_);
  }

 private:
  static constexpr double margin = 12;

  void add_line(std::string_view line, double size, double width, std::string_view attributes) {
    height_ += 1.3 * size;
    width_ = std::max(width_, width);
    body_ += fmt::format("<text x=\"{}\" y=\"{:.1f}\" font-size=\"{}\"{}>{}</text>\n", margin,
                         height_, size, attributes, escape_markup(line));
  }

  NumberStyle style_;
  std::string body_;
  double width_ = 0;
  double height_ = margin;
};

}  // namespace

bool has_figures(const Page& page) {
  return any_of(page.steps.all(), [](const Step& step) {
    return std::holds_alternative<Figure>(step) || std::holds_alternative<Image>(step);
  });
}

std::string render_svg(const Page& page) {
  Poster poster({.decimals = page.decimals});
  if (!has_figures(page)) {
    poster.add_text("There is no figure to show.", subheading_face);
    poster.add_typed(render_text(page));
    return poster.finish();
  }
  if (!page.title.empty()) poster.add_text(verbatim(page.title), title_face);
  std::vector<const Heading*> unshown;
  for (const Step& step : page.steps.all()) {
    if (const auto* heading = std::get_if<Heading>(&step)) {
      std::erase_if(unshown, [&](const Heading* other) { return other->level >= heading->level; });
      unshown.push_back(heading);
    } else if (const auto* figure = std::get_if<Figure>(&step)) {
      for (const Heading* above : std::exchange(unshown, {})) {
        poster.add_text(above->text, above->level == 1 ? heading_face : subheading_face);
      }
      poster.add_figure(*figure);
    } else if (const auto* image = std::get_if<Image>(&step)) {
      poster.add_image(*image);
    } else if (const auto* division = std::get_if<Division>(&step)) {
      if (division->sort == Division::Sort::problem) poster.add_text(division->label, heading_face);
    }
  }
  return poster.finish();
}

}  // namespace showwork
