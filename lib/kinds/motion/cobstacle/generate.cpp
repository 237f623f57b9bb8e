#include "kinds/motion/cobstacle/kind.hpp"

namespace showwork::cobstacle {
namespace {

enum class Passage { exists, none, either };

constexpr auto concavities = keywords<bool>({{"convex", false}, {"concave", true}});
constexpr auto passages = keywords<Passage>(
    {{"exists", Passage::exists}, {"none", Passage::none}, {"either", Passage::either}});

struct Options {
  bool concave_robot = false;
  std::optional<int> robot_corners;
  bool concave_obstacle = false;
  std::optional<int> obstacle_corners;
  std::optional<std::size_t> obstacles;
  std::optional<bool> room;
  std::optional<Passage> passage;

  bool has_room() const { return room.value_or(passage.has_value()); }

  ShapeOrder robot() const {
    const int corners = robot_corners.value_or(concave_robot ? 5 : 3);
    return {corners, concave_robot, 2, concave_robot && corners == 4 ? 4 : 3};
  }

  ShapeOrder obstacle() const {
    const int corners = obstacle_corners.value_or(concave_obstacle ? 5 : 4);
    return {corners, concave_obstacle, 3, (has_room() ? 4 : 5) + (corners > 6 ? 1 : 0)};
  }
};

auto corners_reader(bool Options::* concave) {
  return [concave](Node corners, const Options& options) {
    corners.require(!(options.*concave) || corners.integer() != 3,
                    "a triangle cannot be concave; ask for at least 4 corners");
    return read_as<int>(corners);
  };
}

Passage read_passage(Node path, const Options& options) {
  path.require(options.room != false,
               R"(a path needs a room; remove "path", or set "room" to true)");
  return passages.read(path);
}

// The shapes come as `random_shape` leaves them. These functions move them so that no two touch.

int whole(const Rational& value) { return static_cast<int>(value.to_integer().value()); }
int width_of(const Polygon& shape) { return whole(size_of_shape(shape).x); }
int height_of(const Polygon& shape) { return whole(size_of_shape(shape).y); }

void shift(Polygon& shape, const Point& by) { shape = translated(std::move(shape), by); }

void shift_robot(Instance& instance, const Point& by) {
  shift(instance.robot, by);
  instance.reference = instance.reference + by;
}

/// Less than `needed`, or 1 more; never an exact fit.
int random_gap(Random& random, int needed) {
  return random.one_in(3) ? needed + 1 : random.between(1, needed - 1);
}

/// Moves each of `column` so that together they begin at `left`. Returns where they end.
int stand_at(std::span<Polygon> column, int left) {
  const Ring box = frame_around(column, 0).outer;
  for (Polygon& shape : column) shift(shape, {left - box[0].x, 0});
  return left + whole(box[2].x - box[0].x);
}

/// The robot, and then the obstacles, from left to right.
void arrange_in_a_row(Random& random, Instance& instance) {
  const int robot_width = width_of(instance.robot);
  shift_robot(instance, {1, random.between(1, 2)});
  int right = 1 + robot_width;
  for (Polygon& obstacle : instance.obstacles) {
    shift(obstacle, {0, random.between(2, 5)});
    right = stand_at({&obstacle, 1}, right + robot_width + random.between(1, 2));
  }
}

/// The robot starts at the left of a room, and its goal is at the right. The first two obstacles
/// stand across the room, with gaps that may or may not let it through. None if that is too tall.
std::optional<Instance> arranged_in_a_room(Random& random, Instance instance) {
  const int robot_width = width_of(instance.robot);
  const int robot_height = height_of(instance.robot);
  const std::span obstacles(instance.obstacles);
  const std::span gate = obstacles.first(std::min<std::size_t>(obstacles.size(), 2));
  const int tallest = 3 * robot_height + 8;
  // From the floor up, with a gap under each and over the last.
  int height = random_gap(random, robot_height);
  for (Polygon& obstacle : gate) {
    const int own_height = height_of(obstacle);
    shift(obstacle, {random.between(0, 2), height});
    height += own_height + random_gap(random, robot_height);
  }
  if (height > tallest || height < robot_height + 3) return std::nullopt;

  std::vector<std::span<Polygon>> columns;
  for (Polygon& obstacle : obstacles.subspan(gate.size())) {
    const int highest = height - height_of(obstacle) - 1;
    if (highest < 1) return std::nullopt;
    shift(obstacle, {0, random.between(1, highest)});
    columns.emplace_back(&obstacle, 1);
  }
  columns.insert(columns.begin() + random.between(0, static_cast<int>(columns.size())), gate);
  int left = robot_width + 2;
  int right = 0;
  for (const std::span<Polygon> column : columns) {
    right = stand_at(column, left);
    left = right + robot_width + 1;
  }
  // They are named from left to right.
  const auto left_side = [](const Polygon& obstacle) { return std::ranges::min(obstacle.outer).x; };
  std::ranges::stable_sort(instance.obstacles, {}, left_side);

  const int highest = height - robot_height - 1;
  const Point goal = instance.reference + Point{right + 1, random.between(1, highest)};
  shift_robot(instance, {1, random.between(1, highest)});
  instance.trip = Segment{instance.reference, goal};
  instance.workspace = Polygon{rectangle({}, {right + robot_width + 2, height})};
  return instance;
}

/// The first shape that `suits`, if one is found quickly.
std::optional<Polygon> find_shape(Random& random, const ShapeOrder& order, const auto& suits) {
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

std::optional<Instance> random_shapes(Random& random, const Options& options) {
  std::optional<Polygon> robot = find_shape(random, options.robot(), is_lopsided);
  if (!robot) return std::nullopt;
  Instance instance{*robot, random.pick(robot->outer)};
  // The sum must have integer corners, and show the reflex corner of each shape.
  const auto suits = [&, reflection = reflection_of(instance)](const Polygon& shape) {
    if (has(instance.obstacles, shape)) return false;
    const Polygon sum = minkowski_sum(shape, reflection);
    const auto is_whole = [](const Point& at) { return at.x.is_integer() && at.y.is_integer(); };
    return sum.holes.empty() && all_of(sum.outer, is_whole) &&
           reflex_count(sum) == reflex_count(shape) + reflex_count(reflection);
  };
  while (instance.obstacles.size() < options.obstacles.value_or(options.has_room() ? 3 : 1)) {
    const std::optional<Polygon> obstacle = find_shape(random, options.obstacle(), suits);
    if (!obstacle) return std::nullopt;
    instance.obstacles.push_back(*obstacle);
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
std::optional<Instance> random_room(Random& random, const Options& options) {
  constexpr int most_shape_sets = 20;
  constexpr int most_arrangements = 12;
  const bool reachable =
      options.passage == Passage::either ? random.one_in(2) : options.passage != Passage::none;
  for (int set = 0; set < most_shape_sets; ++set) {
    const std::optional<Instance> shapes = random_shapes(random, options);
    for (int i = 0; shapes && i < most_arrangements; ++i) {
      std::optional<Instance> room = arranged_in_a_room(random, *shapes);
      if (room && has_outcome(*room, reachable)) return room;
    }
  }
  return std::nullopt;
}

std::optional<Draft> draft(Random& random, const Options& options) {
  auto instance =
      options.has_room() ? random_room(random, options) : random_shapes(random, options);
  if (!instance) return std::nullopt;
  if (!options.has_room()) arrange_in_a_row(random, *instance);
  const auto shape = [](const Polygon& one) { return Record{{"vertices", list_of(one.outer)}}; };
  Record robot = shape(instance->robot);
  robot.push_back({"reference", instance->reference});
  Record file{{"robot", robot}, {"obstacles", list_of(instance->obstacles, shape)}};
  if (instance->workspace) {
    file.push_back({"workspace", rectangle_keys(*instance->workspace)});
    append(file, {{"start", instance->trip->from}, {"goal", instance->trip->to}});
  }
  Draft draft{file, {"robot-not-reflected", "obstacle-reflected", "wrong-reference-point"}};
  if (options.concave_robot || options.concave_obstacle) draft.exposes.emplace_back("convex-hull");
  return draft;
}

}  // namespace

Generator generator() {
  KeysOf<Options> k;
  k.option("robot", &Options::concave_robot, concavities,
           "The robot's shape. A concave shape has one reflex corner.");
  k.key("robot_corners", &Options::robot_corners, type::integer().between(3, 6),
        corners_reader(&Options::concave_robot),
        "The number of corners of the robot. The default is 3, or 5 if it is concave.");
  k.option("obstacle", &Options::concave_obstacle, concavities, "The shape of each obstacle.");
  k.key("obstacle_corners", &Options::obstacle_corners, type::integer().between(3, 8),
        corners_reader(&Options::concave_obstacle),
        "The number of corners of each obstacle. The default is 4, or 5 if it is concave.");
  k.option("obstacles", &Options::obstacles, {1, 4},
           "The number of obstacles. The default is 1, or 3 in a room.");
  k.key(
      "room", &Options::room,
      "Whether there are walls, a start and a goal. The default is true only if `path` is given.");
  k.key("path", &Options::passage, passages.type(), read_passage,
        "Whether a path leads across the room. By default one exists. With `either`, the "
        "seed decides.");
  return generator_of(k, draft, 200);
}

}  // namespace showwork::cobstacle
