// The plane is drawn with the point's cell at the origin, so that the cell may be anywhere.

#include "kinds/procedural/perlin/kind.hpp"
#include "output/figure/style.hpp"

namespace showwork::perlin {
namespace {

/// The position of a sample in `Heights`.
using Peg = Vector2<int>;
/// A peg above the level, and a neighbour that is not.
using Crossing = std::pair<Peg, Peg>;

/// The samples, within a ring of pegs that count as low so that every outline closes.
struct Terrain {
  const Heights& heights;
  double level;

  int last() const { return static_cast<int>(heights.size()) - 1; }
  bool holds(const Peg& peg) const {
    return std::min(peg.x, peg.y) >= 0 && std::max(peg.x, peg.y) <= last();
  }
  double rise(const Peg& peg) const { return heights[peg.x][peg.y] - level; }
  bool is_high(const Peg& peg) const { return holds(peg) && rise(peg) > 0; }

  Spot place(const Crossing& crossing) const {
    const auto& [high, low] = crossing;
    const double share = holds(low) ? rise(high) / (rise(high) - rise(low)) : 0;
    return Spot{high.x + share * (low.x - high.x), high.y + share * (low.y - high.y)} / last();
  }
};

/// Joins the two ends of each run of high corners around one square.
void link_crossings(const Terrain& terrain, const Peg& low, std::map<Crossing, Crossing>& next) {
  const std::array<Peg, 4> ring{low, low + Peg{1, 0}, low + Peg{1, 1}, low + Peg{0, 1}};
  const auto at = [&](std::size_t i) { return ring[i % ring.size()]; };
  for (std::size_t i = 0; i < ring.size(); ++i) {
    if (terrain.is_high(at(i)) || !terrain.is_high(at(i + 1))) continue;
    std::size_t end = i + 1;
    while (terrain.is_high(at(end + 1))) ++end;
    next[{at(i + 1), at(i)}] = {at(end), at(end + 1)};
  }
}

/// Leaves out the places where the outline goes straight on, such as along a side of the square.
void extend_outline(Spots& outline, const Spot& place) {
  const std::size_t size = outline.size();
  if (size >= 2 && cross(outline[size - 1] - outline[size - 2], place - outline[size - 1]) == 0) {
    if (outline.back() == place) return;
    outline.pop_back();
  }
  outline.push_back(place);
}

constexpr Pen gradient_pen{.line = Line::heavy, .tint = Tint::blue, .arrow = true};
constexpr Pen point_pen{.fill = Fill::solid, .tint = Tint::red};

/// A cell whose gradients are all known, in floating point.
struct Tile {
  Site cell;
  Spot low;
  Spots gradients;

