#include "kinds/navigation/window_offset/kind.hpp"

namespace showwork::window_offset {
namespace {

constexpr std::size_t steps_per_edge = 100;

Feature cause_of(const Dcel& mesh, const End& end) {
  if (end.candidates.empty()) return {};
  const Offset& winner = end.winner();
  return winner.acute ? Feature{.wall = winner.wall} : Feature{.corner = mesh.org(end.edge)};
}

Placement placement_at(const Analysis& analysis, const Point& center) {
  Placement at{center, triangles_at(analysis.mesh(), center)};
  at.obstacle = analysis.obstacles.nearest(to_real(center));
  const Number& radius = analysis.radius();
  at.fits = !at.triangles.empty() && at.obstacle.squared_distance >= radius * radius;
  return at;
}

Verdicts verdicts_on(const Analysis& analysis, const Ends& trip) {
  Verdicts verdicts{placement_at(analysis, trip.start), placement_at(analysis, trip.goal)};
  if (!verdicts.ends_fit()) return verdicts;

  const DualGraph graph(analysis.mesh(), open_edges(analysis.windows));
  verdicts.route = graph.route(verdicts.start.triangles, verdicts.goal.triangles);
  if (analysis.radius() > 0) {
    verdicts.barrier = find_barrier(analysis.obstacles, analysis.radius(), {trip.start, trip.goal});
  } else if (!verdicts.route) {
    // A point crosses every inner edge, so only walls can have stopped it.
    verdicts.barrier = Barrier();
  }
  return verdicts;
}

StretchRow row_of(const Dcel& mesh, const Window& window, const Stretch& stretch) {
  return {half_edge_name(mesh, window.edge()), stretch.from.fraction, stretch.to.fraction};
}

std::optional<HalfEdgeNames> names_of(const Dcel& mesh, const std::optional<Corridor>& route) {
  return route ? std::optional(half_edge_names(mesh, route->edges)) : std::nullopt;
}

}  // namespace

HalfEdges spokes(const Dcel& mesh, HalfEdge e) {
  HalfEdges list = spokes_between(mesh, mesh.twin(mesh.prev(e)), e);
  append(list, spokes_between(mesh, mesh.twin(e), mesh.next(e)));
  return list;
}

Offset offset_from(const Dcel& mesh, HalfEdge edge, HalfEdge wall, const Number& radius) {
  const HalfEdge outward = mesh.org(wall) == mesh.org(edge) ? wall : mesh.twin(wall);
  const Point v = direction(mesh, edge);
  const Point w = direction(mesh, outward);
  if (dot(v, w) <= 0) return {edge, wall, mesh.dest(outward), false, 1, radius};
  const Number sine = abs(cross(v, w)) / (length(v) * length(w));
  return {edge, wall, mesh.dest(outward), true, sine, radius / sine};
}

End end_at_origin(const Dcel& mesh, HalfEdge edge, const Number& radius) {
  if (!mesh.on_boundary(mesh.org(edge))) return {edge, {}};
  const auto from = [&](HalfEdge wall) { return offset_from(mesh, edge, wall, radius); };
  const HalfEdge arriving = mesh.twin(mesh.incident(mesh.org(edge)));
  End end{edge, {from(arriving), from(mesh.next(arriving))}};
  std::ranges::sort(end.candidates, {}, &Offset::far_end);
  return end;
}

std::vector<Window> find_windows(const Dcel& mesh, const Number& radius) {
  return mapped(inner_edges(mesh), [&](HalfEdge edge) {
    spend(steps_per_edge);
    Window window{end_at_origin(mesh, edge, radius), end_at_origin(mesh, mesh.twin(edge), radius)};
    const Number whole = edge_length(mesh, edge);
    window.stretch = {{window.first.offset() / whole, cause_of(mesh, window.first)},
                      {1 - window.last.offset() / whole, cause_of(mesh, window.last)}};
    window.open = window.stretch.from.fraction <= window.stretch.to.fraction;
    return window;
  });
}

HalfEdges open_edges(const std::vector<Window>& windows) {
  return filtered(windows, &Window::open, &Window::edge);
}

std::vector<const End*> obstacle_ends(const std::vector<Window>& windows) {
  std::vector<const End*> ends;
  for (const Window& window : windows) {
    if (!window.first.candidates.empty()) ends.push_back(&window.first);
    if (!window.last.candidates.empty()) ends.push_back(&window.last);
  }
  return ends;
}

const Window& Analysis::window(HalfEdge e) const {
  return *std::ranges::lower_bound(windows, std::min(e, mesh().twin(e)), {}, &Window::edge);
}

std::vector<const Window*> Analysis::wrong() const {
  return filtered(windows, &Window::is_wrong, [](const Window& one) { return &one; });
}

Analysis analyse(const Instance& instance) {
  const Dcel& mesh = instance.mesh.dcel;
  Analysis analysis{instance, Obstacles(mesh), find_windows(mesh, instance.radius)};
  for (Window& window : analysis.windows) check_window(analysis.obstacles, instance.radius, window);
  if (instance.trip) analysis.verdicts = verdicts_on(analysis, *instance.trip);
  return analysis;
}

OffsetRows offset_rows(const Analysis& analysis) {
  const auto entry = [&](const Offset& offset) {
    return Named<Number>{vertex_name(analysis.mesh(), offset.far_end), offset.distance};
  };
  return mapped(obstacle_ends(analysis.windows), [&](const End* end) {
    return OffsetRow{half_edge_name(analysis.mesh(), end->edge), mapped(end->candidates, entry)};
  });
}

StretchRows clear_rows(const Analysis& analysis) {
  StretchRows rows;
  for (const Window& window : analysis.windows) {
    for (const Stretch& part : window.clear) rows.push_back(row_of(analysis.mesh(), window, part));
  }
  return rows;
}

StretchRows windows_by(const Analysis& analysis, const Callback<Number(const End&)>& offset) {
  const Dcel& mesh = analysis.mesh();
  const auto at = [&](const End& end) { return end.candidates.empty() ? 0 : offset(end); };
  StretchRows rows;
  for (const Window& window : analysis.windows) {
    const Number whole = edge_length(analysis.mesh(), window.edge());
    const Stretch left{{at(window.first) / whole}, {1 - at(window.last) / whole}};
    if (left.from.fraction <= left.to.fraction) rows.push_back(row_of(mesh, window, left));
  }
  return rows;
}

std::optional<HalfEdgeNames> route_across(const Analysis& analysis, const HalfEdges& open_edges) {
  const Verdicts& trip = analysis.verdicts.value();
  if (!trip.ends_fit()) return std::nullopt;
  const DualGraph graph(analysis.mesh(), open_edges);
  return names_of(analysis.mesh(), graph.route(trip.start.triangles, trip.goal.triangles));
}

Answers answers_of(const Analysis& analysis) {
  const Dcel& mesh = analysis.mesh();
  const auto row = [&](const Window& window) { return row_of(mesh, window, window.stretch); };
  Answers answers{.offsets = offset_rows(analysis),
                  .windows = filtered(analysis.windows, &Window::open, row),
                  .clear = clear_rows(analysis),
                  .warnings = warnings_about(analysis.instance.mesh)};
  if (const auto e = analysis.instance.edge) {
    answers.previous = half_edge_name(mesh, mesh.prev(*e));
    answers.next = half_edge_name(mesh, mesh.next(*e));
    answers.spokes = half_edge_names(mesh, spokes(mesh, *e));
  }
  if (const auto& verdicts = analysis.verdicts) {
    answers.reachable = verdicts->route.has_value();
    answers.route = names_of(mesh, verdicts->route);
    answers.truly_reachable = verdicts->truly_reachable();
  }
  if (analysis.method_differs()) {
    const Text how = how_it_differs(analysis);
    answers.warnings.push_back({"course-method-differs", how, doubted_answers});
  }
  return answers;
}

}  // namespace showwork::window_offset
