#include "kinds/navigation/window_offset/rooms.hpp"

#include <cstdlib>

namespace showwork::window_offset {
namespace {

constexpr int longest_edge = 20;
constexpr std::array<Peg, 5> slants{{{3, 4}, {6, 8}, {9, 12}, {12, 16}, {5, 12}}};

/// Whether an edge may run this way. One of whole length runs along an axis, or is the hypotenuse
/// of a well-known triangle.
bool is_stride(const Peg& way, bool whole) {
  const int square = squared_length(way);
  if (square < 5 * 5 || square > longest_edge * longest_edge) return false;
  const Peg legs{std::min(std::abs(way.x), std::abs(way.y)),
                 std::max(std::abs(way.x), std::abs(way.y))};
  return !whole || legs.x == 0 || std::ranges::find(slants, legs) != slants.end();
}

std::vector<Peg> list_strides(bool whole) {
  std::vector<Peg> found;
  for (int x = -longest_edge; x <= longest_edge; ++x) {
    for (int y = -longest_edge; y <= longest_edge; ++y) {
      if (is_stride({x, y}, whole)) found.push_back({x, y});
    }
  }
  return found;
}

const std::vector<Peg>& strides(bool whole) {
  static const std::vector<Peg> whole_ones = list_strides(true);
  static const std::vector<Peg> all = list_strides(false);
  return whole ? whole_ones : all;
}

/// Glues triangles together, edge to edge.
class RoomBuilder {
 public:
  RoomBuilder(const RoomStyle& style, Random& random) : style_(style), random_(random) {}

  std::optional<Sketch> build() && {
    if (!lay_first_triangle() || (style_.island && !surround())) return std::nullopt;
    if (room_.faces.size() > style_.triangles || !is_roomy()) return std::nullopt;
    for (std::size_t i = 0; i < 4 * style_.triangles && !is_complete(); ++i) try_to_extend();
    if (!is_complete()) return std::nullopt;

    // A page has more room across than down.
    const auto [low, high] = room_.bounds();
    if (high.y - low.y > high.x - low.x) {
      for (Peg& peg : room_.pegs) peg = {-peg.y, peg.x};
    }
    return std::move(room_);
  }

 private:
  bool is_complete() const { return room_.faces.size() == style_.triangles; }
  int widest() const { return (style_.island ? 18 : 16) + 2 * static_cast<int>(style_.triangles); }

  /// Whether it runs counterclockwise, has strides for sides, and is not very thin.
  bool is_shapely(const Peg& a, const Peg& b, const Peg& c) const {
    const auto is_good = [&](const Peg& from, const Peg& to, const Peg& apex) {
      return is_stride(to - from, style_.whole_lengths) &&
             keeps_off(apex, from, to, 2 * style_.least_gap);
    };
    return turn(a, b, c) > 0 && is_good(b, c, a) && is_good(c, a, b) && is_good(a, b, c);
  }

  /// A third corner for a triangle on the left of ab, which may have to make one with `a` and
  /// `beyond` too.
  std::optional<Peg> pick_apex(std::size_t a, std::size_t b,
                               std::optional<std::size_t> beyond = {}) {
    const std::vector<Peg>& pegs = room_.pegs;
    const auto [low, high] = room_.bounds();
    std::vector<Peg> fit;
    for (const Peg& way : strides(style_.whole_lengths)) {
      const Peg c = pegs[a] + way;
      if (std::max({c.x - low.x, high.x - c.x, c.y - low.y, high.y - c.y}) <= widest() &&
          is_shapely(pegs[a], pegs[b], c) && (!beyond || is_shapely(pegs[a], c, pegs[*beyond]))) {
        fit.push_back(c);
      }
    }
    if (fit.empty()) return std::nullopt;
    return random_.pick(fit);
  }

  bool add_triangle_left_of(std::size_t a, std::size_t b, std::optional<std::size_t> beyond = {}) {
    const std::optional<Peg> apex = pick_apex(a, b, beyond);
    if (apex) room_.faces.push_back({a, b, room_.add(*apex)});
    return apex.has_value();
  }

  bool lay_first_triangle() {
    const std::vector<Peg>& ways = strides(style_.whole_lengths);
    room_.pegs = {{0, 0}, random_.pick(ways)};
    return add_triangle_left_of(0, 1);
  }

  /// Makes the first triangle an island, with a triangle on each of its sides and
  /// the corners between those filled.
  bool surround() {
    room_.faces.clear();
    constexpr std::size_t corners = 3;
    for (std::size_t i = 0; i < corners; ++i) {
      if (!add_triangle_left_of((i + 1) % corners, i)) return false;
    }
    for (std::size_t i = 0; i < corners; ++i) {
      if (!fill_corner(i, corners + (i + corners - 1) % corners, corners + i)) return false;
    }
    return true;
  }

  /// From one peg counterclockwise to another, with one triangle or two.
  bool fill_corner(std::size_t corner, std::size_t from, std::size_t to) {
    if (!is_shapely(room_.pegs[corner], room_.pegs[from], room_.pegs[to])) {
      if (!add_triangle_left_of(corner, from, to)) return false;
      from = room_.pegs.size() - 1;
    }
    room_.faces.push_back({corner, from, to});
    return true;
  }

  void try_to_extend() {
    const std::vector<Sketch::Side> walls = room_.boundary();
    const auto [from, to] = random_.pick(walls);
    if (!add_triangle_left_of(to, from) || is_roomy()) return;
    room_.faces.pop_back();
    room_.pegs.pop_back();
  }

  /// Whether no edges cross, and every vertex is far enough from the edges that are not its own.
  bool is_roomy() const {
    const std::vector<Peg>& pegs = room_.pegs;
    const std::vector<Sketch::Side> sides = room_.sides();
    for (const auto& [a, b] : sides) {
      for (const auto& [c, d] : sides) {
        const bool is_near =
            c != a && c != b && !keeps_off(pegs[c], pegs[a], pegs[b], 2 * style_.least_gap);
        if (is_near || cut_each_other(pegs[a], pegs[b], pegs[c], pegs[d])) return false;
      }
    }
    return true;
  }

  const RoomStyle& style_;
  Random& random_;
  Sketch room_;
};

}  // namespace

std::optional<Sketch> random_room(const RoomStyle& style, Random& random) {
  return RoomBuilder(style, random).build();
}

}  // namespace showwork::window_offset
