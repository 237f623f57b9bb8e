#include <fmt/core.h>

#include "kinds/collisions/impact_time/kind.hpp"

namespace showwork::impact_time {
namespace {

struct PlaneKeys : KeySet {
  Key point = required("point", type::vector(2, 3), "Any point of it.");
  Key normal =
      required("normal", type::vector(2, 3), "Perpendicular to it, and of any length but 0.");
};

struct Keys : KeySet {
  Key gap =
      optional("gap", type::number(),
               "The distance from the ball's surface to the plane; negative if they overlap.");
  Key speed = optional("speed", type::number().at_least(0), "With `gap`: the ball's speed.");
  Key angle = optional("angle", type::number(),
                       "With `gap`: the angle in degrees between the ball's path and the plane. "
                       "It is 90 straight at the plane, and negative away from it.");
  Key center = optional("center", type::vector(2, 3), "Instead of `gap`: the centre at time 0.");
  Key radius =
      optional("radius", type::number().at_least(0),
               "The ball's radius. With `gap` it may be left out, as it makes no difference.");
  Key velocity = optional("velocity", type::vector(2, 3), "With `center`: its constant velocity.");
  Key plane = optional("plane", type::object(declared<PlaneKeys>()),
                       "With `center`: the plane, which in 2D is a line.");
  Key interval =
      optional("interval", type::tuple({type::number(), type::number()}).shown_as("[t0, t1]"),
               "The times between which to seek the contact by halving.");
  Key precision = defaulted("precision", type::number(), "0.1",
                            "Halving stops once the interval is no wider than this.");
};

Motion read_motion(Node problem) {
  const auto& key = declared<Keys>();
  if (&only_one(problem, {key.gap, key.center}) == &key.gap) {
    forbid(problem, {key.velocity, key.plane}, R"(with "gap"; give "speed" and "angle")");
    ByAngle motion{problem[key.gap].number(), problem[key.speed].number(),
                   problem[key.angle].number()};
    if (const auto radius = problem.find(key.radius)) {
      motion.radius = radius->number();
      if (motion.gap < -*motion.radius) {
        problem[key.gap].fail(
            "a ball overlaps a plane by at most its radius; measure the gap on the side of its "
            "centre");
      }
    }
    return motion;
  }
  forbid(problem, {key.speed, key.angle}, R"(with "center"; give the motion as "velocity")");
  const auto& plane = declared<PlaneKeys>();
  const Vector center = problem[key.center].vector();
  return ByVectors{center, problem[key.radius].number(),
                   problem[key.velocity].vector(center.size()),
                   problem[key.plane][plane.point].vector(center.size()),
                   problem[key.plane][plane.normal].direction(center.size())};
}

std::optional<Halving> read_halving(Node problem) {
  const auto& key = declared<Keys>();
  const std::optional<Node> ends = problem.find(key.interval);
  if (!ends) {
    forbid(problem, {key.precision}, R"(without "interval"; add one such as [0, 1])");
    return std::nullopt;
  }
  Halving halving{.start = {(*ends)[0].number(), (*ends)[1].number()},
                  .precision = problem[key.precision].positive()};
  if (halving.start.width() < 0) {
    ends->fail("this ends before it begins; give the earlier time first");
  }
  for (Number width = halving.start.width(); width > halving.precision; width /= 2) {
    if (++halving.count <= limits::halvings) continue;
    problem.find(key.precision)
        .value_or(*ends)
        .fail(fmt::format("this takes more than the limit of {} halvings; give a larger precision "
                          "or a narrower interval",
                          limits::halvings));
  }
  return halving;
}

}  // namespace

const KeySet& keys() { return declared<Keys>(); }

Instance read(Node problem) { return {read_motion(problem), read_halving(problem)}; }

}  // namespace showwork::impact_time
