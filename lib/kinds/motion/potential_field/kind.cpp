#include "kinds/motion/potential_field/kind.hpp"

#include "kinds/shared/readers/shapes.hpp"

namespace showwork::potential_field {
namespace {

struct BodyKeys : ObstacleKeys {
  Key center = optional("center", type::point(), "Instead of `vertices`: the centre of a disk.");
  Key radius = optional("radius", type::number().at_least(0), "The radius of that disk.");
};

struct StepKeys : KeySet {
  Key step = optional("step", type::number(), "Each step moves the robot by this times the force.");
  Key steps = defaulted("steps", type::integer().between(1, 10'000), "1",
                        "With `step`: the number of steps.");
};

std::vector<Obstacle> read_bodies(Node list) {
  const auto& keys = declared<BodyKeys>();
  return mapped(list, [&, names = read_obstacle_names(list)](Node body, std::size_t i) {
    if (const auto center = body.find(keys.center)) {
      forbid(body, {keys.vertices, keys.rectangle, keys.holes}, "for a disk");
      // Not within the braces: GCC 12 destroys a nested aggregate twice if a later part throws.
      const Number radius = body[keys.radius].number();
      return Obstacle{names[i], {Ring(1, center->point())}, radius};
    }
    forbid(body, {keys.radius}, R"(without "center")");
    return Obstacle{names[i], read_shape(body)};
  });
}

void read_steps(Node problem, const StepKeys& keys, Instance& instance) {
  if (!problem.find(keys.step)) return forbid(problem, {keys.steps}, R"(without "step")");
  instance.step = problem[keys.step].positive();
  instance.steps = read_as<std::size_t>(problem[keys.steps]);
}

Point read_start(Node start, const Instance& instance) {
  try {
    sample_at(instance, to_real(start.point()));
  } catch (const Error& error) {
    start.fail("the start {}; move it", error.what());
  }
  return start.point();
}

}  // namespace

Declaration declare() {
  Define<Instance, Answers> k;
  const Type all = type::list(type::shape(declared<BodyKeys>())).with_at_most(1'000);
  k.key("obstacles", &Instance::obstacles, all, read_bodies, "Polygons and disks.")
      .or_default("[]");
  k.key("range", &Instance::range, type::number(), &Node::positive,
        "The distance ρ₀ beyond which an obstacle has no effect.");
  k.key("start", &Instance::start, type::point(), read_start, "Where the robot, a point, is.");
  k.key("goal", &Instance::goal, "The point that attracts it.");
  k.key("attraction", &Instance::attraction, "The constant k.").at_least(0).or_default("1");
  k.key("repulsion", &Instance::repulsion, "The constant η.").at_least(0).or_default("1");
  k.keys(read_steps);

  k.answer(&Answers::potential, 2, "Give the potential at the start.", "310.5",
           {"U", "U(p)", "U(start)", "total potential"});
  k.answer(&Answers::attractive, 1, "Give the attractive force at the start.", "(40, -35)",
           {"attractive force", "attraction", "F_att"});
  k.answer(&Answers::repulsive, 3, "Give the total repulsive force at the start.", "(-31.5, 27)",
           {"repulsive force", "repulsion", "F_rep"});
  k.answer(&Answers::force, 1, "Give the total force at the start.", "(58.5, -48)",
           {"total force", "net force", "F", "F_total", "F_net"});
  k.answers_if("With `step`", &Instance::step);
  k.answer(&Answers::positions, 1, "Give the robot's position after each step.", "(40.85, 29.2)",
           {"position", "new position", "path"});
  return k.build(generator());
}

}  // namespace showwork::potential_field
