
#include "kinds/navigation/funnel/kind.hpp"
#include "marking/judges/polygon_judges.hpp"

namespace showwork::funnel {
namespace {

/// Throws Error unless the student's portals are a route, with their ends in either order.
Crossings own_route(const Instance& instance, const std::optional<Portals>& portals) {
  const Dcel& mesh = instance.mesh.dcel;
  if (!portals) refuse_answer_type();
  std::vector<HalfEdge> edges;
  for (const auto& [left, right] : *portals) {
    const auto from = mesh.find_vertex(left);
    const auto to = mesh.find_vertex(right);
    const auto e = from && to ? mesh.find_half_edge(*from, *to) : std::nullopt;
    if (!e) refuse_answer_type();
    edges.push_back(*e);
  }
  return crossings_along(mesh, instance.ends, edges);
}

Number length_by_centroids(const Dcel& mesh, const Ends& ends, const Crossings& crossings) {
  Points path{ends.start};
  for (std::size_t i = 1; i < crossings.size(); ++i) {
    const Segment exit = mesh.segment(crossings[i]);
    path.push_back((exit.from + exit.to + mesh.position(mesh.org(mesh.prev(crossings[i])))) / 3);
  }
  path.push_back(ends.goal);
  return length_of(path);
}

}  // namespace

void marking(const Instance& instance, Rubric& rubric) {
  const Dcel& mesh = instance.mesh.dcel;
  rubric.allow_names("vertex", mesh.vertex_list().names.items());
  rubric[&Answers::portals].judge = judge::sequence("portal");

  ByName<Point> named;
  for (const Vertex v : mesh.vertices()) named.push_back({mesh.name(v), mesh.position(v)});
  named.insert(named.end(), {{"start", instance.ends.start}, {"goal", instance.ends.goal}});
  Points places;
  for (const Named<Point>& one : named) places.push_back(one.value);
  Part& path = rubric[&Answers::path];
  allow_point_names(path, named);
  path.judge = judge::polyline();
  path.illustrate = drawn_on_question(instance, polyline_strokes);

  // Any route is a real attempt, however few portals it shares with the key's.
  const auto any_route = [](const std::optional<Portals>& /*own*/) { return true; };
  follow(
      rubric, &Answers::midpoint_length, from(&Answers::portals),
      [&](const auto& own) {
        return length_of(midpoint_path(mesh, instance.ends, own_route(instance, own)));
      },
      any_route);
  follow(
      rubric, &Answers::path, from(&Answers::portals),
      [&](const auto& own) { return pulled_path(mesh, instance.ends, own_route(instance, own)); },
      any_route);
  follow_own_length(rubric[&Answers::length], path, instance.ends, std::move(places));
}

void mistakes(const Instance& instance, Mistakes<Answers>& found) {
  const std::optional<Crossings> crossings = route_of(instance);
  if (!crossings || crossings->empty()) return;
  const Dcel& mesh = instance.mesh.dcel;
  const Ends& ends = instance.ends;
  const auto as_path = [](const Points& path) {
    return Answers{.path = corners_of(path), .length = length_of(path)};
  };
  Portals swapped;
  for (const HalfEdge e : *crossings) {
    swapped.push_back({mesh.name(mesh.org(e)), mesh.name(mesh.dest(e))});
  }
  found.add("left-right-swapped",
            "Left and right were swapped. They are those of the walker, who faces the portal.",
            Answers{.portals = swapped});
  const Points midpoints = midpoint_path(mesh, ends, *crossings);
  found.add(
      "ends-left-out",
      "Only the way between the midpoints was measured. The path includes the start and the goal.",
      Answers{.midpoint_length = length_of({midpoints.begin() + 1, midpoints.end() - 1})});
  found.add("through-centroids",
            "The path went through the centres of the triangles. It should go through the "
            "midpoints of the portals.",
            Answers{.midpoint_length = length_by_centroids(mesh, ends, *crossings)});
  found.add("midpoints-kept",
            "The path through the midpoints was given as the shortest. That one bends only at the "
            "ends of portals.",
            as_path(midpoints));
  found.add("straight-line", "The path goes straight to the goal. It must cross every portal.",
            as_path({ends.start, ends.goal}));

  Funnel funnel(ends.start);
  for (const HalfEdge e : *crossings) funnel.cross(mesh.segment(e));
  Points unfinished = funnel.settled();
  unfinished.push_back(ends.goal);
  found.add("goal-not-tested",
            "The goal was joined straight to the last apex. It may be outside the funnel, so add "
            "it like the end of one more portal.",
            as_path(unfinished));
}

}  // namespace showwork::funnel
