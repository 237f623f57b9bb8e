#include "kinds/physics/particles/kind.hpp"

#include "kinds/shared/readers/shapes.hpp"

namespace showwork::particles {
namespace {

constexpr auto schemes =
    keywords<Scheme>({{"euler", Scheme::euler}, {"symplectic", Scheme::symplectic}});

struct SpringKeys : KeySet {
  Key anchor = required("anchor", type::coordinates(3), "Where its other end is fixed.");
  Key stiffness = required("stiffness", type::number().at_least(0),
                           "Its pull for each unit that it is stretched.");
  Key rest_length = defaulted("rest_length", type::number().at_least(0), "0",
                              "The length at which it neither pulls nor pushes.");
};

struct MotionKeys : KeySet {
  Type place = type::coordinates(3);
  Key position = required("position", place, "Where it starts: one to three coordinates.");
  Key velocity = required("velocity", place, "Its velocity at the start.");
  Key gravity = optional("gravity", place, "A constant acceleration.");
  Key force = optional("force", place, "A constant force, such as wind.");
  Key spring = optional("spring", type::object(declared<SpringKeys>()), "A spring that holds it.");
};

void read_motion(Node problem, const MotionKeys& keys, Instance& instance) {
  instance.start.position = read_coordinates(problem[keys.position]);
  const auto sized = [&](Node given) { return read_coordinates(given, instance.dimensions()); };
  instance.start.velocity = sized(problem[keys.velocity]);
  if (const auto given = problem.find(keys.gravity)) instance.gravity = sized(*given);
  if (const auto given = problem.find(keys.force)) instance.force = sized(*given);
  if (!problem.find(keys.spring)) return;
  const Node spring = problem[keys.spring];
  const auto& its = declared<SpringKeys>();
  instance.spring = {sized(spring[its.anchor]), spring[its.stiffness].number(),
                     spring[its.rest_length].number()};
}

}  // namespace

Declaration declare() {
  Define<Instance, Answers> k;
  k.keys(read_motion);
  k.key("drag", &Instance::drag, "k, for the force −k·v.").at_least(0).or_default("0");
  const char* of_mass = "It divides every force, but not gravity.";
  k.key("mass", &Instance::mass, type::number(), &Node::positive, of_mass).or_default("1");
  k.key("dt", &Instance::dt, type::number(), &Node::positive, "The time step.");
  k.key("steps", &Instance::steps, "The number of steps.").between(1, 10'000);
  k.option("method", &Instance::scheme, schemes,
           "euler moves by the old velocity, and symplectic by the new one.");

  constexpr std::string_view two = "(17, -5/2), (41, 23)";
  k.answer(&Answers::velocities, 4, "Give the velocity after each step.", two, {"velocity", "v"});
  k.answer(&Answers::positions, 4, "Give the position after each step.", two,
           {"position", "p", "x"});
  k.answers_if("With no `drag` or `spring`", &Instance::accelerates_evenly);
  k.answer(&Answers::true_position, 2,
           "Where would it really be at the end, if time were not cut into steps?", "(17, -5/2)",
           {"exact position", "real position", "actual position", "true", "exact"});
  return k.build(generator());
}

}  // namespace showwork::particles
