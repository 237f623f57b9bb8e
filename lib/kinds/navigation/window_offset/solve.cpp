#include "kinds/navigation/window_offset/solve.hpp"

namespace showwork::window_offset {
namespace {

constexpr std::size_t steps_per_edge = 100;

/// The half-edges strictly between two that share their origin, counterclockwise.
std::vector<HalfEdge> fan_between(const Dcel& mesh, HalfEdge first, HalfEdge last) {
  const auto turned = [&](HalfEdge f) { return mesh.twin(mesh.prev(f)); };
  std::vector<HalfEdge> fan;
  for (HalfEdge f = turned(first); f != last; f = turned(f)) fan.push_back(f);
  return fan;
}

Feature cause_of(const Dcel& mesh, const End& end) {
  if (end.candidates.empty()) return {};
  const Offset& winner = end.winner();
  return winner.acute ? Feature{.wall = winner.wall} : Feature{.corner = mesh.org(end.edge)};
}

Window window_between(const Dcel& mesh, End first, End last) {
  const Number whole = length(direction(mesh, first.edge));
  Stretch stretch{{first.offset() / whole, cause_of(mesh, first)},
                  {1 - last.offset() / whole, cause_of(mesh, last)}};
  const bool open = stretch.from.fraction <= stretch.to.fraction;
  return {std::move(first), std::move(last), std::move(stretch), open};
}

Placement placement_at(const Obstacles& obstacles, const Number& radius, const Point& center) {
  std::vector<Face> triangles = triangles_at(obstacles.mesh(), center);
  Proximity obstacle = obstacles.nearest(to_real(center));
  const bool fits = !triangles.empty() && obstacle.squared_distance >= radius * radius;
  return {center, std::move(triangles), std::move(obstacle), fits};
}

Verdicts verdicts_on(const Analysis& analysis, const Ends& trip) {
  const auto& [start, goal] = trip;
  Verdicts verdicts{placement_at(analysis.obstacles, analysis.radius, start),
                    placement_at(analysis.obstacles, analysis.radius, goal)};
  if (!verdicts.ends_fit()) return verdicts;

  const DualGraph graph(analysis.mesh(), open_edges(analysis.windows));
  verdicts.route = graph.route(verdicts.start.triangles, verdicts.goal.triangles);
  if (analysis.radius > 0) {
    verdicts.barrier = find_barrier(analysis.obstacles, analysis.radius, start, goal);
  } else if (!verdicts.route) {
    // A point crosses every inner edge, so only walls can have stopped it.
    verdicts.barrier = Barrier{};
  }
  return verdicts;
}

StretchRow row_of(const Dcel& mesh, HalfEdge edge, const Stretch& stretch) {
  return {half_edge_name(mesh, edge), stretch.from.fraction, stretch.to.fraction};
}

}  // namespace

std::vector<HalfEdge> Spokes::all() const {
  std::vector<HalfEdge> list = of_origin;
  list.insert(list.end(), of_destination.begin(), of_destination.end());
  return list;
}

Spokes spokes(const Dcel& mesh, HalfEdge e) {
  return {fan_between(mesh, mesh.twin(mesh.prev(e)), e),
          fan_between(mesh, mesh.twin(e), mesh.next(e))};
}

Offset offset_from(const Dcel& mesh, HalfEdge edge, HalfEdge wall, const Number& radius) {
  const HalfEdge outward = mesh.org(wall) == mesh.org(edge) ? wall : mesh.twin(wall);
  const Point v = direction(mesh, edge);
  const Point w = direction(mesh, outward);
  if (dot(v, w) <= 0) return {wall, mesh.dest(outward), false, 1, radius};
  const Number sine = abs(cross(v, w)) / (length(v) * length(w));
  return {wall, mesh.dest(outward), true, sine, radius / sine};
}

// By the sines, which are exact even if the radius is not.
const Offset& End::winner() const {
  return *std::ranges::min_element(candidates, {}, &Offset::sine);
}

End end_at_origin(const Dcel& mesh, HalfEdge edge, const Number& radius) {
  const Vertex origin = mesh.org(edge);
  if (!mesh.on_boundary(origin)) return {edge, {}};
  const HalfEdge arriving = mesh.twin(mesh.incident(origin));
  End end{edge,
          {offset_from(mesh, edge, arriving, radius),
           offset_from(mesh, edge, mesh.next(arriving), radius)}};
  std::ranges::sort(end.candidates, {}, &Offset::far_end);
  return end;
}

std::vector<Window> find_windows(const Dcel& mesh, const Number& radius) {
  std::vector<Window> windows;
  for (const HalfEdge edge : inner_edges(mesh)) {
    spend(steps_per_edge);
    windows.push_back(window_between(mesh, end_at_origin(mesh, edge, radius),
                                     end_at_origin(mesh, mesh.twin(edge), radius)));
  }
  return windows;
}

std::vector<HalfEdge> open_edges(const std::vector<Window>& windows) {
  std::vector<HalfEdge> edges;
  for (const Window& window : windows) {
    if (window.open) edges.push_back(window.edge());
  }
  return edges;
}

std::vector<const End*> obstacle_ends(const std::vector<Window>& windows) {
  std::vector<const End*> ends;
  for (const Window& window : windows) {
    for (const End* end : {&window.first, &window.last}) {
      if (!end->candidates.empty()) ends.push_back(end);
    }
  }
  return ends;
}

Analysis analyse(const Instance& instance) {
  Analysis analysis{Obstacles(instance.mesh.dcel), instance.radius};
  analysis.windows = find_windows(analysis.mesh(), instance.radius);
  for (std::size_t i = 0; i < analysis.windows.size(); ++i) {
    analysis.clear.push_back(
        clear_stretches_on(analysis.obstacles, analysis.windows[i].edge(), instance.radius));
    if (!agree(analysis.windows[i], analysis.clear[i])) analysis.wrong.push_back(i);
  }
  if (instance.trip) analysis.verdicts = verdicts_on(analysis, *instance.trip);
  return analysis;
}

OffsetRows offset_rows(const Dcel& mesh, const std::vector<Window>& windows) {
  OffsetRows rows;
  for (const End* end : obstacle_ends(windows)) {
    rows.push_back({half_edge_name(mesh, end->edge)});
    for (const Offset& offset : end->candidates) {
      rows.back().by.push_back({vertex_name(mesh, offset.far_end), offset.distance});
    }
  }
  return rows;
}

StretchRows clear_rows(const Analysis& analysis) {
  StretchRows rows;
  for (std::size_t i = 0; i < analysis.windows.size(); ++i) {
    for (const Stretch& stretch : analysis.clear[i]) {
      rows.push_back(row_of(analysis.mesh(), analysis.windows[i].edge(), stretch));
    }
  }
  return rows;
}

StretchRows windows_by(const Analysis& analysis, const std::function<Number(const End&)>& offset) {
  const auto with_offset = [&](End end) {
    if (!end.candidates.empty()) end.candidates = {Offset{.distance = offset(end)}};
    return end;
  };
  const Dcel& mesh = analysis.mesh();
  StretchRows rows;
  for (const Window& right : analysis.windows) {
    const Window window = window_between(mesh, with_offset(right.first), with_offset(right.last));
    if (window.open) rows.push_back(row_of(mesh, window.edge(), window.stretch));
  }
  return rows;
}

std::optional<HalfEdgeNames> route_across(const Analysis& analysis,
                                          std::span<const HalfEdge> open_edges) {
  const Verdicts& trip = analysis.verdicts.value();
  if (!trip.ends_fit()) return std::nullopt;
  const DualGraph graph(analysis.mesh(), open_edges);
  const auto route = graph.route(trip.start.triangles, trip.goal.triangles);
  return route ? std::optional(half_edge_names(analysis.mesh(), route->edges)) : std::nullopt;
}

Answers answers_of(const Instance& instance, const Analysis& analysis) {
  const Dcel& mesh = analysis.mesh();
  Answers answers{.offsets = offset_rows(mesh, analysis.windows),
                  .windows = StretchRows(),
                  .clear = clear_rows(analysis),
                  .warnings = warnings_about(instance.mesh)};
  for (const Window& window : analysis.windows) {
    if (window.open) answers.windows->push_back(row_of(mesh, window.edge(), window.stretch));
  }
  if (const auto e = instance.edge) {
    answers.previous = half_edge_name(mesh, mesh.prev(*e));
    answers.next = half_edge_name(mesh, mesh.next(*e));
    answers.spokes = half_edge_names(mesh, spokes(mesh, *e).all());
  }
  if (const auto& verdicts = analysis.verdicts) {
    const auto& route = verdicts->route;
    answers.reachable = verdicts->reachable();
    answers.route = route ? std::optional(half_edge_names(mesh, route->edges)) : std::nullopt;
    answers.truly_reachable = verdicts->truly_reachable();
  }
  if (analysis.method_differs()) {
    answers.warnings.push_back({"course-method-differs",
                                how_it_differs(analysis),
                                {&Answers::windows, &Answers::clear, &Answers::reachable,
                                 &Answers::route, &Answers::truly_reachable}});
  }
  return answers;
}

Answers solve_mesh(const Instance& instance) { return answers_of(instance, analyse(instance)); }

}  // namespace showwork::window_offset
