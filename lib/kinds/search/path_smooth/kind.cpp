#include "kinds/search/path_smooth/kind.hpp"

#include "output/render/plain.hpp"

namespace showwork::path_smooth {
namespace {

Points read_path(Node listed, const Instance& instance) {
  auto path = read_as<Points>(listed);
  for (std::size_t i = 1; i < path.size(); ++i) {
    if (path[i - 1] == path[i]) continue;
    const auto found = instance.sight().obstruction({path[i - 1], path[i]});
    if (!found) continue;
    listed[i].fail("the step to this point {}; make the path go around",
                   plain(instance.obstacles.describe(*found)));
  }
  // A path that never moves has no step to test.
  const bool moves = std::ranges::count(path, path.front()) < std::ssize(path);
  listed[0].require(moves || !instance.obstacles.hold(path.front()),
                    "this point is within the obstacles; move it outside them");
  return path;
}

Points read_waypoints(Node listed, const Instance& instance) {
  const std::size_t count = instance.path.size() + listed.size();
  listed.require(count <= most_points,
                 "the path and the waypoints have {} points together; the limit is {}",
                 grouped(count), grouped(most_points));
  return read_as<Points>(listed);
}

}  // namespace

Declaration declare() {
  Define<Instance, Answers> k;
  k.key("obstacles", &Instance::obstacles, type::obstacles(), read_obstacles,
        "The obstacles. A line may touch one, but may not pass between two that share a side.")
      .or_default("[]");
  k.key("path", &Instance::path,
        type::list(type::point()).with_at_least(1).with_at_most(most_points), read_path,
        "The points of the path, in order. Each point must see the next one.");
  k.key("waypoints", &Instance::waypoints, type::list(type::point()), read_waypoints,
        "Extra points that the optimal path may use.")
      .or_default("[]");
  k.then([](Node, Instance& in) {
    in.optimum = Lazy<Optimum>([path = in.path, waypoints = in.waypoints, sight = in.sight()] {
      VisibilityGraph links = link_points(path, waypoints, sight);
      Path shortest = shortest_path(links).value();
      return Optimum{std::move(links), std::move(shortest)};
    });
  });

  constexpr std::string_view path_example = "(20, 30) -> (25, 31) -> (27, 38)";
  const Text by_names = "Give the coordinates or the names of the points.";
  k.answer(&Answers::smoothed, 4,
           "Smooth the path greedily, and list the points that are kept, in order.", path_example,
           {"smoothed path", "greedy", "greedy path", "kept"})
      .how(by_names)
      .written_as(shape::path(shape::point().or_named()));
  k.answer(&Answers::length, 1, "Give the length of the greedily smoothed path.", "40 + 3*sqrt(7)",
           {"smoothed length", "greedy length"});
  k.answer(&Answers::original_length, 0, "Give the length of the original path.", "71.25",
           {"original", "given length"});
  k.answer(&Answers::optimal, 3,
           "Link every two points that see each other. Give a shortest path along the "
           "links, between the two ends of the original path.",
           path_example, {"optimal path", "shortest", "shortest path"})
      .how(by_names)
      .written_as(shape::path(shape::point().or_named()));
  k.answer(&Answers::optimal_length, 1,
           "Give the length of a shortest path between the two ends, along links between "
           "points that see each other.",
           "30 + 2*sqrt(7)", {"shortest length"});
  k.answer(&Answers::links, 0,
           "How many links are there? That is, how many pairs of points see each other?", "120",
           {"link count", "number of links"});
  return k.build(generator());
}

}  // namespace showwork::path_smooth
