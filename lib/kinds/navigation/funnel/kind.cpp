#include "kinds/navigation/funnel/kind.hpp"

#include "kinds/shared/readers/meshes.hpp"

namespace showwork::funnel {
namespace {

constexpr std::string_view example = R"({
  "kind": "funnel",
  "title": "A winding corridor",
  "mesh": {
    "vertices": {"a": [0, 0], "b": [0, 4], "c": [8, 0], "d": [5, 4], "e": [9, 6], "f": [5, 10],
                 "g": [15, 6], "h": [15, 10]},
    "faces": [["a", "c", "b"], ["b", "c", "d"], ["c", "e", "d"], ["d", "e", "f"], ["e", "g", "f"],
              ["f", "g", "h"]]
  },
  "start": [1, 3],
  "goal": [14, 7]
}
)";

struct TripKeys : KeySet {
  Key start = required("start", type::point(),
                       "Where the walker, a point, starts. On a floor with y up, give [x, z].");
  Key goal = required("goal", type::point(), "Where it must go.");
  Key route = optional("route", type::list(type::half_edge()),
                       "The edges to cross, in order. The default is the fewest, and if several "
                       "lists tie, the alphabetically first.");
};

void read_trip(Node problem, Instance& instance) {
  const auto& keys = declared<TripKeys>();
  instance.ends = {problem[keys.start].point(), problem[keys.goal].point()};
  const auto route = problem.find(keys.route);
  if (!route) return;
  std::vector<HalfEdge> edges;
  for (const Node edge : *route) edges.push_back(read_half_edge(edge, instance.mesh));
  try {
    instance.route = crossings_along(instance.mesh.dcel, instance.ends, edges);
  } catch (const MeshError& error) {
    (edges.empty() ? *route : (*route)[error.item()]).fail(error.what());
  }
}

Declaration declare() {
  Define<Instance, Answers> k;
  k.keys(declared<MeshKeys>(), &Instance::mesh, read_navigation_mesh);
  k.keys(declared<TripKeys>(), read_trip);

  k.answer(
       &Answers::portals,
       {.points = 2,
        .ask = "List the portals in order, each as (left end, right end), as the walker sees it.",
        .how = "Write none if no edge is crossed, and no route if the goal cannot be reached.",
        .example = "(P, Q), (R, Q), (R, S)",
        .aliases = {"edges crossed", "edges"}})
      .or_else("no route");
  k.answer(&Answers::midpoint_length,
           {.points = 2,
            .ask = "Give the length of the path from the start through the midpoint of each portal "
                   "to the goal.",
            .example = "71.25",
            .aliases = {"midpoints", "midpoint path length"}})
      .or_else("no route");
  k.answer(&Answers::path,
           {.points = 4,
            .ask = "Give the corners of the shortest path that crosses the portals in order, with "
                   "both of its ends.",
            .how = "Give the coordinates or the names of the points.",
            .example = "(40, 30) -> (45, 31) -> (47, 38)",
            .aliases = {"shortest path", "funnel path"}})
      .written_as(shape::path(shape::point().or_named()).or_else("no route"));
  k.answer(&Answers::length,
           {.points = 1,
            .ask = "Give the length of the shortest path that crosses the portals.",
            .example = "40 + 3*sqrt(7)",
            .aliases = {"path length", "shortest length"}})
      .or_else("no route");

  return k.build({.solve = solve,
                  .explain = explain,
                  .question = question,
                  .marking = marking,
                  .mistakes = mistakes,
                  .generator = generator});
}

}  // namespace

Kind kind() {
  return {"funnel", "Navigation meshes",
          "Pull a path tight through the portals of a navigation mesh", example, once<declare>};
}

}  // namespace showwork::funnel
