#include "kinds/motion/dodge/kind.hpp"

#include "kinds/shared/plane/scene.hpp"

namespace showwork::dodge {
namespace {

Interval read_range(Node ends) {
  Interval range{ends[0].number(), ends[1].number()};
  if (range.size() < 0) ends.fail("the ends are in the wrong order; put the left end first");
  return range;
}

void place_robot(Node problem, Instance& instance) {
  const auto [left, right] = instance.room();
  if (right < left) {
    problem.member("range")->fail(
        "the robot, of length {}, does not fit in this range; widen the range, or reduce "
        "`robot_length`",
        spell(instance.robot_length, {.decimals = true}));
  }
  const auto start = problem.member("start");
  if (!start || start->is_null()) instance.start = left;
  if (instance.room().holds(instance.start)) return;
  start->fail("the robot would stick out of the range; its left end must be from {} to {}",
              spell(left, {.decimals = true}), spell(right, {.decimals = true}));
}

}  // namespace

Declaration declare() {
  Define<Instance, Answers> k;
  k.key("range", &Instance::range, type::vector(2, 2).shown_as("[left, right]"), read_range,
        "The part of the x-axis that the whole robot must stay in.");
  const auto read_missiles = [](Node list) { return mapped(list, read_real_point); };
  k.key("missiles", &Instance::missiles,
        type::list(type::vector(2, 2).shown_as("[x, y]")).with_at_most(20'000), read_missiles,
        "The lower end of each missile at time 0.");
  k.key("robot_length", &Instance::robot_length, "The robot's length.").at_least(0).or_default("1");
  k.key("missile_length", &Instance::missile_length, "Each missile's length.")
      .at_least(0)
      .or_default("0.2");
  k.key("fall_speed", &Instance::fall_speed, type::number(), &Node::positive,
        "How fast the missiles fall. It must be above 0.")
      .or_default("2");
  k.key("start", &Instance::start,
        "The robot's left end at time 0. The default is the left end of `range`.")
      .may_be_left_out();
  k.key("max_speed", &Instance::max_speed,
        "The robot's maximum speed. Without it, any finite speed is allowed.")
      .at_least(0);
  k.then(place_robot);

  k.answer(&Answers::cobstacles, 4,
           "Give each missile's C-obstacle in the $(t, x)$ plane, as an interval of $t$ "
           "and an interval of $x$. Do not cut it to the robot's range, or to $t ≥ 0$.",
           "1: t=(20, 20.5), x=(31, 34)\n2: t=(25, 25.5), x=(37, 40)",
           {"c-obstacles", "obstacles", "cobstacle", "c-obstacle", "rectangles"})
      .how("Write one line for each missile.")
      .written_as(shape::list(shape_of<Rectangle>()))
      .called("C-obstacles");
  k.answer(&Answers::winnable, 1, "Can the robot avoid every missile?", {},
           {"win", "can win", "possible"});
  k.answer(&Answers::path, 3,
           "Give the corners $(t, x)$ of any safe path, with $t$ increasing, or say that "
           "there is no path. After the last corner, the robot stands still.",
           "(0, 30) -> (18, 30) -> (20, 34)", {"safe path", "route", "corners"})
      .written_as(shape::path(shape::point()).or_else("no path"));

  return k.build(generator());
}

}  // namespace showwork::dodge
