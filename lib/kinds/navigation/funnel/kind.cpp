#include "kinds/navigation/funnel/kind.hpp"

#include "kinds/shared/readers/meshes.hpp"

namespace showwork::funnel {
namespace {

struct TripKeys : KeySet {
  Key start = required("start", type::point(),
                       "Where the walker, a point, starts. On a floor with y up, give [x, z].");
  Key goal = required("goal", type::point(), "Where it must go.");
  Key route = optional("route", type::list(type::half_edge()),
                       "The edges to cross, in order. The default is the fewest, and if several "
                       "lists tie, the alphabetically first.");
};

void read_trip(Node problem, const TripKeys& keys, Instance& instance) {
  instance.ends = {problem[keys.start].point(), problem[keys.goal].point()};
  const auto route = problem.find(keys.route);
  if (!route) return;
  const auto edges = mapped(*route, [&](Node edge) { return read_half_edge(edge, instance.mesh); });
  try {
    instance.route = crossings_along(instance.mesh.dcel, instance.ends, edges);
  } catch (const MeshError& error) {
    (edges.empty() ? *route : (*route)[error.item()]).fail(error.what());
  }
}

}  // namespace

Declaration declare() {
  Define<Instance, Answers> k;
  k.keys(declared<MeshKeys>(), &Instance::mesh, read_navigation_mesh);
  k.keys(read_trip);

  k.answer(&Answers::portals, 2,
           "List the portals in order, each as (left end, right end), as the walker sees it.",
           "(P, Q), (R, Q), (R, S)", {"edges crossed", "edges"})
      .how("Write none if no edge is crossed, and no route if the goal cannot be reached.")
      .or_else("no route");
  k.answer(&Answers::midpoint_length, 2,
           "Give the length of the path from the start through the midpoint of each portal to the "
           "goal.",
           "71.25", {"midpoints", "midpoint path length"})
      .or_else("no route");
  k.answer(&Answers::path, 4,
           "Give the corners of the shortest path that crosses the portals in order, with both of "
           "its ends.",
           "(40, 30) -> (45, 31) -> (47, 38)", {"shortest path", "funnel path"})
      .how("Give the coordinates or the names of the points.")
      .written_as(shape::path(shape::point().or_named()).or_else("no route"));
  k.answer(&Answers::length, 1, "Give the length of the shortest path that crosses the portals.",
           "40 + 3*sqrt(7)", {"path length", "shortest length"})
      .or_else("no route");
  return k.build(generator());
}

}  // namespace showwork::funnel
