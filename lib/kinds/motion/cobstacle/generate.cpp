#include "kinds/motion/cobstacle/generate.hpp"

#include <algorithm>

#include "kinds/motion/cobstacle/analysis.hpp"
#include "kinds/motion/cobstacle/arrange.hpp"
#include "math/geometry/random_shapes.hpp"
#include "math/region/minkowski.hpp"

namespace showwork::cobstacle {
namespace {

enum class Passage { exists, none, either };

constexpr Keywords<bool, 2> concavities{{{{"convex", false}, {"concave", true}}}};
constexpr Keywords<Passage, 3> passages{
    {{{"exists", Passage::exists}, {"none", Passage::none}, {"either", Passage::either}}}};

struct OptionKeys : KeySet {
  Key robot = defaulted("robot", concavities.type(), R"("convex")",
                        "The robot's shape. A concave one has one reflex corner.");
  Key robot_corners = optional("robot_corners", type::integer().at_least(3).at_most(6),
                               "The robot's corners. By default 3, or 5 if it is concave.");
  Key obstacle =
      defaulted("obstacle", concavities.type(), R"("convex")", "The shape of each obstacle.");
  Key obstacle_corners = optional("obstacle_corners", type::integer().at_least(3).at_most(8),
                                  "Each obstacle's corners. By default 4, or 5 if it is concave.");
  Key obstacles = optional("obstacles", type::integer().at_least(1).at_most(4),
                           "How many obstacles there are. By default 1, or 3 in a room.");
  Key room = optional("room", type::truth(),
                      "Whether there are walls, a start and a goal. By default, only with a path.");
  Key path = optional("path", passages.type(),
                      "Whether a path leads across the room. By default one exists; with either, "
                      "the seed decides.");
};

struct Order {
  ShapeOrder robot;
  ShapeOrder obstacle;
  std::size_t obstacles = 1;
  /// None if there is no room.
  std::optional<Passage> passage;
};

int integer_or(const std::optional<Node>& given, int otherwise) {
  return given ? static_cast<int>(given->integer()) : otherwise;
}

ShapeOrder read_corners(Node concavity, const std::optional<Node>& corners, int usual) {
  const bool concave = concavities.read(concavity);
  const ShapeOrder shape{integer_or(corners, concave ? 5 : usual), concave};
  if (concave && shape.corners == 3) {
    corners->fail("a triangle cannot be concave; ask for at least 4 corners");
  }
  return shape;
}

Order read_order(Node options) {
  const auto& keys = declared<OptionKeys>();
  const auto room = options.find(keys.room);
  const auto path = options.find(keys.path);
  if (path && room && !room->truth()) {
    path->fail(R"(a path needs a room; remove this, or set "room" to true)");
  }
  Order order{read_corners(options[keys.robot], options.find(keys.robot_corners), 3),
              read_corners(options[keys.obstacle], options.find(keys.obstacle_corners), 4)};
  if (path || (room && room->truth())) {
    order.passage = path ? passages.read(*path) : Passage::exists;
  }
  order.obstacles = integer_or(options.find(keys.obstacles), order.passage ? 3 : 1);
  order.robot.largest = order.robot.concave && order.robot.corners == 4 ? 4 : 3;
  order.obstacle.smallest = 3;
  order.obstacle.largest = (order.passage ? 4 : 5) + (order.obstacle.corners > 6 ? 1 : 0);
  return order;
}

/// The first shape that `suits`, if one is soon found.
template <class Suits>
std::optional<Polygon> find_shape(Random& random, const ShapeOrder& order, Suits suits) {
  constexpr int most_tries = 20'000;
  constexpr int most_shapes = 12;
  for (int tries = 0, shapes = 0; tries < most_tries && shapes < most_shapes; ++tries) {
    std::optional<Polygon> shape = random_shape(random, order);
    if (!shape) continue;
    if (suits(*shape)) return shape;
    ++shapes;
  }
  return std::nullopt;
}

/// Only then does it matter whether the robot is reflected.
bool is_lopsided(const Polygon& robot) {
  return translated(reflected(robot), size_of_shape(robot)) != robot;
}

/// Its corners are whole, and a hollow in either shape shows in it.
bool has_tidy_sum(const Polygon& obstacle, const Polygon& reflection) {
  const Polygon sum = minkowski_sum(obstacle, reflection);
  const auto is_whole = [](const Point& point) {
    return point.x.is_integer() && point.y.is_integer();
  };
  return sum.holes.empty() && std::ranges::all_of(sum.outer, is_whole) &&
         reflex_count(sum) == reflex_count(obstacle) + reflex_count(reflection);
}

std::optional<Instance> random_shapes(Random& random, const Order& order) {
  std::optional<Polygon> robot = find_shape(random, order.robot, is_lopsided);
  if (!robot) return std::nullopt;
  const Point reference = random.pick(robot->outer);
  const Polygon reflection = reflect(*robot, reference);
  Instance instance{*std::move(robot), reference};
  while (instance.obstacles.size() < order.obstacles) {
    std::optional<Polygon> obstacle = find_shape(random, order.obstacle, [&](const Polygon& shape) {
      return std::ranges::count(instance.obstacles, shape) == 0 && has_tidy_sum(shape, reflection);
    });
    if (!obstacle) return std::nullopt;
    instance.obstacles.push_back(*std::move(obstacle));
  }
  return instance;
}

/// A path must have room to spare, and bend two or three times.
bool has_outcome(const Instance& instance, bool reachable) {
  const std::optional<Path> path = travel(free_space_of(instance), *instance.trip).path;
  if (!path || !reachable) return path.has_value() == reachable;
  const std::size_t bends = path->corners.size() - 2;
  return (bends == 2 || bends == 3) && !analyse(instance).journey->squeeze;
}

/// The outcome is chosen first, so that neither is favoured for being easier to find.
std::optional<Instance> random_room(Random& random, const Order& order) {
  constexpr int most_shape_sets = 20;
  constexpr int most_arrangements = 12;
  const bool reachable =
      order.passage == Passage::either ? random.one_in(2) : order.passage == Passage::exists;
  for (int set = 0; set < most_shape_sets; ++set) {
    const std::optional<Instance> shapes = random_shapes(random, order);
    for (int i = 0; shapes && i < most_arrangements; ++i) {
      std::optional<Instance> room = arranged_in_a_room(random, *shapes);
      if (room && has_outcome(*room, reachable)) return room;
    }
  }
  return std::nullopt;
}

std::optional<Instance> random_row(Random& random, const Order& order) {
  std::optional<Instance> shapes = random_shapes(random, order);
  if (!shapes) return std::nullopt;
  return arranged_in_a_row(random, *std::move(shapes));
}

Record file_of(const Instance& instance) {
  const auto shape = [](const Polygon& polygon) {
    return Record{{"vertices", list_of(polygon.outer)}};
  };
  Record robot = shape(instance.robot);
  robot.push_back({"reference", instance.reference});
  Record file{{"robot", robot}, {"obstacles", list_of(instance.obstacles, shape)}};
  if (!instance.workspace) return file;
  const auto [width, height] = size_of_shape(*instance.workspace);
  file.push_back({"workspace", Record{{"rectangle", List{0, 0, width, height}}}});
  file.push_back({"start", instance.trip->from});
  file.push_back({"goal", instance.trip->to});
  return file;
}

std::optional<Draft> draft(Random& random, const Order& order) {
  const std::optional<Instance> instance =
      order.passage ? random_room(random, order) : random_row(random, order);
  if (!instance) return std::nullopt;
  Draft draft{file_of(*instance),
              {"robot-not-reflected", "obstacle-reflected", "wrong-reference-point"}};
  if (order.robot.concave || order.obstacle.concave) draft.exposes.emplace_back("convex-hull");
  return draft;
}

}  // namespace

LegacyGenerator generator() {
  return {.options = []() -> const KeySet& { return declared<OptionKeys>(); },
          .drafter = [](Node options) -> Drafter {
            return [order = read_order(options)](Random& random) { return draft(random, order); };
          },
          .attempts = 200};
}

}  // namespace showwork::cobstacle
