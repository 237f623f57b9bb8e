#include "kinds/navigation/window_offset/rooms.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>

namespace showwork::window_offset {
namespace {

constexpr int longest_upright = 20;
constexpr std::array<Peg, 5> slants{{{3, 4}, {6, 8}, {9, 12}, {12, 16}, {5, 12}}};

/// Whether an edge may run this way: along an axis, or as the hypotenuse of a well-known triangle.
bool is_stride(const Peg& way) {
  const Peg legs{std::min(std::abs(way.x), std::abs(way.y)),
                 std::max(std::abs(way.x), std::abs(way.y))};
  if (legs.x == 0) return legs.y >= 5 && legs.y <= longest_upright;
  return std::ranges::find(slants, legs) != slants.end();
}

const std::vector<Peg>& strides() {
  static const std::vector<Peg> all = [] {
    std::vector<Peg> found;
    for (int x = -longest_upright; x <= longest_upright; ++x) {
      for (int y = -longest_upright; y <= longest_upright; ++y) {
        if (is_stride({x, y})) found.push_back({x, y});
      }
    }
    return found;
  }();
  return all;
}

/// Whether it runs counterclockwise, has strides for sides, and is no sliver.
bool is_shapely(const Peg& a, const Peg& b, const Peg& c) {
  constexpr int least_height = 8;  // In halves.
  return turn(a, b, c) > 0 && is_stride(c - b) && is_stride(a - c) && is_stride(b - a) &&
         keeps_off(a, b, c, least_height) && keeps_off(b, c, a, least_height) &&
         keeps_off(c, a, b, least_height);
}

/// A third corner for a triangle on the left of ab, of those that `suits`.
template <class Suits>
std::optional<Peg> pick_apex(const Peg& a, const Peg& b, Random& random, Suits suits) {
  std::vector<Peg> fit;
  for (const Peg& way : strides()) {
    if (is_shapely(a, b, a + way) && suits(a + way)) fit.push_back(a + way);
  }
  if (fit.empty()) return std::nullopt;
  return fit[random.below(fit.size())];
}

bool anywhere(const Peg& /*apex*/) { return true; }

/// Whether no edges cross, and every vertex stands well off the edges that are not its own.
bool is_roomy(const Sketch& room) {
  constexpr int least_gap = 6;  // In halves.
  const std::vector<Sketch::Side> sides = room.sides();
  for (const auto& [from, to] : sides) {
    const Peg& a = room.pegs[from];
    const Peg& b = room.pegs[to];
    for (std::size_t i = 0; i < room.pegs.size(); ++i) {
      if (i != from && i != to && !keeps_off(room.pegs[i], a, b, least_gap)) return false;
    }
    for (const auto& [c, d] : sides) {
      if (cut_each_other(a, b, room.pegs[c], room.pegs[d])) return false;
    }
  }
  return true;
}

std::optional<Sketch> first_triangle(Random& random) {
  const Peg origin{0, 0};
  const Peg base = strides()[random.below(strides().size())];
  const auto apex = pick_apex(origin, base, random, anywhere);
  if (!apex) return std::nullopt;
  return Sketch{{origin, base, *apex}, {{0, 1, 2}}};
}

/// Fills the angle at `corner` from one peg counterclockwise to another, with one triangle or two.
bool fill_corner(Sketch& room, std::size_t corner, std::size_t from, std::size_t to,
                 Random& random) {
  const Peg hub = room.pegs[corner];
  const Peg last = room.pegs[to];
  if (is_shapely(hub, room.pegs[from], last)) {
    room.faces.push_back({corner, from, to});
    return true;
  }
  const auto between = pick_apex(hub, room.pegs[from], random,
                                 [&](const Peg& apex) { return is_shapely(hub, apex, last); });
  if (!between) return false;
  const std::size_t middle = room.add(*between);
  room.faces.push_back({corner, from, middle});
  room.faces.push_back({corner, middle, to});
  return true;
}

/// A triangular island with a triangle on each side, and the corners between those filled.
std::optional<Sketch> ring_round_island(Random& random) {
  std::optional<Sketch> room = first_triangle(random);
  if (!room) return std::nullopt;
  room->faces.clear();
  for (std::size_t i = 0; i < 3; ++i) {
    const std::size_t next = (i + 1) % 3;
    const auto apex = pick_apex(room->pegs[next], room->pegs[i], random, anywhere);
    if (!apex) return std::nullopt;
    room->faces.push_back({next, i, room->add(*apex)});
  }
  for (std::size_t i = 0; i < 3; ++i) {
    if (!fill_corner(*room, i, 3 + (i + 2) % 3, 3 + i, random)) return std::nullopt;
  }
  return room;
}

/// Adds a triangle beyond some wall, if the room stays roomy and no wider than `widest`.
void try_to_extend(Sketch& room, int widest, Random& random) {
  const std::vector<Sketch::Side> walls = room.boundary();
  const auto [from, to] = walls[random.below(walls.size())];
  const auto [low, high] = room.bounds();
  const auto apex = pick_apex(room.pegs[to], room.pegs[from], random, [&](const Peg& peg) {
    return std::max({peg.x - low.x, high.x - peg.x, peg.y - low.y, high.y - peg.y}) <= widest;
  });
  if (!apex) return;
  room.faces.push_back({to, from, room.add(*apex)});
  if (is_roomy(room)) return;
  room.faces.pop_back();
  room.pegs.pop_back();
}

}  // namespace

std::optional<Sketch> random_room(std::size_t triangles, bool island, Random& random) {
  const int widest = 16 + 2 * static_cast<int>(triangles) + (island ? 4 : 0);
  std::optional<Sketch> room = island ? ring_round_island(random) : first_triangle(random);
  if (!room || room->faces.size() > triangles || !is_roomy(*room)) return std::nullopt;
  for (std::size_t i = 0; i < 4 * triangles && room->faces.size() < triangles; ++i) {
    try_to_extend(*room, widest, random);
  }
  const auto [low, high] = room->bounds();
  const Peg size = high - low;
  if (room->faces.size() < triangles || std::max(size.x, size.y) > widest) return std::nullopt;
  // A page has more room across than down.
  if (size.y > size.x) {
    for (Peg& peg : room->pegs) peg = {-peg.y, peg.x};
  }
  return room;
}

}  // namespace showwork::window_offset
