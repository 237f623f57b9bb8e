#include "kinds/motion/cobstacle/read.hpp"

#include <fmt/core.h>

#include "core/base/strings.hpp"
#include "kinds/motion/cobstacle/limits.hpp"
#include "kinds/shared/readers/obstacles.hpp"

namespace showwork::cobstacle {
namespace {

struct RobotKeys : ShapeKeys {
  Key reference = defaulted("reference", type::point(), "[0, 0]",
                            "The point whose position is the robot's placement.");
};

struct Keys : KeySet {
  Key robot = required("robot", type::object(declared<RobotKeys>()),
                       "A shape that only translates. Two vertices make a segment.");
  Key obstacles =
      optional("obstacles",
               type::list(type::object(declared<ObstacleKeys>())).with_at_most(limits::obstacles),
               "Shapes that it may touch but not overlap. They may overlap one another.");
  Key workspace = optional("workspace", type::shape(), "A shape that the robot must stay inside.");
  Key start = optional("start", type::point(), "The placement at which a path begins.");
  Key goal = optional("goal", type::point(), "The placement at which it ends.");
  Key queries = optional("queries", type::list(type::point()).with_at_most(limits::queries),
                         "Placements to test for a collision.");
};

std::optional<Segment> read_trip(Node problem, const Keys& keys) {
  const auto start = problem.find(keys.start);
  const auto goal = problem.find(keys.goal);
  if (start && goal) return Segment{start->point(), goal->point()};
  if (!start && !goal) return std::nullopt;
  (start ? *start : *goal)
      .fail(fmt::format(R"(a path needs a "{}" too; to test one placement, list it in "queries")",
                        start ? keys.goal.name : keys.start.name));
}

/// Adds up the work that each shape will take with the robot, and refuses the one that is too much.
class Workload {
 public:
  explicit Workload(const Polygon& robot)
      : robot_corners_(corner_count(robot)), robot_pieces_(reflex_count(robot) + 1) {}

  void add(Node shape, std::size_t corners, std::size_t pieces) {
    corner_pairs_ += robot_corners_ * corners;
    piece_pairs_ += robot_pieces_ * pieces;
    check(shape, corner_pairs_, limits::corner_pairs, "corners");
    check(shape, piece_pairs_, limits::piece_pairs, "convex pieces");
  }

 private:
  static void check(Node shape, std::size_t pairs, std::size_t limit, std::string_view things) {
    if (pairs <= limit) return;
    shape.fail(fmt::format(
        "the robot and the shapes up to this one make {} pairs of {}, and the limit is {}; use "
        "fewer or simpler shapes",
        grouped(pairs), things, grouped(limit)));
  }

  std::size_t robot_corners_;
  std::size_t robot_pieces_;
  std::size_t corner_pairs_ = 0;
  std::size_t piece_pairs_ = 0;
};

}  // namespace

const KeySet& keys() { return declared<Keys>(); }

Instance read(Node problem) {
  const auto& keys = declared<Keys>();
  const Node robot = problem[keys.robot];
  Instance instance{.robot = read_shape(robot, Segments::allowed),
                    .reference = robot[declared<RobotKeys>().reference].point(),
                    .trip = read_trip(problem, keys)};

  const auto obstacles = problem.find(keys.obstacles);
  const auto workspace = problem.find(keys.workspace);
  if (!obstacles && !workspace) {
    problem.fail(R"(the robot has nothing to avoid; add "obstacles" or a "workspace")");
  }
  Workload workload(instance.robot);
  if (obstacles) {
    instance.names = read_obstacle_names(*obstacles);
    for (const Node obstacle : *obstacles) {
      const Polygon& shape = instance.obstacles.emplace_back(read_shape(obstacle));
      workload.add(obstacle, corner_count(shape), reflex_count(shape) + 1);
    }
  }
  if (workspace) {
    instance.workspace = read_shape(*workspace);
    // It is the outside that is cut up, and any corner may be reflex there.
    const std::size_t corners = corner_count(*instance.workspace);
    workload.add(*workspace, corners, corners);
  }
  if (const auto queries = problem.find(keys.queries)) {
    instance.queries.emplace();
    for (const Node query : *queries) instance.queries->push_back(query.point());
  }
  return instance;
}

}  // namespace showwork::cobstacle
