#include "kinds/navigation/window_offset/generate.hpp"

#include <algorithm>
#include <utility>

#include "kinds/navigation/window_offset/analysis.hpp"
#include "kinds/navigation/window_offset/rooms.hpp"
#include "kinds/shared/meshes/elements.hpp"

namespace showwork::window_offset {
namespace {

enum class Flaw { none, window, verdict };

constexpr Keywords<Flaw, 3> flaws{
    {{{"none", Flaw::none}, {"window", Flaw::window}, {"verdict", Flaw::verdict}}}};

constexpr std::size_t least_round_island = 9;

struct OptionKeys : KeySet {
  Key triangles = optional("triangles", type::integer().at_least(4).at_most(12),
                           "The size of the mesh: 5 if left out, or 9 with an island.");
  Key island = defaulted("island", type::truth(), "false",
                         "Whether the mesh goes round an obstacle. It needs at least 9 triangles.");
  Key reachable = defaulted("reachable", type::truth(), "true",
                            "Whether the windows lead from the start to the goal.");
  Key flaw = defaulted("flaw", flaws.type(), R"("none")",
                       "What the method of offsets gets wrong: nothing, one window, or the "
                       "verdict, by finding a route that the disk cannot follow.");
  Key whole_lengths = optional(
      "whole_lengths", type::truth(),
      "Whether every edge has a whole length, so that the answers are plain fractions. If left "
      "out, it is true wherever it can be. False gives more variety, and square roots.");
};

struct Options {
  RoomStyle room;
  bool reachable;
  Flaw flaw;
};

/// Whether there are acute and obtuse angles to tell apart, and, with whole lengths, every sine is
/// a simple fraction.
bool has_telling_angles(const Dcel& mesh, bool whole_lengths) {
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

/// Most are open, and each is plainly open or plainly shut in a figure.
bool are_plain(const Dcel& mesh, const std::vector<Window>& windows) {
  const auto is_plain = [&](const Window& window) {
    const Number spare =
        length(direction(mesh, window.edge())) - window.first.offset() - window.last.offset();
    return spare < 0 || spare >= Rational(1, 3);
  };
  return 2 * open_edges(windows).size() > windows.size() && std::ranges::all_of(windows, is_plain);
}

/// The whole points that are well inside a triangle, and at which the disk fits.
std::vector<Peg> berths_in(const Dcel& mesh, Face triangle, int diameter) {
  const auto peg = [&](Vertex v) { return to_peg(mesh.position(v)); };
  Sketch outline;
  for (const Vertex v : mesh.corners(triangle)) outline.add(peg(v));
  std::vector<Peg> berths;
  const auto [low, high] = outline.bounds();
  for (int x = low.x; x <= high.x; ++x) {
    for (int y = low.y; y <= high.y; ++y) berths.push_back({x, y});
  }
  for (const HalfEdge e : mesh.half_edges()) {
    const bool is_side = mesh.left(e) == triangle;
    if (!is_side && !mesh.is_obstacle(mesh.left(e))) continue;
    const Peg a = peg(mesh.org(e));
    const Peg b = peg(mesh.dest(e));
    std::erase_if(berths, [&](const Peg& berth) {
      if (is_side) return turn(a, b, berth) < 0 || !keeps_off(berth, a, b, 2);
      return !keeps_off(berth, a, b, diameter);
    });
  }
  return berths;
}

/// Between triangles that are joined by windows, or are not, as far apart as there are any.
std::optional<Trip> pick_trip(const Dcel& mesh, const std::vector<Window>& windows, int diameter,
                              bool reachable, Random& random) {
  std::vector<std::pair<Face, Peg>> berths;
  for (const Face f : mesh.faces()) {
    const std::vector<Peg> fit = berths_in(mesh, f, diameter);
    if (!fit.empty()) berths.emplace_back(f, random.pick(fit));
  }
  std::vector<HalfEdge> inner_edges(windows.size());
  std::ranges::transform(windows, inner_edges.begin(), &Window::edge);
  const DualGraph through_windows(mesh, open_edges(windows));
  const DualGraph through_any(mesh, inner_edges);

  std::optional<Trip> trip;
  std::size_t farthest = 1;
  for (const auto& [source, start] : berths) {
    const Hops open_hops = through_windows.hops_from({&source, 1});
    const Hops hops = reachable ? open_hops : through_any.hops_from({&source, 1});
    for (const auto& [target, goal] : berths) {
      const bool apart = squared_length(goal - start) > diameter * diameter;
      if (!apart || open_hops[target].has_value() != reachable || *hops[target] <= farthest) {
        continue;
      }
      farthest = *hops[target];
      trip = Trip{to_point(start), to_point(goal)};
    }
  }
  return trip;
}

/// A wall with inner edges at both its ends, three or four in all.
std::optional<HalfEdge> pick_wall(const Dcel& mesh, Random& random) {
  std::vector<HalfEdge> fit;
  for (const HalfEdge e : mesh.half_edges()) {
    if (!mesh.is_obstacle(mesh.left(e))) continue;
    const Spokes found = spokes(mesh, e);
    const std::size_t count = found.all().size();
    if (!found.of_origin.empty() && !found.of_destination.empty() && count >= 3 && count <= 4) {
      fit.push_back(e);
    }
  }
  if (fit.empty()) return std::nullopt;
  return random.pick(fit);
}

/// Whether the window is out by enough to see: a twentieth of its edge.
bool is_plainly_wrong(const Window& window, const ClearStretches& clear) {
  const auto size = [](const Stretch& part) { return part.to.fraction - part.from.fraction; };
  Number excess = window.open ? size(window.stretch) : 0;
  for (const Stretch& part : clear) excess -= size(part);
  return excess >= Rational(1, 20) || excess <= Rational(-1, 20);
}

bool has_just(Flaw flaw, const Analysis& analysis) {
  if (analysis.verdicts->differ() != (flaw == Flaw::verdict)) return false;
  if (flaw != Flaw::window) return analysis.wrong.empty();
  return analysis.wrong.size() == 1 &&
         is_plainly_wrong(analysis.windows[analysis.wrong[0]], analysis.clear[analysis.wrong[0]]);
}

Draft draft_of(const Instance& instance, Flaw flaw) {
  const Dcel& mesh = instance.mesh.dcel;
  Record problem{{"mesh", mesh_value(mesh)},
                 {"radius", instance.radius},
                 {"edge", half_edge_value(mesh, *instance.edge)},
                 {"start", instance.trip->start},
                 {"goal", instance.trip->goal}};
  if (flaw != Flaw::none) {
    // The answer that shows the flaw is not asked by default.
    const char* truth = flaw == Flaw::window ? "clear" : "truly_reachable";
    problem.push_back({"ask", Record{{"previous", 1},
                                     {"next", 1},
                                     {"spokes", 2},
                                     {"offsets", 4},
                                     {"windows", 4},
                                     {"reachable", 1},
                                     {truth, 2}}});
  }
  return {std::move(problem), {"ignored-angle", "smaller-offset"}};
}

/// A radius of 1 would hide whether a student has multiplied by it. Where few meshes will do,
/// halves give the variety.
std::vector<int> diameters_for(const Options& options) {
  if (options.flaw == Flaw::verdict) return {5, 6, 7, 8, 9, 10};
  const bool are_few = options.room.whole_lengths && (options.room.island || !options.reachable);
  if (are_few) return {3, 4, 5, 6, 7, 8};
  return {4, 6, 8};
}

std::optional<Draft> draft(const Options& options, Random& random) {
  const std::optional<Sketch> room = random_room(options.room, random);
  if (!room) return std::nullopt;
  Instance instance{named_at_random(*room, random)};
  const Dcel& mesh = instance.mesh.dcel;
  instance.edge = pick_wall(mesh, random);
  if (!instance.edge || !has_telling_angles(mesh, options.room.whole_lengths)) return std::nullopt;

  std::vector<int> diameters = diameters_for(options);
  random.shuffle(diameters);
  for (const int diameter : diameters) {
    instance.radius = Rational(diameter, 2);
    const std::vector<Window> windows = find_windows(mesh, instance.radius);
    if (!are_plain(mesh, windows)) continue;
    instance.trip = pick_trip(mesh, windows, diameter, options.reachable, random);
    if (instance.trip && has_just(options.flaw, analyse(instance))) {
      return draft_of(instance, options.flaw);
    }
  }
  return std::nullopt;
}

RoomStyle read_style(Node given, bool reachable, Flaw flaw) {
  const auto& key = declared<OptionKeys>();
  RoomStyle style{.island = given[key.island].truth(), .least_gap = flaw == Flaw::window ? 2 : 4};
  style.triangles = style.island ? least_round_island : 5;
  if (const auto triangles = given.find(key.triangles)) {
    style.triangles = static_cast<std::size_t>(triangles->integer());
    if (style.island && style.triangles < least_round_island) {
      triangles->fail("a mesh round an island needs at least 9 triangles");
    }
  }
  const bool can_be_whole = style.island ? reachable && flaw == Flaw::none : flaw != Flaw::window;
  const auto whole = given.find(key.whole_lengths);
  style.whole_lengths = whole ? whole->truth() : can_be_whole;
  if (style.whole_lengths && !can_be_whole) {
    whole->fail(
        "meshes with whole lengths are too few to show a wrong window, or an island with a "
        "flaw or an unreachable goal; leave this out");
  }
  return style;
}

Drafter drafter(Node given) {
  const auto& key = declared<OptionKeys>();
  Options options{.reachable = given[key.reachable].truth(), .flaw = flaws.read(given[key.flaw])};
  options.room = read_style(given, options.reachable, options.flaw);
  if (options.flaw == Flaw::verdict && !options.reachable) {
    given.fail_at(key.reachable,
                  "a wrong verdict is a route through windows that the disk cannot follow, so the "
                  "windows must lead to the goal; leave out \"reachable\"");
  }
  return [options](Random& random) { return draft(options, random); };
}

}  // namespace

LegacyGenerator generator() {
  return {.options = []() -> const KeySet& { return declared<OptionKeys>(); },
          .drafter = drafter,
          .attempts = 100'000};
}

}  // namespace showwork::window_offset
