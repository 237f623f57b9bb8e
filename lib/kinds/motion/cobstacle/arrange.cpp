#include "kinds/motion/cobstacle/arrange.hpp"

#include <algorithm>
#include <span>

#include "math/geometry/random_shapes.hpp"

namespace showwork::cobstacle {
namespace {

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

/// Stacks `gate` from the floor up, with a gap under each and over the last. Returns the height.
int stack_up(Random& random, std::span<Polygon> gate, int robot_height) {
  int top = random_gap(random, robot_height);
  for (Polygon& obstacle : gate) {
    const int height = height_of(obstacle);
    shift(obstacle, {random.between(0, 2), top});
    top += height + random_gap(random, robot_height);
  }
  return top;
}

/// Moves each of `column` so that together they begin at `left`. Returns where they end.
int stand_at(std::span<Polygon> column, int left) {
  std::vector<Point> points;
  for (const Polygon& shape : column) {
    points.insert(points.end(), shape.outer.begin(), shape.outer.end());
  }
  const Ring box = rectangle_around(points, 0);
  for (Polygon& shape : column) shift(shape, {left - box[0].x, 0});
  return left + whole(box[2].x - box[0].x);
}

}  // namespace

Instance arranged_in_a_row(Random& random, Instance instance) {
  const int robot_width = width_of(instance.robot);
  shift_robot(instance, {1, random.between(1, 2)});
  int right = 1 + robot_width;
  for (Polygon& obstacle : instance.obstacles) {
    shift(obstacle, {0, random.between(2, 5)});
    right = stand_at({&obstacle, 1}, right + robot_width + random.between(1, 2));
  }
  return instance;
}

std::optional<Instance> arranged_in_a_room(Random& random, Instance instance) {
  const int robot_width = width_of(instance.robot);
  const int robot_height = height_of(instance.robot);
  const std::span obstacles(instance.obstacles);
  const std::span gate = obstacles.first(std::min<std::size_t>(obstacles.size(), 2));
  const int tallest = 3 * robot_height + 8;
  const int height = stack_up(random, gate, robot_height);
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
  std::ranges::stable_sort(instance.obstacles, {}, [](const Polygon& obstacle) {
    return std::ranges::min(obstacle.outer).x;
  });

  const int highest = height - robot_height - 1;
  const Point goal = instance.reference + Point{right + 1, random.between(1, highest)};
  shift_robot(instance, {1, random.between(1, highest)});
  instance.trip = Segment{instance.reference, goal};
  instance.workspace = Polygon{rectangle({}, {right + robot_width + 2, height})};
  return instance;
}

}  // namespace showwork::cobstacle
