#include "kinds/physics/inverse_kinematics/kind.hpp"

namespace showwork::inverse_kinematics {
namespace {

struct ArmKeys : KeySet {
  Key lengths = required("lengths", type::vector(2, 2).shown_as("[first, second]"),
                         "The lengths of the two links. The first begins at the origin.");
  Key target = required("target", type::vector(2, 2), "Where the end of the second link must be.");
};

void read_arm(Node problem, const ArmKeys& keys, Instance& instance) {
  const Node lengths = problem[keys.lengths];
  instance = {lengths[0].positive(), lengths[1].positive(), read_real_point(problem[keys.target])};
}

}  // namespace

Declaration declare() {
  Define<Instance, Answers> k;
  k.keys(read_arm);
  k.answer(&Answers::reachable, 1, "Can the hand reach the target?", {}, {"in reach", "reach"});
  k.answer(&Answers::solutions, 5,
           "Give every pair $(θ₁, θ₂)$ that puts the hand on the target, in degrees. Answer "
           "none if there is none, and give just one if there are infinitely many.",
           "(171.5, 12.25), (-179, -12.25)", {"solution", "angles"});
  k.answer(&Answers::elbows, 3, "Where is the elbow in each solution?", "(17, -5/2), (41, 23)",
           {"elbow", "elbow positions"});
  return k.build(generator());
}

}  // namespace showwork::inverse_kinematics
