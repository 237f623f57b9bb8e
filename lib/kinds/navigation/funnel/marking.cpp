#include "kinds/navigation/funnel/kind.hpp"

namespace showwork::funnel {

void marking(const Instance& instance, Rubric& rubric) {
  const Dcel& mesh = instance.mesh.dcel;
  const Ends& ends = instance.ends;
  rubric.allow_names("vertex", mesh.vertex_list().names.items());
  rubric[&Answers::portals].judge = judge::sequence("portal");
  ByName<Point> named;
  for (const Vertex v : mesh.vertices()) named.push_back({mesh.name(v), mesh.position(v)});
  append(named, {{"start", ends.start}, {"goal", ends.goal}});
  Part& path = rubric[&Answers::path];
  allow_point_names(path, named);
  path.judge = judge::polyline();
  path.illustrate = drawn_on_question(instance, polyline_strokes);

  const auto edge_of = [&](const Portal& portal) {
    const auto from = mesh.find_vertex(portal[0]);
    const auto to = mesh.find_vertex(portal[1]);
    if (const auto e = from && to ? mesh.find_half_edge(*from, *to) : std::nullopt) return *e;
    refuse_answer_type();
  };
  // Throws Error unless the student's portals are a route, with their ends in either order.
  const auto route = [&, edge_of](auto& own) {
    return crossings_along(mesh, ends, mapped(*own, edge_of));
  };
  const auto by_midpoints = [&, route](auto&& own) {
    return length_of(midpoint_path(mesh, ends, route(own)));
  };
  const auto pulled = [&, route](auto&& own) { return pulled_path(mesh, ends, route(own)); };
  // Any route is a real attempt, however few portals it shares with the key's.
  const auto is_route = [](const std::optional<Portals>& own) { return own.has_value(); };
  follow(rubric, &Answers::midpoint_length, from(&Answers::portals), by_midpoints, is_route);
  follow(rubric, &Answers::path, from(&Answers::portals), pulled, is_route);
  follow_own_length(rubric[&Answers::length], path, ends, mapped(named, &Named<Point>::value));
}

void mistakes(const Instance& instance, Mistakes<Answers>& found) {
  const Crossings route = route_of(instance).value_or(Crossings());
  if (route.empty()) return;
  const Dcel& mesh = instance.mesh.dcel;
  const auto& [start, goal] = instance.ends;
  const auto as_path = [](const Points& path) {
    return Answers{.path = corners_of(path), .length = length_of(path)};
  };
  found.add("left-right-swapped",
            "Left and right were swapped. They are those of the walker, who faces the portal.",
            {portals_of(mesh, mapped(route, [&](HalfEdge e) { return mesh.twin(e); }))});
  const Points midpoints = midpoint_path(mesh, instance.ends, route);
  found.add(
      "ends-left-out",
      "Only the way between the midpoints was measured. The path includes the start and the goal.",
      {.midpoint_length = length_of({midpoints.begin() + 1, midpoints.end() - 1})});
  Points centroids{start};
  for (std::size_t i = 1; i < route.size(); ++i) {
    // A centroid is two thirds of the way from a corner to the midpoint of the opposite side.
    centroids.push_back((2 * midpoints[i + 1] + mesh.position(mesh.org(mesh.prev(route[i])))) / 3);
  }
  centroids.push_back(goal);
  found.add("through-centroids",
            "The path went through the centres of the triangles. It should go through the "
            "midpoints of the portals.",
            {.midpoint_length = length_of(centroids)});
  found.add("midpoints-kept",
            "The path through the midpoints was given as the shortest. That one bends only at the "
            "ends of portals.",
            as_path(midpoints));
  found.add("straight-line", "The path goes straight to the goal. It must cross every portal.",
            as_path({start, goal}));
  Funnel funnel{{start}};
  for (const HalfEdge e : route) funnel.cross(mesh.segment(e));
  funnel.settled.push_back(goal);
  found.add("goal-not-tested",
            "The goal was joined straight to the last apex. It may be outside the funnel, so add "
            "it like the end of one more portal.",
            as_path(funnel.settled));
}

}  // namespace showwork::funnel
