#include "kinds/navigation/window_offset/answers.hpp"

#include <utility>

#include "kinds/shared/meshes/elements.hpp"

namespace showwork::window_offset {

List offset_rows(const Dcel& mesh, const std::vector<Window>& windows) {
  List rows;
  for (const Window& window : windows) {
    for (const End* end : {&window.first, &window.last}) {
      if (end->candidates.empty()) continue;
      Record by;
      for (const Offset& offset : end->candidates) {
        by.push_back({mesh.name(offset.far_end), offset.distance});
      }
      rows.emplace_back(Record{{"edge", half_edge_value(mesh, end->edge)}, {"by", std::move(by)}});
    }
  }
  return rows;
}

Record stretch_row(const Dcel& mesh, HalfEdge edge, const Stretch& stretch) {
  return {{"edge", half_edge_value(mesh, edge)},
          {"from", stretch.from.fraction},
          {"to", stretch.to.fraction}};
}

List windows_by(const Analysis& analysis, const std::function<Number(const End&)>& offset) {
  const auto with_offset = [&](End end) {
    if (!end.candidates.empty()) end.candidates = {Offset{.distance = offset(end)}};
    return end;
  };
  const Dcel& mesh = analysis.mesh();
  List rows;
  for (const Window& right : analysis.windows) {
    const Window window = window_between(mesh, with_offset(right.first), with_offset(right.last));
    if (window.open) rows.emplace_back(stretch_row(mesh, window.edge(), window.stretch));
  }
  return rows;
}

Value route_across(const Analysis& analysis, std::span<const HalfEdge> open_edges) {
  const Verdicts& trip = analysis.verdicts.value();
  if (!trip.ends_fit()) return {};
  const DualGraph graph(analysis.mesh(), open_edges);
  const auto route = graph.route(trip.start.triangles, trip.goal.triangles);
  return route ? half_edge_values(analysis.mesh(), route->edges) : Value();
}

}  // namespace showwork::window_offset
