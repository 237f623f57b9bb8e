#include <cstdlib>

#include "kinds/navigation/window_offset/kind.hpp"
#include "kinds/shared/meshes/sketch.hpp"

namespace showwork::window_offset {
namespace {

struct RoomStyle {
  std::size_t triangles;
  bool island;
  /// Then every sine, offset and window is a plain fraction.
  bool whole_lengths;
  /// How near a vertex may come to an edge that is not its own.
  int least_gap;
};

constexpr int longest_edge = 20;
constexpr std::array<Peg, 5> slants{{{3, 4}, {6, 8}, {9, 12}, {12, 16}, {5, 12}}};

/// Whether an edge may run this way. One of whole length runs along an axis, or is the hypotenuse
/// of a well-known triangle.
bool is_stride(const Peg& way, bool whole) {
  const int square = squared_length(way);
  if (square < 5 * 5 || square > longest_edge * longest_edge) return false;
  const auto [shorter, longer] = std::minmax({std::abs(way.x), std::abs(way.y)});
  return !whole || shorter == 0 || has(slants, Peg{shorter, longer});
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
  static const std::array lists{list_strides(false), list_strides(true)};
  return lists[whole ? 1 : 0];
}

/// Makes one attempt at a navigation mesh on whole coordinates, with every vertex on an obstacle.
/// It glues triangles together, edge to edge.
class RoomBuilder {
 public:
  RoomBuilder(const RoomStyle& style, Random& random) : style_(style), random_(random) {}

