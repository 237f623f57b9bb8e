#include "output/figure/picture.hpp"

#include "output/figure/panel.hpp"
#include "output/figure/style.hpp"

namespace showwork {
namespace {

/// The text of a letter or A4 page, with margins of an inch.
constexpr double page_width = 450;
constexpr double tallest = 480;
constexpr double gutter = 14;

/// A node that changes from frame to frame counts once.
std::size_t node_count(const Drawing& drawing) {
  std::set<Spot> nodes;
  for (const Drawing::Mark& mark : drawing.marks()) {
    if (mark.sort == Drawing::Mark::Sort::node) nodes.insert(mark.outlines[0][0]);
  }
  return nodes.size();
}

/// A drawing that is in points is not shrunk so far that its nodes touch.
double least_unit(const Drawing& drawing) {
  constexpr std::size_t most_nodes = 200;
  constexpr double gap = 7;
  constexpr double height_and_gap = 2 * node_radius + gap;
  if (drawing.largest_unit != 1) return 0;
  std::map<Spot, double> widths;
  for (const Drawing::Mark& mark : drawing.marks()) {
    if (mark.sort != Drawing::Mark::Sort::node || mark.text.empty()) continue;
    double& width = widths[mark.outlines[0][0]];
    width = std::max(width, 2 * node_half_size(mark.text).x + gap);
  }
  if (widths.size() > most_nodes) return 0;
  double least = 0;
  for (auto a = widths.begin(); a != widths.end(); ++a) {
    for (auto b = widths.begin(); b != a; ++b) {
      const Spot apart = a->first - b->first;
      least =
          std::max(least, std::min((a->second + b->second) / 2 / std::max(std::abs(apart.x), 1.0),
                                   height_and_gap / std::max(std::abs(apart.y), 1.0)));
    }
  }
  return std::min(least, 1.0);
}

/// The smallest setting within `room` in which the labels are clear, or else the least crowded.
Picture fit(const Drawing& drawing, const Spot& usual, const Spot& room, double zoom) {
  constexpr double enlargement = 1.18;
  const Spot size = extent_of(drawing).size();
  double unit = zoom * std::min({usual.x / size.x, usual.y / size.y, drawing.largest_unit});
  unit = std::max(unit, least_unit(drawing));
  const auto fits = [&](const Picture& panel) {
    return panel.width <= room.x && panel.height <= room.y;
  };

  Picture best = set_panel(drawing, unit);
  for (int attempt = 0; attempt < 4 && !fits(best); ++attempt) {
    best = set_panel(drawing, unit /= enlargement);
  }
  while (best.crowded > 0) {
    Picture larger = set_panel(drawing, unit *= enlargement);
    if (!fits(larger)) break;
    if (larger.crowded < best.crowded) best = std::move(larger);
  }
  return best;
}

}  // namespace

Picture lay_out(std::span<const Drawing> panels, double zoom) {
  const std::size_t columns = panels.size() == 4 ? 2 : std::clamp<std::size_t>(panels.size(), 1, 3);
  const double column = (page_width + gutter) / static_cast<double>(columns) - gutter;
  const Spot usual =
      panels.size() == 1 ? usual_size(node_count(panels[0])) : Spot{column - 25, 150};

  std::vector<Picture> rows;
  for (std::size_t i = 0; i < panels.size(); ++i) {
    Picture& row = i % columns == 0 ? rows.emplace_back() : rows.back();
    Picture panel = fit(panels[i], usual, {column, tallest}, zoom);
    const double left = row.width == 0 ? 0 : row.width + gutter;
    row.width = left + panel.width;
    row.height = std::max(row.height, panel.height);
    paste(row, std::move(panel), {left, 0});
  }

  Picture picture;
  for (const Picture& row : rows) picture.width = std::max(picture.width, row.width);
  for (std::size_t i = rows.size(); i-- > 0;) {
    const Spot corner{(picture.width - rows[i].width) / 2,
                      picture.height == 0 ? 0 : picture.height + gutter};
    picture.height = corner.y + rows[i].height;
    paste(picture, std::move(rows[i]), corner);
  }
  return picture;
}

}  // namespace showwork
