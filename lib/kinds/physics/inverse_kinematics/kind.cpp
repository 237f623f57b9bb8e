#include "kinds/physics/inverse_kinematics/kind.hpp"

namespace showwork::inverse_kinematics {
namespace {

constexpr std::string_view example = R"({
  "kind": "inverse-kinematics",
  "title": "An arm reaches for a cup",
  "lengths": [5, 3],
  "target": [0, 7]
}
)";

struct ArmKeys : KeySet {
  Key lengths = required("lengths", type::vector(2, 2).shown_as("[first, second]"),
                         "The lengths of the two links. The first begins at the origin.");
  Key target = required("target", type::vector(2, 2), "Where the end of the second link must be.");
};

void read_arm(Node problem, Instance& instance) {
  const Node lengths = problem[declared<ArmKeys>().lengths];
  const Node target = problem[declared<ArmKeys>().target];
  instance = {
      lengths[0].positive(), lengths[1].positive(), {target[0].number(), target[1].number()}};
}

Declaration declare() {
  Define<Instance, Answers> k;
  k.keys(declared<ArmKeys>(), read_arm);
  k.answer(
      &Answers::reachable,
      {.points = 1, .ask = "Can the hand reach the target?", .aliases = {"in reach", "reach"}});
  k.answer(
      &Answers::solutions,
      {.points = 5,
       .ask = "Give every pair $(θ₁, θ₂)$ that puts the hand on the target, in degrees. Answer "
              "none if there is none, and give just one if there are infinitely many.",
       .example = "(171.5, 12.25), (-179, -12.25)",
       .aliases = {"solution", "angles"}});
  k.answer(&Answers::elbows, {.points = 3,
                              .ask = "Where is the elbow in each solution?",
                              .example = "(17, -5/2), (41, 23)",
                              .aliases = {"elbow", "elbow positions"}});
  return k.build({.solve = solve,
                  .explain = explain,
                  .question = question,
                  .marking = marking,
                  .mistakes = mistakes,
                  .generator = generator});
}

}  // namespace

Kind kind() {
  return {"inverse-kinematics", "Crowds and physics",
          "The joint angles with which an arm of two links reaches a target", example,
          once<declare>};
}

}  // namespace showwork::inverse_kinematics
