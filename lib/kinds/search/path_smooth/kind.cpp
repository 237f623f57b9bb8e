#include "kinds/search/path_smooth/kind.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "core/base/strings.hpp"
#include "output/render/plain.hpp"

namespace showwork::path_smooth {
namespace {

constexpr std::string_view example = R"({
  "kind": "path-smooth",
  "title": "Round a wall",
  "path": [[0, 0], [0, 2], [0, 4], [2, 4], [4, 4], [6, 4], [6, 2], [6, 0]],
  "obstacles": [{"rectangle": [1, -1, 5, 3]}]
}
)";

Points read_path(Node listed, const Instance& instance) {
  auto path = read_as<Points>(listed);
  for (std::size_t i = 1; i < path.size(); ++i) {
    if (path[i - 1] == path[i]) continue;
    if (const auto found = instance.sight().obstruction({path[i - 1], path[i]})) {
      listed[i].fail(fmt::format("the step to this point {}; make the path go around",
                                 plain(instance.obstacles.describe(*found))));
    }
  }
  // A path that never moves has no step to test.
  if (std::ranges::count(path, path.front()) == std::ssize(path) &&
      instance.obstacles.hold(path.front())) {
    listed[0].fail("this point is within the obstacles; move it outside them");
  }
  return path;
}

Points read_waypoints(Node listed, const Instance& instance) {
  if (const std::size_t count = instance.path.size() + listed.size(); count > most_points) {
    listed.fail(fmt::format("the path and the waypoints have {} points together; the limit is {}",
                            grouped(count), grouped(most_points)));
  }
  return read_as<Points>(listed);
}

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
  k.then([](Node, Instance& instance) {
    instance.optimum = Lazy<Optimum>(
        [path = instance.path, waypoints = instance.waypoints, sight = instance.sight()] {
          VisibilityGraph links = link_points(path, waypoints, sight);
          Path shortest = shortest_path(links).value();
          return Optimum{std::move(links), std::move(shortest)};
        });
  });

  constexpr std::string_view path_example = "(20, 30) -> (25, 31) -> (27, 38)";
  const Text by_names = "Give the coordinates or the names of the points.";
  k.answer(&Answers::smoothed,
           {.points = 4,
            .ask = "Smooth the path greedily, and list the points that are kept, in order.",
            .how = by_names,
            .example = path_example,
            .aliases = {"smoothed path", "greedy", "greedy path", "kept"}})
      .written_as(shape::path(shape::point().or_named()));
  k.answer(&Answers::length, {.points = 1,
                              .ask = "Give the length of the greedily smoothed path.",
                              .example = "40 + 3*sqrt(7)",
                              .aliases = {"smoothed length", "greedy length"}});
  k.answer(&Answers::original_length, {.ask = "Give the length of the original path.",
                                       .example = "71.25",
                                       .aliases = {"original", "given length"}});
  k.answer(&Answers::optimal,
           {.points = 3,
            .ask = "Link every two points that see each other. Give a shortest path along the "
                   "links, between the two ends of the original path.",
            .how = by_names,
            .example = path_example,
            .aliases = {"optimal path", "shortest", "shortest path"}})
      .written_as(shape::path(shape::point().or_named()));
  k.answer(&Answers::optimal_length,
           {.points = 1,
            .ask = "Give the length of a shortest path between the two ends, along links between "
                   "points that see each other.",
            .example = "30 + 2*sqrt(7)",
            .aliases = {"shortest length"}});
  k.answer(&Answers::links,
           {.ask = "How many links are there? That is, how many pairs of points see each other?",
            .example = "120",
            .aliases = {"link count", "number of links"}});

  return k.build({.solve = solve,
                  .explain = explain,
                  .question = question,
                  .marking = marking,
                  .mistakes = mistakes,
                  .generator = generator});
}

}  // namespace

Kind kind() {
  return {"path-smooth", "Search",
          "Straighten a path greedily, and compare it with the shortest path", example,
          once<declare>};
}

}  // namespace showwork::path_smooth
