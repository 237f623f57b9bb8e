#include "kinds/framework/legacy.hpp"
#include "kinds/search/path_smooth/kind.hpp"
#include "output/solution/abridging.hpp"

namespace showwork::path_smooth {
namespace {

Text labelled(const Points& points, std::string (*label)(std::size_t)) {
  std::size_t position = 0;
  return joined(each(points, [&](const Point& point) {
    return compose("${} = {}$", name(label(position++)), point);
  }));
}

Text corners_text(const Polygon& obstacle) {
  const auto ring_text = [](const Ring& ring) {
    return joined(each(ring, [](const Point& corner) { return Text(corner); }));
  };
  Text text = ring_text(obstacle.outer);
  for (const Ring& hole : obstacle.holes) text += "; with the hole " + ring_text(hole);
  return text;
}

}  // namespace

Text sight_rule() {
  return "Two points see each other unless the straight line between them enters an obstacle, or "
         "passes between two along a side that they share. It may touch an obstacle.";
}

void state_data(const Instance& instance, Steps& steps) {
  steps.say("A path runs through {}.", labelled(instance.path, path_label));
  if (!instance.waypoints.empty()) {
    steps.say("{} {}.",
              instance.waypoints.size() == 1 ? "A further waypoint is" : "Further waypoints are",
              labelled(instance.waypoints, waypoint_label));
  }
  if (instance.obstacles.empty()) return steps.say("There are no obstacles.");
  steps.add(tabulate({"Obstacle", "Corners"}, instance.obstacles.size(), [&](std::size_t i) {
    return Table::Row{name(instance.obstacle_names[i]), corners_text(instance.obstacles[i])};
  }));
  steps.add(Paragraph{sight_rule()});
}

Question question(const Instance& instance, const Asked& asked) {
  const Text greedy =
      "Smooth the path greedily: keep its first point; from the last point kept, go along the path "
      "until the next point cannot be seen, and keep the one before it; keep its last point.";
  const Text linking = compose("Link every two of the path's points{} that see each other.",
                               instance.waypoints.empty() ? "" : " and the waypoints");
  const auto after = [&](const Text& first, std::initializer_list<std::string_view> said) {
    return is_any_asked(asked, said) ? Text() : first + " ";
  };
  Question result{
      .task = task_of(
          asked,
          {{"original_length", "Give the length of the given path."},
           {"smoothed", greedy + " List the points kept."},
           {"length", after(greedy, {"smoothed"}) + "Give the length of the smoothed path."},
           {"optimal", linking + " Give a shortest path along the links, from the path's first "
                                 "point to its last."},
           {"optimal_length", after(linking, {"optimal"}) +
                                  "Give the length of a shortest path between the two ends along "
                                  "the links."},
           {"links", after(linking, {"optimal", "optimal_length"}) +
                         "How many links are there? A link may pass through other points."}}),
      .figure = problem_figure(instance),
      .room = 2 + 3 * static_cast<int>(asked.size())};
  state_data(instance, result.data);
  return result;
}

}  // namespace showwork::path_smooth
