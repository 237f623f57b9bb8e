#include "kinds/motion/cobstacle/question.hpp"

#include <algorithm>

#include "kinds/framework/legacy.hpp"
#include "kinds/motion/cobstacle/draw.hpp"
#include "kinds/motion/cobstacle/sketch.hpp"

namespace showwork::cobstacle {
namespace {

/// Unlike the working, a question cuts no list short.
Text every_point(const std::vector<Point>& points) {
  return joined(each(points, [](const Point& point) { return point; }));
}

Text shape_in_words(const Polygon& shape) {
  if (shape.is_segment()) {
    return compose("the segment from {} to {}", shape.outer[0], shape.outer[1]);
  }
  Text text = compose("the polygon with corners {}", every_point(shape.outer));
  for (const Ring& hole : shape.holes) {
    text += compose(", less a hole with corners {}", every_point(hole));
  }
  return text;
}

Steps state_data(const Instance& instance) {
  Steps data;
  data.say(
      "A robot slides in the plane without turning. It is {} when its reference point is at {}. A "
      "placement of the robot is a position of that point.",
      shape_in_words(instance.robot), instance.reference);
  if (instance.obstacles.size() == 1) {
    data.say("It must not overlap the obstacle {}, {}.", name(instance.names[0]),
             shape_in_words(instance.obstacles[0]));
  } else if (!instance.obstacles.empty()) {
    data.say("It must not overlap any of these obstacles:");
    for (std::size_t i = 0; i < instance.obstacles.size(); ++i) {
      data.item("{}, {}.", name(instance.names[i]), shape_in_words(instance.obstacles[i]));
    }
  }
  if (instance.workspace) {
    data.say("It must stay within the workspace, {}.", shape_in_words(*instance.workspace));
  }
  if (instance.trip) {
    data.say("Its start is the placement $s = {}$, and its goal is $t = {}$.", instance.trip->from,
             instance.trip->to);
  }
  if (instance.queries && !instance.queries->empty()) {
    data.say("The placements to test are {}.", every_point(*instance.queries));
  }
  data.say("Touching is not a collision.");
  return data;
}

Text ask_for_cobstacles(const Instance& instance) {
  const bool alone = instance.obstacles.size() == 1;
  return compose(
      "Give the corners of the C-obstacle of {}: the placements at which the robot overlaps it.{}",
      alone ? name(instance.names[0]) : "each obstacle",
      alone && !instance.workspace ? "" : " Give all of it, whatever else it overlaps.");
}

Steps state_task(const Instance& instance, const Asked& asked) {
  Steps task = task_of(
      asked,
      {{"reflected",
        "Reflect the robot in its reference point, move that point to the origin, and give the "
        "corners of the result."},
       {"cobstacles", ask_for_cobstacles(instance)},
       {"inside",
        "Give the corners of each region of placements at which the robot is within the "
        "workspace, leaving any obstacles aside."},
       {"free_area",
        "Find the area of the placements at which the robot is within the workspace and "
        "overlaps no obstacle."},
       {"collides", "Say whether the robot collides at each placement to test."},
       {"reachable", "Say whether the robot can get from $s$ to $t$."},
       {"path",
        "Give the corners of a shortest path of the reference point from $s$ to $t$, both "
        "included, or say that there is no path."},
       {"length",
        "Find the length of a shortest path from $s$ to $t$, or say that there is no path."}});
  if (!is_any_asked(asked, {"reflected", "cobstacles", "inside"})) return task;
  const bool all_convex = is_convex(instance.robot) &&
                          std::ranges::all_of(instance.obstacles, is_convex) &&
                          (!instance.workspace || is_convex(*instance.workspace));
  task.say(
      "List a polygon's corners in order round it.{}",
      all_convex ? "" : " List any hole apart, and leave out slits and points that have no area.");
  return task;
}

int room_for(const Instance& instance, const Asked& asked) {
  constexpr std::size_t most = 36;
  std::size_t lines = 6;
  if (is_any_asked(asked, {"cobstacles", "free_area", "collides", "reachable", "path", "length"})) {
    for (const Polygon& obstacle : instance.obstacles) {
      lines += corner_count(obstacle) + corner_count(instance.robot);
    }
  }
  if (is_any_asked(asked, {"inside", "free_area"})) lines += 4;
  if (is_any_asked(asked, {"path", "length"})) lines += 4;
  return static_cast<int>(std::min(lines, most));
}

}  // namespace

Question question(const Instance& instance, const Asked& asked) {
  Question question{.data = state_data(instance),
                    .task = state_task(instance, asked),
                    .room = room_for(instance, asked)};
  if (is_drawable(instance)) question.figure = draw_problem(instance);
  return question;
}

}  // namespace showwork::cobstacle