  std::optional<Sketch> build() && {
    room_.pegs = {{0, 0}, random_.pick(strides(style_.whole_lengths))};
    if (!add_triangle_left_of(0, 1) || (style_.island && !surround())) return std::nullopt;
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

  /// Its third corner may have to make a triangle with `a` and `beyond` too.
  bool add_triangle_left_of(std::size_t a, std::size_t b, std::optional<std::size_t> beyond = {}) {
    const std::vector<Peg>& pegs = room_.pegs;
    const auto [low, high] = room_.bounds();
    std::vector<Peg> fit;
    for (const Peg& way : strides(style_.whole_lengths)) {
      const Peg c = pegs[a] + way;
      if (std::max({c.x - low.x, high.x - c.x, c.y - low.y, high.y - c.y}) > widest()) continue;
      const bool suits_beyond = !beyond || is_shapely(pegs[a], c, pegs[*beyond]);
      if (suits_beyond && is_shapely(pegs[a], pegs[b], c)) fit.push_back(c);
    }
    if (!fit.empty()) room_.faces.push_back({a, b, room_.add(random_.pick(fit))});
    return !fit.empty();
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
    const auto [from, to] = random_.pick(room_.boundary());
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

enum class Flaw { none, window, verdict };

constexpr auto flaws =
    keywords<Flaw>({{"none", Flaw::none}, {"window", Flaw::window}, {"verdict", Flaw::verdict}});

constexpr std::size_t fewest_around_island = 9;

struct Options {
  std::optional<std::size_t> triangles;
  bool island = false;
  bool reachable = true;
  Flaw flaw = Flaw::none;
  std::optional<bool> whole_lengths;

  bool can_be_whole() const {
    return island ? reachable && flaw == Flaw::none : flaw != Flaw::window;
  }

  RoomStyle room() const {
    const int least_gap = flaw == Flaw::window ? 2 : 4;
    const std::size_t count = triangles.value_or(island ? fewest_around_island : 5);
    return {count, island, whole_lengths.value_or(can_be_whole()), least_gap};
  }
};

/// Whether there are acute and obtuse angles to tell apart, and, with whole lengths, every sine is
/// a simple fraction.
bool has_varied_angles(const Dcel& mesh, bool whole_lengths) {
  constexpr int largest_denominator = 25;
  std::size_t acute = 0;
  std::size_t obtuse = 0;
  for (const HalfEdge e : mesh.half_edges()) {
    if (mesh.on_boundary(e)) continue;
    for (const Offset& offset : end_at_origin(mesh, e, 1).candidates) {
      if (whole_lengths && offset.sine.rational().denominator() > largest_denominator) return false;
      const Point wall = mesh.position(offset.far_end) - mesh.position(mesh.org(e));
      acute += offset.acute ? 1 : 0;
      obtuse += dot(direction(mesh, e), wall) < 0 ? 1 : 0;
    }
  }
  return acute >= 2 && obtuse >= 2;
}

/// Most are open, and each is clearly open or clearly closed in a figure.
bool are_plain(const Dcel& mesh, const std::vector<Window>& windows) {
  const auto is_plain = [&](const Window& window) {
    const Number spare =
        edge_length(mesh, window.edge()) - window.first.offset() - window.last.offset();
    return spare < 0 || spare >= Rational(1, 3);
  };
  return 2 * open_edges(windows).size() > windows.size() && all_of(windows, is_plain);
}

/// The whole points that are well inside a triangle, and at which the disk fits.
std::vector<Peg> places_in(const Dcel& mesh, Face triangle, int diameter) {
  const auto peg = [&](Vertex v) { return to_peg(mesh.position(v)); };
  const auto [low, high] = Sketch{mapped(mesh.corners(triangle), peg)}.bounds();
  std::vector<Peg> places;
  for (int x = low.x; x <= high.x; ++x) {
    for (int y = low.y; y <= high.y; ++y) places.push_back({x, y});
  }
  for (const HalfEdge e : mesh.half_edges()) {
    const bool is_side = mesh.left(e) == triangle;
    if (!is_side && !mesh.is_obstacle(mesh.left(e))) continue;
    const Peg a = peg(mesh.org(e));
    const Peg b = peg(mesh.dest(e));
    std::erase_if(places, [&](const Peg& place) {
      if (is_side) return turn(a, b, place) < 0 || !keeps_off(place, a, b, 2);
      return !keeps_off(place, a, b, diameter);
    });
  }
  return places;
}

/// Between the two farthest triangles that windows join; or do not join, unless `reachable`.
std::optional<Ends> pick_trip(const Dcel& mesh, const std::vector<Window>& windows, int diameter,
                              bool reachable, Random& random) {
  std::vector<std::pair<Face, Peg>> places;
  for (const Face f : mesh.faces()) {
    const std::vector<Peg> fit = places_in(mesh, f, diameter);
    if (!fit.empty()) places.emplace_back(f, random.pick(fit));
  }
  const DualGraph through_windows(mesh, open_edges(windows));
  const DualGraph through_any(mesh, inner_edges(mesh));

  std::optional<Ends> trip;
  std::size_t farthest = 1;
  for (const auto& [source, start] : places) {
    const Hops open_hops = through_windows.hops_from({&source, 1});
    const Hops hops = reachable ? open_hops : through_any.hops_from({&source, 1});
    for (const auto& [target, goal] : places) {
      const bool apart = squared_length(goal - start) > diameter * diameter;
      const bool suits = apart && open_hops[target].has_value() == reachable;
      if (!suits || *hops[target] <= farthest) continue;
      farthest = *hops[target];
      trip = Ends{to_point(start), to_point(goal)};
    }
  }
  return trip;
}

/// A wall with inner edges at both its ends, three or four in all.
std::optional<HalfEdge> pick_wall(const Dcel& mesh, Random& random) {
  const HalfEdges fit = filtered(obstacle_sides(mesh), [&](HalfEdge e) {
    const HalfEdges list = spokes(mesh, e);
    return list.size() >= 3 && list.size() <= 4 && mesh.org(list.front()) != mesh.org(list.back());
  });
  return fit.empty() ? std::nullopt : std::optional(random.pick(fit));
}

/// Whether the window is wrong by enough to see: a twentieth of its edge.
bool is_plainly_wrong(const Window& window) {
  const auto size = [](const Stretch& part) { return part.to.fraction - part.from.fraction; };
  const Number excess = (window.open ? size(window.stretch) : 0) - total_of(window.clear, size);
  return abs(excess) >= Rational(1, 20);
}

bool has_only(Flaw flaw, const Analysis& analysis) {
  if (analysis.verdicts->differ() != (flaw == Flaw::verdict)) return false;
  const std::vector<const Window*> wrong = analysis.wrong();
  return flaw == Flaw::window ? wrong.size() == 1 && is_plainly_wrong(*wrong[0]) : wrong.empty();
}

bool are_alike(const StretchRow& mistaken, const StretchRow& right) {
  const bool from = alike::in_order(mistaken.from, right.from);
  const bool to = alike::in_order(mistaken.to, right.to);
  if (from || to) return from && to;
  return alike::in_order(mistaken.from, right.to) && alike::in_order(mistaken.to, right.from);
}

/// On each edge, a mistaken window may be like the right one, or like the clear stretches.
bool are_windows_alike(const StretchRows& clear, const Value& mistaken, const Value& right) {
  const auto given = value_as<StretchRows>(mistaken);
  const auto windows = value_as<StretchRows>(right);
  const auto is_edge_alike = [&](const StretchRow& row) {
    const auto on_edge = [&](const StretchRows& rows) {
      return filtered(rows, [&](const StretchRow& other) { return other.edge == row.edge; });
    };
    return std::ranges::equal(on_edge(given), on_edge(windows), are_alike) ||
           std::ranges::equal(on_edge(given), on_edge(clear), are_alike);
  };
  return all_of(given, is_edge_alike) && all_of(windows, is_edge_alike);
}

Draft draft_of(const Analysis& analysis, Flaw flaw) {
  const Instance& instance = analysis.instance;
  Draft result{{{"mesh", mesh_value(analysis.mesh())},
                {"radius", instance.radius},
                {"edge", half_edge_value(analysis.mesh(), *instance.edge)},
                {"start", instance.trip->start},
                {"goal", instance.trip->goal}},
               {"ignored-angle", "smaller-offset"},
               {{&Answers::windows, std::bind_front(are_windows_alike, clear_rows(analysis))}}};
  if (flaw == Flaw::none) return result;
  // Both verdicts are accepted, so neither shows a mistake.
  const auto always = [](const Value&, const Value&) { return true; };
  if (flaw == Flaw::verdict) result.comparisons.emplace_back(&Answers::reachable, always);
  // The answer that shows the flaw is not asked by default.
  const auto worth = [](AnswerName answer, int points) {
    return Member{std::string(answer.text()), points};
  };
  const Record ask{
      worth(&Answers::previous, 1),
      worth(&Answers::next, 1),
      worth(&Answers::spokes, 2),
      worth(&Answers::offsets, 4),
      worth(&Answers::windows, 4),
      worth(&Answers::reachable, 1),
      flaw == Flaw::window ? worth(&Answers::clear, 2) : worth(&Answers::truly_reachable, 2)};
  result.problem.push_back({"ask", ask});
  return result;
}

/// A radius of 1 would hide whether a student has multiplied by it. Where few meshes fit the
/// options, halves add variety.
std::vector<int> diameters_for(const Options& options) {
  if (options.flaw == Flaw::verdict) return {5, 6, 7, 8, 9, 10};
  const bool are_few = options.room().whole_lengths && (options.island || !options.reachable);
  return are_few ? std::vector{3, 4, 5, 6, 7, 8} : std::vector{4, 6, 8};
}

std::optional<Draft> draft(Random& random, const Options& options) {
  const std::optional<Sketch> room = RoomBuilder(options.room(), random).build();
  if (!room) return std::nullopt;
  Instance instance{named_at_random(*room, random)};
  const Dcel& mesh = instance.mesh.dcel;
  instance.edge = pick_wall(mesh, random);
  if (!instance.edge || !has_varied_angles(mesh, options.room().whole_lengths)) return std::nullopt;

  std::vector<int> diameters = diameters_for(options);
  random.shuffle(diameters);
  for (const int diameter : diameters) {
    instance.radius = Rational(diameter, 2);
    const std::vector<Window> windows = find_windows(mesh, instance.radius);
    if (!are_plain(mesh, windows)) continue;
    instance.trip = pick_trip(mesh, windows, diameter, options.reachable, random);
    if (!instance.trip) continue;
    const Analysis analysis = analyse(instance);
    if (has_only(options.flaw, analysis)) return draft_of(analysis, options.flaw);
  }
  return std::nullopt;
}

bool read_island(Node island, const Options& options) {
  const bool has_room = options.triangles.value_or(fewest_around_island) >= fewest_around_island;
  island.require(!island.truth() || has_room, "a mesh around an island needs at least 9 triangles");
  return island.truth();
}

Flaw read_flaw(Node flaw, const Options& options) {
  flaw.require(
      flaws.read(flaw) != Flaw::verdict || options.reachable,
      "a wrong verdict is a route through windows that the disk cannot follow, so the windows "
      "must lead to the goal; leave out \"reachable\"");
  return flaws.read(flaw);
}

bool read_whole_lengths(Node whole, const Options& options) {
  whole.require(
      !whole.truth() || options.can_be_whole(),
      "too few meshes with whole lengths show a wrong window, or an island with a flaw or an "
      "unreachable goal; leave this option out");
  return whole.truth();
}

}  // namespace

Generator generator() {
  KeysOf<Options> k;
  k.option("triangles", &Options::triangles, {4, 12},
           "The number of triangles. If left out, it is 5, or 9 with an island.");
  k.key("island", &Options::island, type::truth(), read_island,
        "Whether the mesh surrounds an obstacle. That needs at least 9 triangles.")
      .or_default("false");
  k.option("reachable", &Options::reachable,
           "Whether the windows lead from the start to the goal.");
  k.key("flaw", &Options::flaw, flaws.type(), read_flaw,
        "What the method of offsets gets wrong: nothing, one window, or the verdict. A wrong "
        "verdict is a route that the disk cannot follow.")
      .or_default(R"("none")");
  k.key("whole_lengths", &Options::whole_lengths, type::truth(), read_whole_lengths,
        "Whether every edge has a whole length, so that the answers are plain fractions. If left "
        "out, it is true where possible. False gives more variety, and square roots.");
  return generator_of(k, draft, 100'000);
}

}  // namespace showwork::window_offset