  Spot corner(std::size_t k) const { return low + Spot{k % 2 == 1 ? 1.0 : 0, k >= 2 ? 1.0 : 0}; }
  /// On a line, `local.y` is 0.
  double noise(const Spot& local) const {
    double sum = 0;
    for (std::size_t k = 0; k < gradients.size(); ++k) {
      const Spot v = low + local - corner(k);
      sum += fade(1 - std::abs(v.x)) * fade(1 - std::abs(v.y)) * dot(v, gradients[k]);
    }
    return sum;
  }
};

using Tiles = std::vector<Tile>;

/// The first and last cells to show on one axis, from the point's. A short period is shown whole.
std::pair<int, int> window(const Lattice& lattice, const Site& home, std::size_t axis) {
  constexpr int reach = 3;
  if (axis >= home.size()) return {0, 0};
  if (lattice.period.empty() || lattice.period[axis] > 2 * reach) return {-reach, reach};
  const auto first = -static_cast<int>(lattice.reduced(home)[axis].to_double());
  return {first, first + static_cast<int>(lattice.period[axis].to_double()) - 1};
}

Tiles tiles_around(const Lattice& lattice, const Site& home) {
  const auto [left, right] = window(lattice, home, 0);
  const auto [bottom, top] = window(lattice, home, 1);
  const auto gradient_at = [&](const Site& site) { return spot(*lattice.gradient_at(site)); };
  Tiles tiles;
  for (int y = bottom; y <= top; ++y) {
    for (int x = left; x <= right; ++x) {
      Site cell = home;
      cell.front() += x;
      cell.back() += y;
      if (!lattice.knows_cell(cell)) continue;
      tiles.push_back({cell, {1.0 * x, 1.0 * y}, mapped(corners_of(cell), gradient_at)});
    }
  }
  return tiles;
}

std::map<Spot, Spot> gradients_of(const Tiles& tiles) {
  std::map<Spot, Spot> gradients;
  for (const Tile& tile : tiles) {
    for (std::size_t k = 0; const Spot& one : tile.gradients) gradients[tile.corner(k++)] = one;
  }
  return gradients;
}

/// Draws the cells and their gradients. Returns the scale of the gradients.
double add_lattice(Drawing& drawing, const Tiles& tiles) {
  constexpr double longest_arrow = 0.33;
  constexpr double shortest_arrow = 0.02;
  for (const Tile& one : tiles) {
    drawing.region({{one.corner(0), one.corner(1), one.corner(3), one.corner(2)}}, {Line::thin});
  }
  const auto gradients = gradients_of(tiles);
  double longest = 1e-300;  // Not 0, because all gradients may be 0.
  for (const auto& [place, gradient] : gradients) longest = std::max(longest, size_of(gradient));
  const double scale = longest_arrow / longest;
  for (const auto& [place, gradient] : gradients) {
    const Spot tip = place + scale * gradient;
    if (scale * size_of(gradient) > shortest_arrow) drawing.line({place, tip}, gradient_pen);
    drawing.dot(place);
  }
  return scale;
}

void label_site(Drawing& drawing, const Tile& tile, std::size_t k) {
  const Site site = corners_of(tile.cell)[k];
  drawing.label_near(tile.corner(k), coordinates(place_of(site)), {.small = true});
}

/// With a `sign` of -1, the valleys become the hills.
Heights heights_of(const Tile& tile, int steps, double sign) {
  Heights heights(steps + 1);
  for (int x = 0; x <= steps; ++x) {
    for (int y = 0; y <= steps; ++y) {
      heights[x].push_back(sign * tile.noise({1.0 * x / steps, 1.0 * y / steps}));
    }
  }
  return heights;
}

std::optional<Figure> contour_figure(const Tiles& tiles, const Sample& sample) {
  const bool crowded = tiles.size() > 9;
  const int steps = crowded ? 12 : 28;
  const int most_levels = crowded ? 4 : 6;
  double peak = 0;
  for (const Tile& tile : tiles) {
    for (const auto& row : heights_of(tile, steps, 1)) {
      for (const double height : row) peak = std::max(peak, std::abs(height));
    }
  }
  if (peak < 1e-100) return std::nullopt;
  const double spacing = round_step(peak / most_levels);
  Drawing drawing;
  const auto add_contour = [&](const Tile& tile, const Heights& heights, double level, Pen pen) {
    std::vector<Spots> outlines = outlines_above(heights, level);
    for (Spots& outline : outlines) {
      for (Spot& place : outline) place = place + tile.low;
    }
    if (!outlines.empty()) drawing.region(std::move(outlines), pen);
  };
  const double just_above_zero = peak * 1e-9;  // So that rounding shades nothing.
  for (const Tile& tile : tiles) {
    add_contour(tile, heights_of(tile, steps, 1), just_above_zero, {Line::none, Fill::light});
  }
  for (const Tile& tile : tiles) {
    for (const double sign : {1.0, -1.0}) {
      const Heights heights = heights_of(tile, steps, sign);
      for (int i = 1; i * spacing < peak; ++i) {
        add_contour(tile, heights, i * spacing, {.line = Line::thin, .tint = Tint::grey});
      }
    }
  }
  add_lattice(drawing, tiles);
  drawing.dot(spot(sample.local()), {.line = Line::heavy, .fill = Fill::white, .tint = Tint::red});
  label_site(drawing, tiles.front(), 0);
  label_site(drawing, tiles.back(), 3);
  return Figure{
      {drawing},
      compose("The noise is positive where it is shaded. Grey contours are {} apart. Arrows "
              "are the gradients, all drawn at the same scale, and the ring is $q$.",
              verbatim(axis_number(spacing)))};
}

/// Each graph adds something to the one before it.
enum class Graph { slopes, noise, ramps };

/// One dimension: the noise against x.
std::optional<Figure> graph_figure(const Tiles& tiles, const Sample& sample, Graph shown) {
  constexpr double farthest_numbered = 1e5;
  const Spot home{sample.cell()[0].to_double(), 0};
  if (std::abs(home.x) > farthest_numbered) return std::nullopt;

  // Where the line with the slope at corner k passes the point.
  const double along = sample.local()[0].to_double();
  const auto ramp_end = [&](auto k) { return Spot{along, sample.corners[k].dot.to_double()}; };
  constexpr int steps = 32;
  std::vector<std::pair<Spots, Pen>> strokes;
  for (const auto& [place, gradient] : gradients_of(tiles)) {
    const Spot reach = 0.2 * Spot{1, gradient.x};
    strokes.push_back({{place - reach, place + reach}, {.line = Line::heavy, .tint = Tint::blue}});
  }
  for (std::size_t k = 0; k < tiles.size() && shown != Graph::slopes; ++k) {
    Spots& graph = strokes.emplace_back().first;
    for (int i = 0; i <= steps; ++i) {
      graph.push_back(tiles[k].low + Spot{1.0 * i / steps, tiles[k].noise({1.0 * i / steps, 0})});
    }
  }
  for (std::size_t k = 0; k < 2 && shown == Graph::ramps; ++k) {
    strokes.push_back({{tiles.front().corner(k), ramp_end(k)}, {Line::dashed}});
  }
  Extent range;
  for (const auto& [through, pen] : strokes) {
    for (const Spot& place : through) range.add(home + place);
  }
  const Plot plot(range, "position", "noise");
  Drawing drawing = plot.axes();
  drawing.line(plot(Spots{{plot.range().low.x, 0}, {plot.range().high.x, 0}}),
               {.line = Line::thin, .tint = Tint::grey});
  for (auto& [through, pen] : strokes) {
    for (Spot& place : through) place = plot(home + place);
    if (through.front() != through.back()) drawing.line(std::move(through), pen);
  }

  const double height = shown == Graph::slopes ? 0 : sample.noise().to_double();
  add_point(drawing, plot(home + Spot{along, height}), shown == Graph::slopes ? "q" : "noise(q)",
            point_pen);
  Text caption = "Each heavy line has the slope of the gradient at its lattice point.";
  if (shown == Graph::ramps) {
    for (const std::size_t k : {0, 1}) {
      add_point(drawing, plot(home + ramp_end(k)), "δ" + subscript_of(k, 1), pens::hollow);
    }
    caption += " Dashed lines extend those slopes to $q$.";
  }
  if (shown != Graph::slopes) caption += " The curve is the noise.";
  return Figure{{std::move(drawing)}, std::move(caption)};
}

}  // namespace

std::vector<Spots> outlines_above(const Heights& heights, double level) {
  const Terrain terrain{heights, level};
  std::map<Crossing, Crossing> next;
  for (int x = -1; x <= terrain.last(); ++x) {
    for (int y = -1; y <= terrain.last(); ++y) link_crossings(terrain, {x, y}, next);
  }
  std::vector<Spots> outlines;
  while (!next.empty()) {
    Spots outline;
    for (auto link = next.extract(next.begin()); link; link = next.extract(link.mapped())) {
      extend_outline(outline, terrain.place(link.key()));
    }
    if (outline.size() >= 3) outlines.push_back(std::move(outline));
  }
  return outlines;
}

std::optional<Figure> cell_figure(const Sample& sample) {
  constexpr double shortest_offset = 0.05;
  const auto gradient_of = [](const Corner& corner) { return spot(corner.gradient.value()); };
  const Tile tile{sample.cell(), {0, 0}, mapped(sample.corners, gradient_of)};
  if (sample.point.size() == 1) return graph_figure({tile}, sample, Graph::ramps);
  Drawing drawing;
  const Spot point = spot(sample.local());
  const double scale = add_lattice(drawing, {tile});
  add_point(drawing, point, "q", point_pen);
  for (std::size_t k = 0; k < sample.corners.size(); ++k) {
    const std::string subscript = subscript_of(k, 2);
    drawing.label_near(tile.corner(k) + scale * tile.gradients[k], "g" + subscript, {Tint::blue});
    label_site(drawing, tile, k);
    if (size_of(point - tile.corner(k)) < shortest_offset) continue;
    drawing.line({tile.corner(k), point}, {.line = Line::dashed, .arrow = true});
    drawing.label_along(tile.corner(k), point, "v" + subscript);
  }
  return Figure{{std::move(drawing)},
                "The point's cell. Heavy arrows are the gradients, all drawn at the same scale. "
                "Dashed arrows are the offsets."};
}

std::optional<Figure> field_figure(const Instance& instance, const Sample& sample) {
  const Tiles tiles = tiles_around(instance.lattice, sample.cell());
  if (instance.dimensions() == 2) return contour_figure(tiles, sample);
  return tiles.size() > 1 ? graph_figure(tiles, sample, Graph::noise) : std::nullopt;
}

std::optional<Figure> question_figure(const Instance& instance, const Sample& sample) {
  const Tiles tiles = tiles_around(instance.lattice, sample.cell());
  if (instance.dimensions() == 1) return graph_figure(tiles, sample, Graph::slopes);
  Drawing drawing;
  drawing.largest_unit = 90;
  add_lattice(drawing, tiles);
  add_point(drawing, spot(sample.local()), "q", point_pen);
  label_site(drawing, tiles.front(), 0);
  label_site(drawing, tiles.back(), 3);
  return Figure{{std::move(drawing)}, "Arrows are the gradients, all drawn at the same scale."};
}

}  // namespace showwork::perlin
