#include "kinds/collisions/impact_time/kind.hpp"

namespace showwork::impact_time {
namespace {

constexpr std::size_t most_halvings = 200;

struct PlaneKeys : KeySet {
  Key point = required("point", type::vector(2, 3), "Any point of the plane.");
  Key normal = required("normal", type::vector(2, 3),
                        "A vector perpendicular to the plane, of any length except 0.");
};

struct MotionKeys : KeySet {
  Key gap =
      optional("gap", type::number(),
               "The distance from the ball's surface to the plane; negative if they overlap.");
  Key speed = optional("speed", type::number().at_least(0), "With `gap`: the ball's speed.");
  Key angle = optional("angle", type::degrees(),
                       "With `gap`: the angle in degrees between the ball's path and the plane. It "
                       "is 90 straight at the plane, and negative away from it.");
  Key center = optional("center", type::vector(2, 3), "Instead of `gap`: the centre at time 0.");
  Key radius =
      optional("radius", type::number().at_least(0),
               "The ball's radius. With `gap` it may be left out, because it makes no difference.");
  Key velocity =
      optional("velocity", type::vector(2, 3), "With `center`: the ball's constant velocity.");
  Key plane = optional("plane", type::object(declared<PlaneKeys>()),
                       "With `center`: the plane, which in 2D is a line.");
};

struct HalvingKeys : KeySet {
  Key interval =
      optional("interval", type::tuple({type::number(), type::number()}).shown_as("[t0, t1]"),
               "The interval of time in which halving searches for the contact.");
  Key precision = defaulted("precision", type::number(), "0.1",
                            "Halving stops when the interval is no wider than this.");
};

Motion read_motion(Node problem, const MotionKeys& key) {
  if (&only_one(problem, {key.gap, key.center}) == &key.gap) {
    forbid(problem, {key.velocity, key.plane}, R"(with "gap"; give "speed" and "angle")");
    ByAngle motion{problem[key.gap].number(), problem[key.speed].number(),
                   problem[key.angle].number()};
    if (const auto radius = problem.find(key.radius)) motion.radius = radius->number();
    if (!motion.radius || motion.gap >= -*motion.radius) return motion;
    problem[key.gap].fail(
        "a ball overlaps a plane by at most its radius; measure the gap on the side of its centre");
  }
  forbid(problem, {key.speed, key.angle}, R"(with "center"; give the motion as "velocity")");
  const auto& plane = declared<PlaneKeys>();
  const Vector center = problem[key.center].vector();
  return ByVectors{center, problem[key.radius].number(),
                   problem[key.velocity].vector(center.size()),
                   problem[key.plane][plane.point].vector(center.size()),
                   problem[key.plane][plane.normal].direction(center.size())};
}

std::optional<Halving> read_halving(Node problem, const HalvingKeys& key) {
  const std::optional<Node> ends = problem.find(key.interval);
  if (!ends) {
    forbid(problem, {key.precision}, R"(without "interval"; add one such as [0, 1])");
    return std::nullopt;
  }
  Halving halving{.start = {(*ends)[0].number(), (*ends)[1].number()},
                  .precision = problem[key.precision].positive()};
  ends->require(halving.start.width() >= 0,
                "this interval ends before it begins; give the earlier time first");
  for (Number width = halving.start.width(); width > halving.precision; width /= 2) {
    if (++halving.count <= most_halvings) continue;
    problem.fail_at(problem.find(key.precision) ? key.precision : key.interval,
                    "this takes more than the limit of {} halvings; give a larger precision or a "
                    "narrower interval",
                    most_halvings);
  }
  return halving;
}

}  // namespace

Declaration declare() {
  Define<Instance, Answers> k;
  k.keys(&Instance::motion, read_motion);
  k.keys(&Instance::halving, read_halving);

  k.answer(&Answers::time, 3,
           "At what time does the ball first touch the plane, from either side? Answer 0 "
           "if it already touches or overlaps the plane, and never if it never touches it.",
           "40*sqrt(2)/3", {"t", "time of contact", "contact", "impact time", "collision time"})
      .or_else("never");
  k.answers_if("With `interval`", &Instance::halving);
  k.answer(&Answers::intervals, 4,
           "Search for the time of contact by interval halving. List "
           "the interval after each halving.",
           "[40, 80], [40, 60], [50, 60]", {"halvings", "halving", "bisection"});
  k.answer(&Answers::estimate, 1,
           "Estimate the time of contact by interval halving. Give the "
           "midpoint of the last interval.",
           "55", {"midpoint", "estimated time", "approximation"});
  return k.build(generator());
}

}  // namespace showwork::impact_time
