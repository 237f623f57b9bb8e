#include <algorithm>
#include <cmath>

#include "core/number/spelling.hpp"
#include "kinds/procedural/fractal_dim/draw.hpp"
#include "kinds/procedural/fractal_dim/limits.hpp"

// A problem that gives only the scales of its copies does not say where they lie. So its question
// lays them out loose, and its working shows one figure that they could make.

namespace showwork::fractal_dim {
namespace {

/// A copy of the unit square, or of the unit segment.
struct Tile {
  Spot corner;
  double size;
};

using Tiles = std::vector<Tile>;

Spots box_at(const Spot& corner, double width, double height) {
  return {corner, corner + Spot{width, 0}, corner + Spot{width, height}, corner + Spot{0, height}};
}

/// Empty unless the copies are a whole number that can be drawn.
std::vector<Ratio> each_ratio(const EqualCopies& given) {
  const auto& [copies, scale] = given;
  const bool countable = copies.is_integer() && copies <= limits::copies_drawn;
  return {countable ? static_cast<std::size_t>(copies.rational().to_integer().value()) : 0, scale};
}

bool can_show(const std::vector<Ratio>& ratios) {
  constexpr double least_seen = 0.01;
  return !ratios.empty() && ratios.size() <= limits::copies_drawn &&
         std::ranges::all_of(ratios,
                             [](const Ratio& r) { return r.value.to_double() >= least_seen; });
}

/// Along the unit segment, with equal gaps. Empty if they would leave none.
Tiles along_a_line(const std::vector<Ratio>& ratios) {
  Number spare = 1;
  for (const Ratio& ratio : ratios) spare -= ratio.value;
  if (spare.to_double() < 1e-9) return {};
  const double gap =
      spare.to_double() / static_cast<double>(std::max<std::size_t>(ratios.size() - 1, 1));
  Tiles tiles;
  double left = 0;
  for (const Ratio& ratio : ratios) {
    tiles.push_back({{left, 0}, ratio.value.to_double()});
    left += tiles.back().size + gap;
  }
  return tiles;
}

/// In the outermost cells of a grid on the unit square. Empty if one is larger than a cell.
Tiles in_a_square(const std::vector<Ratio>& ratios) {
  std::size_t across = 2;
  while (across * across < ratios.size()) ++across;
  const auto last = static_cast<double>(across - 1);
  Spots cells;
  for (std::size_t row = 0; row < across; ++row) {
    for (std::size_t column = 0; column < across; ++column) {
      cells.push_back({static_cast<double>(column), static_cast<double>(row)});
    }
  }
  std::ranges::stable_sort(cells, {}, [&](const Spot& cell) {
    return -squared_length(cell - Spot{last / 2, last / 2});
  });
  Tiles tiles;
  for (const Ratio& ratio : ratios) {
    const double size = ratio.value.to_double();
    if (size * (last + 1) > 1 + 1e-9) return {};
    tiles.push_back({(1 - size) / last * cells[tiles.size()], size});
  }
  return tiles;
}

Tiles subdivided(const Tiles& tiles, const Tiles& pattern) {
  Tiles next;
  for (const auto& [corner, size] : tiles) {
    for (const Tile& part : pattern) {
      next.push_back({corner + size * part.corner, size * part.size});
    }
  }
  return next;
}

Drawing tiles_panel(const Tiles& tiles, bool as_bars, std::size_t generation) {
  constexpr double bar_height = 0.08;
  Drawing drawing;
  drawing.title = generation_title(generation);
  drawing.largest_unit = 120;
  drawing.region({box_at({0, 0}, 1, as_bars ? bar_height : 1)}, {.line = Line::faint});
  for (const auto& [corner, size] : tiles) {
    drawing.region({box_at(corner, size, as_bars ? bar_height : size)}, {Line::thin, Fill::dark});
  }
  return drawing;
}

}  // namespace

std::optional<Figure> draw_given(const std::vector<Ratio>& ratios) {
  constexpr double first_column = 1.4;
  constexpr double last_column = 4.6;
  if (!can_show(ratios)) return std::nullopt;
  const bool labelled = first_unequal(ratios) && ratios.size() <= limits::copies_labelled;
  const double gap = labelled ? 0.35 : 0.1;
  Drawing drawing;
  drawing.largest_unit = 65;
  drawing.region({box_at({0, 0}, 1, 1)}, {.fill = Fill::light});
  drawing.label_at({0.5, 0.5}, "the whole");
  Spot top_left{first_column, 1};
  double row_height = 0;
  for (const Ratio& ratio : ratios) {
    const double size = ratio.value.to_double();
    if (top_left.x + size > last_column) {
      top_left = {first_column, top_left.y - std::exchange(row_height, 0) - gap};
    }
    const Spot corner = top_left - Spot{0, size};
    drawing.region({box_at(corner, size, size)}, {Line::thin, Fill::dark});
    if (labelled) drawing.label_along(top_left, top_left + Spot{size, 0}, spell(ratio.value));
    row_height = std::max(row_height, size);
    top_left.x += size + gap;
  }
  return Figure{{std::move(drawing)},
                "The whole and its copies (dark), to scale. A square stands for the figure, "
                "whatever its shape, and the copies are not in their places."};
}

std::optional<Figure> draw_given(const EqualCopies& given) { return draw_given(each_ratio(given)); }

std::optional<Figure> draw_generations(const std::vector<Ratio>& ratios) {
  constexpr std::size_t most_panels = 3;
  if (!can_show(ratios)) return std::nullopt;
  Tiles pattern = along_a_line(ratios);
  const bool as_bars = !pattern.empty();
  if (!as_bars) pattern = in_a_square(ratios);
  if (pattern.empty()) return std::nullopt;

  Figure figure{.caption =
                    "One figure with such copies: each generation replaces every dark piece "
                    "by them. Any other arrangement without overlaps has the same "
                    "dimension."};
  for (Tiles tiles{{{0, 0}, 1}};; tiles = subdivided(tiles, pattern)) {
    figure.panels.push_back(tiles_panel(tiles, as_bars, figure.panels.size()));
    if (figure.panels.size() == most_panels) break;
    if (tiles.size() * pattern.size() > limits::segments_drawn) break;
  }
  return figure;
}

std::optional<Figure> draw_generations(const EqualCopies& given) {
  return draw_generations(each_ratio(given));
}

}  // namespace showwork::fractal_dim
