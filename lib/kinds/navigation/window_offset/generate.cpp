
#include "kinds/navigation/window_offset/rooms.hpp"
#include "kinds/navigation/window_offset/solve.hpp"

namespace showwork::window_offset {
namespace {

enum class Flaw { none, window, verdict };

constexpr Keywords<Flaw, 3> flaws{
    {{{"none", Flaw::none}, {"window", Flaw::window}, {"verdict", Flaw::verdict}}}};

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
    return {.triangles = triangles.value_or(island ? fewest_around_island : 5),
            .island = island,
            .whole_lengths = whole_lengths.value_or(can_be_whole()),
            .least_gap = flaw == Flaw::window ? 2 : 4};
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
        length(direction(mesh, window.edge())) - window.first.offset() - window.last.offset();
    return spare < 0 || spare >= Rational(1, 3);
  };
  return 2 * open_edges(windows).size() > windows.size() && all_of(windows, is_plain);
}

/// The whole points that are well inside a triangle, and at which the disk fits.
std::vector<Peg> places_in(const Dcel& mesh, Face triangle, int diameter) {
  const auto peg = [&](Vertex v) { return to_peg(mesh.position(v)); };
  Sketch outline;
  for (const Vertex v : mesh.corners(triangle)) outline.add(peg(v));
  std::vector<Peg> places;
  const auto [low, high] = outline.bounds();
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
      if (!apart || open_hops[target].has_value() != reachable || *hops[target] <= farthest) {
        continue;
      }
      farthest = *hops[target];
      trip = Ends{to_point(start), to_point(goal)};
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

/// Whether the window is wrong by enough to see: a twentieth of its edge.
bool is_plainly_wrong(const Window& window, const ClearStretches& clear) {
  const auto size = [](const Stretch& part) { return part.to.fraction - part.from.fraction; };
  Number excess = window.open ? size(window.stretch) : 0;
  for (const Stretch& part : clear) excess -= size(part);
  return excess >= Rational(1, 20) || excess <= Rational(-1, 20);
}

bool has_only(Flaw flaw, const Analysis& analysis) {
  if (analysis.verdicts->differ() != (flaw == Flaw::verdict)) return false;
  if (flaw != Flaw::window) return analysis.wrong.empty();
  return analysis.wrong.size() == 1 &&
         is_plainly_wrong(analysis.windows[analysis.wrong[0]], analysis.clear[analysis.wrong[0]]);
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
    const auto on_edge = [&](StretchRows rows) {
      std::erase_if(rows, [&](const StretchRow& other) { return other.edge != row.edge; });
      return rows;
    };
    return std::ranges::equal(on_edge(given), on_edge(windows), are_alike) ||
           std::ranges::equal(on_edge(given), on_edge(clear), are_alike);
  };
  return all_of(given, is_edge_alike) && all_of(windows, is_edge_alike);
}

Draft draft_of(const Instance& instance, const Analysis& analysis, Flaw flaw) {
  const Dcel& mesh = instance.mesh.dcel;
  Draft result{.problem = {{"mesh", mesh_value(mesh)},
                           {"radius", instance.radius},
                           {"edge", half_edge_value(mesh, *instance.edge)},
                           {"start", instance.trip->start},
                           {"goal", instance.trip->goal}},
               .exposes = {"ignored-angle", "smaller-offset"},
               .comparisons = {
                   {&Answers::windows, std::bind_front(are_windows_alike, clear_rows(analysis))}}};
  if (flaw == Flaw::verdict) {
    // Both verdicts are accepted, so neither shows a mistake.
    result.comparisons.emplace_back(&Answers::reachable,
                                    [](const Value&, const Value&) { return true; });
  }
  if (flaw != Flaw::none) {
    const auto ask = [](AnswerName answer, int points) {
      return Member{std::string(answer.text()), points};
    };
    // The answer that shows the flaw is not asked by default.
    const Member truth =
        flaw == Flaw::window ? ask(&Answers::clear, 2) : ask(&Answers::truly_reachable, 2);
    result.problem.push_back(
        {"ask", Record{ask(&Answers::previous, 1), ask(&Answers::next, 1), ask(&Answers::spokes, 2),
                       ask(&Answers::offsets, 4), ask(&Answers::windows, 4),
                       ask(&Answers::reachable, 1), truth}});
  }
  return result;
}

/// A radius of 1 would hide whether a student has multiplied by it. Where few meshes fit the
/// options, halves add variety.
std::vector<int> diameters_for(const Options& options) {
  if (options.flaw == Flaw::verdict) return {5, 6, 7, 8, 9, 10};
  const bool are_few = options.room().whole_lengths && (options.island || !options.reachable);
  if (are_few) return {3, 4, 5, 6, 7, 8};
  return {4, 6, 8};
}

std::optional<Draft> draft(Random& random, const Options& options) {
  const std::optional<Sketch> room = random_room(options.room(), random);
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
    if (has_only(options.flaw, analysis)) return draft_of(instance, analysis, options.flaw);
  }
  return std::nullopt;
}

bool read_island(Node island, const Options& options) {
  if (island.truth() && options.triangles.value_or(fewest_around_island) < fewest_around_island) {
    island.fail("a mesh around an island needs at least 9 triangles");
  }
  return island.truth();
}

Flaw read_flaw(Node flaw, const Options& options) {
  if (flaws.read(flaw) == Flaw::verdict && !options.reachable) {
    flaw.fail(
        "a wrong verdict is a route through windows that the disk cannot follow, so the windows "
        "must lead to the goal; leave out \"reachable\"");
  }
  return flaws.read(flaw);
}

bool read_whole_lengths(Node whole, const Options& options) {
  if (whole.truth() && !options.can_be_whole()) {
    whole.fail(
        "too few meshes with whole lengths show a wrong window, or an island with a flaw or an "
        "unreachable goal; leave this option out");
  }
  return whole.truth();
}

}  // namespace

Generator generator() {
  KeysOf<Options> options;
  options
      .key("triangles", &Options::triangles,
           "The number of triangles. If left out, it is 5, or 9 with an island.")
      .between(4, 12);
  options
      .key("island", &Options::island, type::truth(), read_island,
           "Whether the mesh surrounds an obstacle. That needs at least 9 triangles.")
      .or_default("false");
  options
      .key("reachable", &Options::reachable, "Whether the windows lead from the start to the goal.")
      .or_default("true");
  options
      .key("flaw", &Options::flaw, flaws.type(), read_flaw,
           "What the method of offsets gets wrong: nothing, one window, or the verdict. A wrong "
           "verdict is a route that the disk cannot follow.")
      .or_default(R"("none")");
  options.key("whole_lengths", &Options::whole_lengths, type::truth(), read_whole_lengths,
              "Whether every edge has a whole length, so that the answers are plain fractions. If "
              "left out, it is true where possible. False gives more variety, and square roots.");
  return generator_of(options, draft, 100'000);
}

}  // namespace showwork::window_offset
