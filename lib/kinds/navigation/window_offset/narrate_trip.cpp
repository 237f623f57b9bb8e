#include "kinds/navigation/window_offset/draw.hpp"
#include "kinds/navigation/window_offset/narrate.hpp"
#include "kinds/navigation/window_offset/phrases.hpp"

namespace showwork::window_offset {
namespace {

Text some_triangles(const Dcel& mesh, const std::vector<Face>& triangles) {
  return some_of(triangles, [&](Face f) { return face_text(mesh, f); });
}

void narrate_placement(const Dcel& mesh, const Text& which, const Placement& end, Steps& steps) {
  if (end.triangles.empty()) {
    steps.item("The {} {} is outside the mesh.", which, end.center);
    return;
  }
  steps.item("The {} {} is in the {} {}. Nearest to it is {}, at distance ${} {} r$.", which,
             end.center, end.triangles.size() == 1 ? "triangle" : "triangles",
             some_triangles(mesh, end.triangles), feature_text(mesh, end.obstacle.feature),
             with_decimal(sqrt(end.obstacle.squared_distance)), end.fits ? "≥" : "<");
}

Text where_it_does_not_fit(const Verdicts& verdicts) {
  if (verdicts.start.fits) return "the goal";
  return verdicts.goal.fits ? "the start" : "either end";
}

Table graph_table(const Dcel& mesh, const DualGraph& graph, const Hops& to_goal) {
  const auto link_text = [&](const DualGraph::Link& link) {
    return compose("{} to {}", half_edge_text(mesh, link.edge), face_text(mesh, link.beyond));
  };
  const auto row_at = [&](std::size_t i) -> Table::Row {
    const Face f(i);
    const auto links = graph.links(f);
    return {face_text(mesh, f), links.empty() ? "none" : joined(each(links, link_text), "; "),
            to_goal[f] ? Text(*to_goal[f]) : "$∞$"};
  };
  return tabulate({"Triangle", "Windows", "Crossings"}, mesh.faces().size(), row_at);
}

void narrate_route(const Dcel& mesh, const Route& route, Steps& steps) {
  if (route.edges.empty()) {
    steps.say(
        "Both ends are in the triangle {}, so the method finds the goal reachable, by a route that "
        "crosses no edge.",
        face_text(mesh, route.triangles.front()));
    return;
  }
  steps.say(
      "From the start, always cross into a triangle whose count is one lower, by the "
      "alphabetically first edge if there is a choice:");
  steps.formula(
      "{}", joined(abridged(route.triangles, [&](Face f) { return face_text(mesh, f); }), " → "));
  steps.say("So the method finds the goal reachable, across {}: {}.",
            amount(route.edges.size(), "edge"), some_edges(mesh, route.edges));
}

}  // namespace

void narrate_trip(const Analysis& analysis, Steps& steps) {
  const Dcel& mesh = analysis.mesh();
  const Verdicts& verdicts = *analysis.verdicts;
  steps.heading("From the start to the goal");
  steps.only_for({"reachable", "route", "truly_reachable"});
  steps.say("First, the disk must fit at both ends.");
  narrate_placement(mesh, "start", verdicts.start, steps);
  narrate_placement(mesh, "goal", verdicts.goal, steps);
  if (!verdicts.ends_fit()) {
    steps.say("It does not fit at {}, so the goal is not reachable.",
              where_it_does_not_fit(verdicts));
    steps.illustrate([&] { return route_figure(analysis); });
    return;
  }

  steps.say(
      "The dual graph has a node for each triangle, and joins two when the edge between them has a "
      "window. A breadth-first search from the goal counts the crossings that each triangle "
      "needs.");
  const DualGraph graph(mesh, open_edges(analysis.windows));
  steps.add(graph_table(mesh, graph, graph.hops_from(verdicts.goal.triangles)));
  if (verdicts.route) {
    narrate_route(mesh, *verdicts.route, steps);
  } else {
    steps.say("The search never gets to {}, so the method finds the goal not reachable.",
              some_triangles(mesh, verdicts.start.triangles));
  }
  steps.illustrate([&] { return route_figure(analysis); });
}

}  // namespace showwork::window_offset
