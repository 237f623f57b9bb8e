#include "kinds/procedural/perlin/contours.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <utility>

namespace showwork::perlin {
namespace {

/// The position of a sample in `Heights`.
using Peg = Vector2<int>;
/// A peg above the level, and a neighbour that is not.
struct Crossing {
  Peg high;
  Peg low;

  auto operator<=>(const Crossing&) const = default;
};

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

/// Joins the two ends of each run of high corners about one square.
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

/// Without the places that only go straight on, as along a side of the square.
void extend_outline(Spots& outline, const Spot& place) {
  const std::size_t size = outline.size();
  if (size >= 2 && cross(outline[size - 1] - outline[size - 2], place - outline[size - 1]) == 0) {
    if (outline.back() == place) return;
    outline.pop_back();
  }
  outline.push_back(place);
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

}  // namespace showwork::perlin
