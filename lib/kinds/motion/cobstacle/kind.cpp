#include "kinds/motion/cobstacle/kind.hpp"

#include "kinds/shared/readers/shapes.hpp"

namespace showwork::cobstacle {
namespace {

struct RobotKeys : ShapeKeys {
  Key reference = defaulted("reference", type::point(), "[0, 0]",
                            "The point whose position is the robot's placement.");
};

struct SceneKeys : KeySet {
  Key robot = required("robot", type::shape(declared<RobotKeys>()),
                       "A shape that moves without turning. Two vertices make a segment.");
  Key obstacles =
      optional("obstacles", type::list(type::shape(declared<ObstacleKeys>())).with_at_most(5'000),
               "Shapes that the robot may touch but not overlap. They may overlap one another.");
  Key workspace = optional("workspace", type::shape(), "A shape that the robot must stay inside.");
};

struct TripKeys : KeySet {
  Key start = optional("start", type::point(), "The placement at which a path begins.");
  Key goal = optional("goal", type::point(), "The placement at which the path ends.");
};

void read_scene(Node problem, const SceneKeys& keys, Instance& instance) {
  const Node robot = problem[keys.robot];
  ErrorList errors;
  errors.attempt([&] { instance.robot = read_shape(robot, Segments::allowed); });
  instance.reference = robot[declared<RobotKeys>().reference].point();

  const auto obstacles = problem.find(keys.obstacles);
  const auto workspace = problem.find(keys.workspace);
  problem.require(obstacles || workspace,
                  R"(the robot has nothing to avoid; add "obstacles" or a "workspace")");
  if (obstacles) {
    errors.attempt([&] { instance.names = read_obstacle_names(*obstacles); });
    for (const Node obstacle : *obstacles) {
      errors.attempt([&] { instance.obstacles.push_back(read_shape(obstacle)); });
    }
  }
  if (workspace) errors.attempt([&] { instance.workspace = read_shape(*workspace); });
  errors.raise();
}

std::optional<Segment> read_trip(Node problem, const TripKeys& keys) {
  const auto start = problem.find(keys.start);
  const auto goal = problem.find(keys.goal);
  if (start && goal) return Segment{start->point(), goal->point()};
  if (!start && !goal) return std::nullopt;
  (start ? start : goal)
      ->fail(R"(a path needs a "{}" too; to test one placement, list it in "queries")",
             start ? keys.goal.name : keys.start.name);
}

}  // namespace

Declaration declare() {
  Define<Instance, Answers> k;
  k.keys(read_scene);
  k.keys(&Instance::trip, read_trip);
  k.option("any_path", &Instance::any_path,
           "Whether any path that avoids the obstacles is right, and not only a shortest one.");
  k.key("queries", &Instance::queries, type::list(type::point()).with_at_most(10'000),
        "Placements to test for a collision.");

  k.answer(&Answers::reflected, 0,
           "Reflect the robot in its reference point, move that point to the origin, and "
           "give the corners of the result.",
           "(21, 30), (25, 30), (21, 37)", {"reflected robot", "reflection", "negated robot", "-R"})
      .called("Reflected robot");
  k.answer(&Answers::cobstacles, 6,
           "For each obstacle, give the corners of its C-obstacle: the placements at which the "
           "robot overlaps that obstacle. Give the whole C-obstacle, whatever else it overlaps.",
           "P: (21, 30), (25, 30), (21, 37)\n"
           "Q: (40, 40), (70, 40), (40, 70); holes=[(45, 45), (50, 45), (45, 50)]",
           {"cobstacle", "c-obstacles", "c-obstacle", "configuration obstacles",
            "configuration obstacle", "c-space obstacles", "minkowski sums", "minkowski sum"})
      .how("Write one line for each obstacle, and begin it with the obstacle's name.")
      .called("C-obstacles");
  k.answers_if("With `workspace`", &Instance::workspace);
  k.answer(&Answers::inside, 2,
           "Give the corners of each region of placements at which the robot is within the "
           "workspace. Ignore any obstacles.",
           "(21, 30), (25, 30), (21, 37)",
           {"workspace", "walls", "boundary", "inside region", "inner region"})
      .how("Write one line for each region, or write none.")
      .called("Within the workspace");
  k.answer(&Answers::free_area, 0,
           "Find the area of the placements at which the robot is "
           "within the workspace and overlaps no obstacle.",
           "412.5", {"free space area", "area of free space"});
  k.answers_if("With `queries`", &Instance::queries);
  k.answer(&Answers::collides, 0,
           "For each placement to test, in order, say whether the robot collides there.",
           "no, yes, yes, no, yes, no, no", {"collisions", "collision", "queries"});
  k.answers_if("With `start` and `goal`", &Instance::trip);
  k.answer(&Answers::reachable, 1, "Can the robot get from the start to the goal?", {},
           {"path exists", "is there a path", "possible"});
  k.answer(&Answers::path, 3,
           "Give the corners of a shortest path of the reference point, including the "
           "start and the goal, or say that there is no path.",
           "(21, 30) -> (25, 34) -> (40, 34)", {"shortest path", "route"})
      .or_else("no path");
  k.answer(&Answers::length, 0,
           "Find the length of a shortest path from the start to the "
           "goal, or say that there is no path.",
           "15 + 4*sqrt(2)", {"path length", "distance", "total length", "cost"})
      .or_else("∞");
  return k.build(generator());
}

}  // namespace showwork::cobstacle
